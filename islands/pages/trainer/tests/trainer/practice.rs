use crate::sitting::Sitting;
use play::Notice;
use play::memory::Memory;
use play::store::ledger::EntryKind;
use rules::blackjack::{Choice, Soft17};
use rules::{Pairs, ReadError};
use strategy::progress::{Accuracy, OWNER, TO_MEND};
use strategy::{Cell, Terms};
use trainer::model::drill::{COMES_BACK_AFTER, Drill};
use trainer::model::{Request, Stage, Tally};

#[test]
fn another_language_goes_on_with_the_same_hand() {
    for seed in 0..20 {
        let (mut left, mut next) =
            (Sitting::new(seed, Drill::default()), Sitting::new(99, Drill::default()));
        left.play(3);
        left.go_on();
        next.trainer.resume(&left.trainer.text());
        assert_eq!((next.cell(), next.trainer.text()), (left.cell(), left.trainer.text()));
    }
}

#[test]
fn a_wrong_choice_ends_the_hand_and_the_run_and_leaves_the_cards() {
    let mut sitting = Sitting::new(0, Drill::All);
    sitting.play(5);
    let right = sitting.trainer.tally.right;
    assert_eq!(sitting.trainer.tally, Tally { asked: right, right, run: right });
    assert!(sitting.trainer.verdict.unwrap().is_right());
    sitting.go_on();
    assert_eq!(sitting.trainer.verdict, None);
    let dealt = sitting.trainer.round.game.clone();
    let (cell, trainer) = (sitting.miss(), &sitting.trainer);
    assert!(!trainer.verdict.unwrap().is_right() && trainer.round.game.has_face_down());
    assert_eq!((trainer.stage, &trainer.round.game), (Stage::Between, &dealt));
    assert_eq!(trainer.tally, Tally { asked: right + 1, right, run: 0 });
    assert_eq!(trainer.weak, [(cell, Accuracy { misses: 1, mended: 0 })]);
    assert_eq!(sitting.store.records(OWNER).get(EntryKind::High, "run").unwrap().number, right);
    assert_eq!(Tally::parse(&trainer.tally.text()), Some(trainer.tally));
}

#[test]
fn the_very_hand_that_was_missed_comes_back_soon() {
    for seed in 0..30 {
        let mut sitting = Sitting::new(seed, Drill::All);
        while sitting.trainer.round.values().len() < 3 || sitting.trainer.stage != Stage::Choosing {
            sitting.go_on();
            sitting.choose(sitting.best());
        }
        let values = |sitting: &Sitting| (sitting.trainer.round.values(), sitting.cell());
        sitting.miss();
        let missed = values(&sitting);
        // It waits a hand if its cell has just come up.
        let is_back = (0..COMES_BACK_AFTER + 2).any(|_| {
            sitting.go_on();
            let dealt = values(&sitting);
            sitting.finish();
            dealt == missed
        });
        assert!(is_back, "seed {seed}");
    }
}

#[test]
fn a_weak_cell_comes_far_more_often_on_a_later_visit_until_it_is_mended() {
    let device = Memory::new(5);
    let weak = Sitting::on(&device, Drill::Soft).miss();
    let mut later = Sitting::on(&device, Drill::Soft);
    let times =
        |later: &mut Sitting, hands| later.play(hands).into_iter().filter(|&it| it == weak).count();
    assert!(times(&mut later, 30) >= TO_MEND as usize);
    assert_eq!(later.trainer.weak, []);
    assert!(times(&mut later, 400) < 15);
}

#[test]
fn a_player_who_misses_everything_still_meets_new_hands() {
    let mut sitting = Sitting::new(10, Drill::All);
    for _ in 0..90 {
        sitting.go_on();
        sitting.miss();
    }
    assert!((20..60).contains(&sitting.trainer.weak.len()), "{:?}", sitting.trainer.weak);
}

#[test]
fn hitting_a_hand_that_is_too_long_to_double_does_not_mend_the_double() {
    let mut sitting = Sitting::new(3, Drill::All);
    while sitting.trainer.stage != Stage::Choosing
        || sitting.best() == sitting.cell().gains(Terms::default()).best()
    {
        match sitting.trainer.stage {
            Stage::Choosing => sitting.choose(sitting.best()),
            _ => sitting.go_on(),
        }
    }
    let mut other_tab = Sitting { trainer: sitting.trainer.clone(), store: sitting.store.clone() };
    let weak = other_tab.miss();
    sitting.choose(sitting.best());
    assert_eq!(sitting.trainer.weak, [(weak, Accuracy { misses: 1, mended: 0 })]);
}

