//! Beside a tab of the release that wrote version 1.

use crate::page::*;
use play::memory::Memory;
use play::store::results::Opponent;
use rules::Side;
use std::rc::Rc;

fn write(device: &Rc<Memory>, name: &str, pairs: &str) {
    device.values.borrow_mut().insert(format!("parlour.{name}"), format!("v=1&{pairs}&end=1"));
}

fn save(device: &Rc<Memory>, table: &str, rest: &str) {
    write(device, "gomoku.save", &format!("{SMALL}&state=playing&table={table}&round=0&{rest}"));
}

/// What that release writes when the game `t` is won.
fn finish(device: &Rc<Memory>) {
    write(
        device,
        "gomoku.history",
        "device=&game.t-0=1_5_size%3D10%26run%3D3%26moves%3Da1a2b1b2c1",
    );
    write(device, "gomoku.records", "device=d&count.d.wins-1=1_5_");
}

#[test]
fn what_it_writes_later_is_taken_in_and_its_keys_are_left_alone() {
    let device = Memory::new(1);
    save(&device, "t", "moves=a1");
    let mut page = Gomoku::open(&device, "");
    for (rest, moves) in [("moves=a1a2b1", "a1a2b1"), ("moves=a1&redo=a2b1", "a1")] {
        save(&device, "t", rest);
        page.catch_up(false);
        assert_eq!(page.moves(), moves);
    }
    save(&device, "u", "moves=j9");
    let written = device.values.borrow()["parlour.gomoku.save"].clone();
    page.catch_up(false);
    page.make("e5");
    assert_eq!(unfinished(&device, "gomoku"), ["a1e5", "j9"]);
    assert_eq!(device.values.borrow()["parlour.gomoku.save"], written);
    device.store().remove_game("gomoku", "u-0");
    assert_eq!(Gomoku::open(&device, "").moves(), "a1e5");
    assert_eq!(unfinished(&device, "gomoku"), ["a1e5"]);
}

#[test]
fn a_game_that_it_finishes_is_finished_here_and_counts_once() {
    let device = Memory::new(1);
    save(&device, "t", "moves=a1a2b1b2");
    let page = Gomoku::open(&device, "");
    finish(&device);
    save(&device, "u", "moves=j9");
    Gomoku::open(&device, "");
    assert_eq!(
        (unfinished(&device, "gomoku"), winners(&device, "gomoku")),
        (vec!["j9".into()], "1".into())
    );
    page.make("j9 c2");
    assert_eq!(winners(&device, "gomoku"), "2");
}

#[test]
fn a_save_opens_though_there_is_no_room_to_take_it_in() {
    let device = Memory::new(1);
    save(&device, "t", "moves=a1");
    device.room.set(Some(0));
    assert_eq!(Gomoku::open(&device, "").moves(), "a1");
    assert!(export(&device).contains("moves=a1"));
}

#[test]
fn its_history_says_whom_its_games_were_against() {
    let device = Memory::new(1);
    write(&device, "othello.history", "device=&game.t-0=2_5_computer%3D1%26level%3D4%26moves%3Df5");
    write(&device, "othello.records", "device=d&count.d.wins-2=3_5_");
    let opponents: Vec<_> =
        endings(&device, "othello").iter().map(|ending| ending.opponent).collect();
    assert_eq!(
        opponents,
        [Opponent::Nobody, Opponent::Nobody, Opponent::Computer { side: Side::One, level: 4 }]
    );
}

#[test]
fn its_daily_goes_on_and_its_finished_daily_shows_its_result() {
    let device = Memory::new(1);
    write(
        &device,
        "mastermind.save",
        "moves=s01020302g06060606&state=playing&table=t&note.daily=2026-12-25",
    );
    assert_eq!(Mastermind::open(&device, "daily=today").game().rows().len(), 1);

    let device = Memory::new(1);
    write(&device, "mastermind.history", "device=&game.t-0=1_5_moves%3Ds01020302g01020302");
    write(&device, "mastermind.records", "device=d&count.d.wins-1=1_6_&day.2026-12-25=1_6_");
    assert!(Mastermind::open(&device, "daily=today").is_over());
    assert_eq!(winners(&device, "mastermind"), "1");
}

#[test]
fn its_match_that_ended_before_the_score_page_does_not_reopen() {
    let device = Memory::new(1);
    write(&device, "blackjack.save", "moves=b100s10h10s8h9k&state=playing&table=t&counted=1");
    write(&device, "blackjack.pending", "board=house&score=0&match=t-0");
    assert_eq!(Blackjack::open(&device, "").game().cash(), 100);
    assert_eq!(
        (unfinished(&device, "blackjack").len(), device.store().scores("blackjack").len()),
        (0, 1)
    );
}
