//! Clocks and resigning, at one screen and against the computer.

use crate::page::*;
use play::memory::Memory;
use play::{Stage, Stop};
use rules::{Cell, Side};
use std::rc::Rc;

fn pass(device: &Rc<Memory>, ms: u64) {
    device.clock.set(device.clock.get() + ms);
}

/// To the nearest second.
fn seconds(page: &Othello, device: &Rc<Memory>) -> [i64; 2] {
    Side::BOTH
        .map(|side| (page.session().time_left(side, device.clock.get()).unwrap() + 500) / 1000)
}

#[test]
fn time_runs_from_the_first_move_and_through_a_reload_until_the_flag() {
    let device = Memory::new(1);
    let page = Othello::open(&device, "minutes=1&increment=3");
    pass(&device, 90_000);
    let page = page.make("f5");
    pass(&device, 20_000);
    let page = page.make("d6");
    pass(&device, 5_000);
    let mut page = page.reloaded();
    assert_eq!(seconds(&page, &device), [58, 43]);
    assert!(!page.can_undo() && !page.check_clock());

    pass(&device, 58_000);
    assert!(!page.play(Cell::parse("c3").unwrap()), "a move comes too late");
    pass(&device, 9_000);
    assert_eq!(
        (page.session().stop, seconds(&page, &device)),
        (Some(Stop::Flagged(Side::One)), [0, 43])
    );
    assert_eq!(winners(&device, "othello"), "2");
    page.again();
    assert_eq!(seconds(&page, &device), [60, 60]);
}

#[test]
fn closing_the_page_flags_the_player_but_never_the_computer() {
    let device = Memory::new(1);
    let [against_computer, at_one_board] =
        ["minutes=1&computer=2", "minutes=1"].map(|link| Othello::open(&device, link).make("f5"));
    pass(&device, 3_600_000);
    assert_eq!(seconds(&against_computer.reloaded(), &device), [60, 57]);
    assert_eq!(at_one_board.reloaded().session().stop, Some(Stop::Flagged(Side::Two)));
}

#[test]
fn a_time_control_out_of_range_is_named() {
    for (link, key) in [("minutes=181", "minutes"), ("minutes=5&increment=-1", "increment")] {
        assert_eq!(
            *Othello::open(&Memory::new(1), link).stage(),
            Stage::BadLink(rules::ReadError::key(key))
        );
    }
}

#[test]
fn resigning_to_the_computer_ends_its_turn_and_counts_as_a_loss() {
    let device = Memory::new(1);
    let page = Othello::open(&device, "computer=2");
    assert_eq!(page.resigner(), None);
    let mut page = page.make("f5");
    page.resign();
    page.wait();
    assert!(page.is_over() && page.tab.question.borrow().is_none());
    assert_eq!(winners(&device, "othello"), "2");
}
