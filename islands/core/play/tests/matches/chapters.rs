//! A game with no end, at Blackjack's six-deck table.

use blackjack::{BlackjackPlay, shoe};
use play::Match;
use play::memory::{Memory, Tab};
use rules::blackjack::{Choice, Phase, Shoe, Soft17};
use std::rc::Rc;
use strategy::progress::{OWNER, weak_cells};
use strategy::{Situation, Terms};

type Table = Match<BlackjackPlay>;

fn open(device: &Rc<Memory>, link: &str) -> Table {
    let mut table = Table::new(Tab::new(device));
    table.open(link);
    table
}

/// Plays rounds by the chart, or else stands on everything.
fn play(table: &mut Table, rounds: u32, is_wise: bool) {
    for _ in 0..rounds {
        assert!(shoe::deal(table, 5));
        while table.game().is_in_round() {
            match Situation::of(table.game(), Terms::of(table.game())) {
                None => table.ring(table.position()),
                Some(faced) => {
                    let is_forced = is_wise || table.game().phase() == Phase::Insurance;
                    assert!(shoe::choose(
                        table,
                        if is_forced { faced.gains.best() } else { Choice::Stand },
                        false
                    ));
                }
            }
        }
    }
}

fn stored(device: &Memory) -> Vec<usize> {
    device
        .values
        .borrow()
        .iter()
        .filter(|it| it.0.contains(".game."))
        .map(|it| it.1.len())
        .collect()
}

#[test]
fn ten_thousand_rounds_are_stored_in_as_little_as_one_shoe() {
    let device = Memory::new(1);
    let mut table = open(&device, "rules=shoe");
    let mut most = 0;
    for _ in 0..1000 {
        if table.game().cash() < 200 {
            table.amend(&shoe::take_fresh_bankroll);
        }
        play(&mut table, 10, true);
        most = most.max(stored(&device).iter().sum());
    }
    assert!(table.session().chapter > 200 && most < 3000, "{most} bytes");
    assert_eq!(open(&device, "rules=shoe").game(), table.game());
    assert_eq!(shoe::visit(table.session()).errors, 0);
}

#[test]
fn the_bankroll_outlasts_leaving_a_change_of_rule_and_a_stale_tab() {
    let device = Memory::new(2);
    let mut table = open(&device, "rules=shoe&halves=999999");
    assert_eq!(table.game().bankroll(), Shoe::FRESH_BANKROLL);
    play(&mut table, 3, false);
    let mut stale = open(&device, "rules=shoe");
    play(&mut table, 100, false);
    stale.catch_up(true);
    assert_eq!((stale.game(), stored(&device).len()), (table.game(), 1));

    let (visit, weak) = (shoe::visit(table.session()), weak_cells(&device.store().records(OWNER)));
    assert_eq!(visit.latest().round, 103);
    assert!(
        visit.slips.len() > 3
            && visit.slips.iter().all(|slip| weak.iter().any(|it| it.0 == slip.cell))
    );
    table.amend(&shoe::leave);
    assert!(shoe::has_left(open(&device, "").session()));

    let next_day = open(&device, "rules=shoe&soft17=hit");
    assert_eq!(next_day.game().bankroll(), table.game().bankroll());
    assert_eq!(
        (Terms::of(next_day.game()).soft17, shoe::visit(next_day.session()).choices),
        (Soft17::Hit, 0)
    );
    assert_eq!(stored(&device).len(), 1);
}

#[test]
fn opening_the_table_again_never_changes_a_card_or_a_bet() {
    let device = Memory::new(3);
    let mut table = open(&device, "rules=shoe");
    while !table.game().is_in_round() {
        shoe::deal(&mut table, 25);
        table.ring(table.position());
    }
    for link in ["", "rules=shoe", "rules=shoe&soft17=hit"] {
        assert_eq!(open(&device, link).game(), table.game(), "{link}");
    }
}

#[test]
fn rounds_played_on_one_device_are_not_lost_to_a_shuffle_on_another() {
    let (here, there) = (Memory::new(4), Memory::new(5));
    let mut table = open(&here, "rules=shoe");
    play(&mut table, 2, true);
    there.store().admit("blackjack", &table.session().saved());
    let mut other = open(&there, "rules=shoe");
    other.amend(&shoe::sit_down);
    play(&mut table, 5, true);
    here.store().admit("blackjack", &other.session().saved());
    assert_eq!(stored(&here).len(), 2);
}
