//! Mastermind's daily puzzle, and a friend's code.

use crate::page::*;
use play::Arrival;
use play::memory::Memory;
use play::store::ledger::EntryKind;
use rules::mastermind::{Code, seal};

/// The secret of 2026-12-25.
const TODAYS: &str = "g01020302";

fn code() -> String {
    format!("secret={}", seal(&Code::new(&[3, 1, 6, 1]).unwrap(), 77))
}

#[test]
fn the_daily_has_one_attempt_and_keeps_its_result() {
    let device = Memory::new(1);
    let mut page = Mastermind::open(&device, "daily=today").make(&["g06060606"; 9].join(" "));
    page.again();
    page.make("g01010101");
    let mut page = Mastermind::open(&device, "daily=2026-12-25");
    assert_eq!((page.game().rows().len(), page.arrival()), (9, Arrival::Plain));
    page = page.make(TODAYS);
    page.again();
    let page = Mastermind::open(&device, "daily=today");
    assert!(page.is_over() && page.link().ends_with("&daily=2026-12-25"), "{}", page.link());
    assert_eq!(page.records().get(EntryKind::Day, "2026-12-25").map(|day| day.number), Some(10));
    assert_eq!(
        (winners(&device, "mastermind").len(), unfinished(&device, "mastermind").len()),
        (1, 1)
    );
}

#[test]
fn an_earlier_days_puzzle_is_a_guest_and_one_solved_ahead_counts() {
    let device = Memory::new(1);
    assert!(Mastermind::open(&device, "daily=2026-12-24").session().guest);
    let page = Mastermind::open(&device, "daily=2026-12-31").make("g01010101 g02050306");
    assert_eq!(page.records().get(EntryKind::Day, "2026-12-31").map(|day| day.number), Some(2));
}

#[test]
fn a_friends_code_opens_where_it_was_left_and_is_shared_as_the_same_code() {
    let (device, other) = (Memory::new(1), Memory::new(2));
    let link = Mastermind::open(&device, &code()).make("g01010202").link();
    let page = Mastermind::open(&device, &code());
    assert_eq!((page.game().rows().len(), page.arrival()), (1, Arrival::Older));
    assert_eq!(Mastermind::open(&device, &link).arrival(), Arrival::Plain);
    assert!(!link.contains("03010601"), "{link}");
    assert!(Mastermind::open(&other, &link).make("g03010601").is_over());
}

#[test]
fn playing_again_after_a_friends_code_is_ones_own_game() {
    let device = Memory::new(1);
    Mastermind::open(&device, "new").make("g01010101");
    let mut page = Mastermind::open(&device, &code()).make("g03010601");
    page.again();
    let guess = page.moves().replace('s', "g");
    page.make(&guess);
    assert_eq!(winners(&device, "mastermind"), "1");
}

#[test]
fn a_daily_that_is_solved_on_one_device_stays_solved_whatever_another_makes_of_it() {
    let (phone, desk) = (Memory::new(1), Memory::new(2));
    Mastermind::open(&phone, "daily=today").make(TODAYS);
    desk.clock.set(phone.clock.get() + 1000);
    let begun = Mastermind::open(&desk, "daily=today").make("g06060606");
    import(&desk, &export(&phone));
    assert_eq!(Mastermind::open(&desk, "daily=today").moves().matches('g').count(), 1);
    assert!(begun.make(&["g06060606"; 9].join(" ")).is_over());
    import(&phone, &export(&desk));
    for device in [phone, desk] {
        let page = Mastermind::open(&device, "daily=today");
        assert!(page.is_over() && page.game().rows().len() == 1);
        assert_eq!(winners(&device, "mastermind"), "1");
    }
}
