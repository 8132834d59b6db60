use crate::sitting::Sitting;
use play::memory::Memory;
use rules::blackjack::{Choice, value};
use std::collections::{BTreeMap, BTreeSet};
use trainer::model::Stage;
use trainer::model::drill::Drill;
use trainer::model::round::{Round, Setup, total};
use trainer::model::shoe::Shoe;
use trainer::strategy::{Cell, PARTS, Row, Soft17, part};

#[test]
fn whole_rounds_keep_the_rules_and_come_out_of_six_decks() {
    for (seed, rule) in (0..).zip(Soft17::ALL) {
        let mut sitting = Sitting::new(seed, Drill::All);
        sitting.trainer.rule = rule;
        let (mut seen, mut most) = (BTreeMap::<String, u32>::new(), 0);
        let (mut splits, mut stood_on_soft_17, mut hit_soft_17) = (0, false, false);
        for _ in 0..1500 {
            sitting.play(1);
            let Round { dealer, hands, .. } = &sitting.trainer.round;
            if sitting.trainer.shuffled {
                seen.clear();
            }
            for card in hands.iter().flatten().chain(dealer) {
                let times = seen.entry(card.code()).or_default();
                *times += 1;
                most = most.max(*times);
            }
            let is_soft_17 =
                |cards: usize| total(&dealer[..cards]).soft && total(&dealer[..cards]).points == 17;
            assert_ne!(total(&dealer[..2]).points, 21, "the dealer had a natural");
            if hands.iter().any(|hand| total(hand).points <= 21) {
                assert!(total(dealer).points >= 17);
                stood_on_soft_17 |= is_soft_17(dealer.len());
                hit_soft_17 |= is_soft_17(dealer.len() - 1);
                assert!(
                    total(&dealer[..dealer.len() - 1]).points < 17 || is_soft_17(dealer.len() - 1)
                );
            } else {
                assert_eq!(dealer.len(), 2, "the dealer drew against a bust");
            }
            if let [first, second] = &hands[..] {
                splits += 1;
                assert_eq!(value(first[0]), value(second[0]));
                assert!(value(first[0]) != 1 || [first.len(), second.len()] == [2, 2]);
            }
        }
        assert!(splits > 10 && most == 6, "{splits} splits, {most} of one card");
        assert_eq!([stood_on_soft_17, hit_soft_17], [rule == Soft17::Stand, rule == Soft17::Hit]);
    }
}

/// The odds and the dealing share nothing but the rule for the dealer's draw.
#[test]
fn dealt_hands_gain_what_the_chart_says() {
    const ROUNDS: u32 = 20_000;
    let rng = &mut Memory::new(1).store().device().rng();
    for (row, up, rule, first) in [
        (Row::Hard(16), 10, Soft17::Stand, Choice::Hit),
        (Row::Hard(17), 1, Soft17::Hit, Choice::Stand),
        (Row::Soft(17), 5, Soft17::Stand, Choice::Double),
        (Row::Pair(8), 6, Soft17::Hit, Choice::Split),
        (Row::Pair(1), 9, Soft17::Stand, Choice::Split),
    ] {
        let (cell, fresh, mut gained) = (Cell { row, up }, Shoe::shuffled(), 0);
        for _ in 0..ROUNDS {
            let (shoe, setup) = (&mut fresh.clone(), Setup::of(cell, rng));
            let mut round = Round::deal(Some(&setup), shoe, rng).unwrap();
            let (mut choice, mut bets) = (first, [1, 1]);
            loop {
                bets[round.active] += i32::from(choice == Choice::Double);
                if !round.play(choice, rule, shoe, rng) {
                    break;
                }
                choice = round.gains(rule).best();
            }
            let results = round.hands.iter().map(|hand| round.result(hand).unwrap() as i32);
            gained += results.zip(bets).map(|(result, bet)| result * bet).sum::<i32>();
        }
        let charted = cell.gains(rule).each().find(|gain| gain.0 == first).unwrap().1;
        let (found, charted) = (f64::from(gained) / f64::from(ROUNDS), f64::from(charted) / PARTS);
        // About three standard errors.
        let slack = if matches!(first, Choice::Hit | Choice::Stand) { 0.02 } else { 0.045 };
        assert!((found - charted).abs() < slack, "{}: {found} and {charted}", cell.code());
    }
}

#[test]
fn a_hand_can_be_dealt_for_every_cell() {
    let rng = &mut Memory::new(2).store().device().rng();
    for cell in Cell::all() {
        let round = Round::deal(Some(&Setup::of(cell, rng)), &mut Shoe::shuffled(), rng).unwrap();
        assert_eq!(round.cell(), cell);
    }
}

#[test]
fn a_drill_asks_one_choice_in_each_of_its_own_cells() {
    for (drill, cells) in [(Drill::Hard, 100), (Drill::Soft, 80), (Drill::Pairs, 100)] {
        let mut sitting = Sitting::new(3, drill);
        let asked = sitting.play(1200);
        assert!(asked.iter().all(|cell| part(cell.row) == drill.name()));
        assert!(asked.windows(2).all(|two| two[0] != two[1]));
        assert_eq!(asked.iter().map(|cell| cell.code()).collect::<BTreeSet<_>>().len(), cells);
        assert_eq!(sitting.trainer.tally.asked, 1200);
    }
}

#[test]
fn a_choice_that_the_hand_does_not_allow_is_not_judged() {
    let mut sitting = Sitting::new(4, Drill::All);
    while sitting.trainer.round.hand().len() < 3 || sitting.trainer.stage != Stage::Choosing {
        sitting.go_on();
        sitting.choose(sitting.best());
    }
    let before = sitting.trainer.tally;
    [Choice::Double, Choice::Split].into_iter().for_each(|choice| sitting.choose(choice));
    assert_eq!((sitting.trainer.tally, sitting.trainer.stage), (before, Stage::Choosing));
    sitting.finish();
    let before = sitting.trainer.tally;
    sitting.choose(Choice::Stand);
    assert_eq!(sitting.trainer.tally, before);
}