#[test]
fn another_miss_undoes_the_mending() {
    let mut sitting = Sitting::new(6, Drill::Pairs);
    let weak = sitting.miss();
    sitting.trainer.drill = Drill::Missed;
    assert_eq!(sitting.play(3).into_iter().filter(|&cell| cell == weak).count(), 1);
    assert_eq!(sitting.trainer.weak, [(weak, Accuracy { misses: 1, mended: 1 })]);
    sitting.go_on();
    assert_eq!(sitting.miss(), weak);
    assert_eq!(sitting.trainer.weak, [(weak, Accuracy { misses: 2, mended: 0 })]);
}

#[test]
fn the_drill_of_misses_mends_them_all_and_then_gives_way() {
    let mut sitting = Sitting::new(7, Drill::Hard);
    for _ in 0..3 {
        sitting.go_on();
        sitting.miss();
    }
    sitting.trainer.drill = Drill::Missed;
    let weak: Vec<_> = sitting.trainer.weak.iter().map(|weak| weak.0).collect();
    assert!(sitting.play(4).iter().all(|cell| weak.contains(cell)));
    sitting.play(12);
    assert_eq!((sitting.trainer.weak.len(), sitting.trainer.drill), (0, Drill::All));
}

#[test]
fn two_tabs_add_up_and_merging_a_copy_changes_nothing() {
    let device = Memory::new(8);
    let (mut one, mut two) =
        (Sitting::on(&device, Drill::Hard), Sitting::on(&device, Drill::Pairs));
    let (hard, early) = (one.miss(), one.store.records(OWNER));
    two.play(3);
    two.go_on();
    let pair = two.miss();
    one.play(2);
    let mut records = device.store().records(OWNER);
    let totals =
        ["asked-hard", "right-hard", "asked-pairs", "right-pairs"].map(|it| records.total(it));
    assert_eq!(totals, [3, 2, 4, 3]);
    assert_eq!(one.trainer.weak.iter().map(|weak| weak.0).collect::<Vec<_>>(), [hard, pair]);
    assert!(early.entries().iter().all(|entry| !records.add(entry.clone())));
}

#[test]
fn with_no_room_to_save_it_says_so_and_goes_on() {
    let device = Memory::new(9);
    device.room.set(Some(0));
    let mut sitting = Sitting::on(&device, Drill::Hard);
    let weak = sitting.miss();
    assert!(
        device.values.borrow().is_empty() && device.notices.borrow().contains(&Notice::NotSaving)
    );
    assert!(sitting.play(6).contains(&weak));
}

#[test]
fn a_link_sets_what_it_names_and_is_refused_by_its_key() {
    for (link, wanted) in [
        ("resume=tab", Ok(Request::default())),
        ("soft17=hit", Ok(Request { rule: Some(Soft17::Hit), ..Request::default() })),
        (
            "drill=pairs&soft17=stand",
            Ok(Request {
                rule: Some(Soft17::Stand),
                drill: Some(Drill::Pairs),
                ..Request::default()
            }),
        ),
        ("soft17=maybe", Err(ReadError::key("soft17"))),
        (
            "surrender=late&hands=insurance-A",
            Ok(Request {
                surrender: Some(true),
                hands: vec![Cell::INSURANCE],
                ..Request::default()
            }),
        ),
        ("hands=h16-11", Err(ReadError::key("hands"))),
        ("drill=", Err(ReadError::key("drill"))),
    ] {
        assert_eq!(Request::read(&Pairs::parse(link).unwrap()), wanted, "{link}");
    }
}

#[test]
fn the_hands_that_a_link_names_come_first_and_insurance_is_a_weak_spot_like_any() {
    let mut sitting = Sitting::new(11, Drill::All);
    let cells = ["h16-10", "insurance-A"].map(|code| Cell::parse(code).unwrap());
    sitting.trainer.terms.surrender = true;
    sitting.trainer.ask_for(&cells);
    sitting.trainer.deal(&sitting.store);
    assert_eq!((sitting.cell(), sitting.best()), (cells[0], Choice::Surrender));
    sitting.finish();
    sitting.go_on();
    assert_eq!(sitting.miss(), Cell::INSURANCE);
    assert!(sitting.play(8).contains(&Cell::INSURANCE));
}
