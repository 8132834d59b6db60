//! What version 1 stored.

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

#[test]
fn a_save_is_migrated_once_and_its_key_removed() {
    let device = Memory::new(1);
    save(&device, "t", "moves=a1&redo=a2");
    let mut page = Gomoku::open(&device, "");
    page.redo();
    assert_eq!(unfinished(&device, "gomoku"), ["a1a2"]);
    assert!(!device.values.borrow().contains_key("parlour.gomoku.save"));
}

#[test]
fn a_game_that_version_2_copied_and_the_player_removed_stays_removed() {
    for (copied, games) in [("moves=a1", 0), ("moves=", 1)] {
        let device = Memory::new(1);
        save(&device, "t", copied);
        let text = device.values.borrow()["parlour.gomoku.save"].clone();
        device.values.borrow_mut().insert("parlour.gomoku.save.seen".into(), text);
        save(&device, "t", "moves=a1");
        assert_eq!(unfinished(&device, "gomoku").len(), games);
        assert_eq!(device.values.borrow().len(), games);
    }
}

#[test]
fn a_save_opens_though_there_is_no_room_to_migrate_it() {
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
