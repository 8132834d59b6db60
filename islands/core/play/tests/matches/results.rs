//! What the records count, and scores that wait for a name.

use crate::page::*;
use play::memory::Memory;
use play::store::ledger::EntryKind;
use play::store::results::Opponent;
use rules::{BoardAnswer, Cell, Side};

#[test]
fn dying_on_the_first_roll_counts_and_leaving_at_once_does_not() {
    let device = Memory::new(1);
    Dice::open(&device, "new").make("d");
    Dice::open(&device, "new").make("q");
    Blackjack::open(&device, "new").make("q");
    assert_eq!([winners(&device, "dice-a-roo"), winners(&device, "blackjack")], ["2", ""]);
}

#[test]
fn the_records_agree_with_the_table_after_an_undo() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, SMALL).make("a1 a2 b1 b2 c1").reloaded();
    assert_eq!(winners(&device, "gomoku"), "1");
    let file = export(&device);
    page.undo();
    assert_eq!((winners(&device, "gomoku"), unfinished(&device, "gomoku").len()), ("".into(), 1));
    page.make("j9 c2");
    import(&device, &file);
    assert_eq!(
        (winners(&device, "gomoku"), device.store().finished("gomoku").len()),
        ("2".into(), 1)
    );
}

#[test]
fn a_game_against_the_computer_is_recorded_with_its_level() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, "size=10&run=3&computer=2&level=3");
    for (mine, its) in [("a1", "a5"), ("b1", "j9")] {
        page = page.make(mine);
        page.wait();
        let ticket = page.tab.question.take().unwrap().0;
        page.hear(ticket, Cell::parse(its).map(BoardAnswer::Move).unwrap());
    }
    page.make("c1");
    assert_eq!(
        endings(&device, "gomoku")[0].opponent,
        Opponent::Computer { side: Side::Two, level: 3 }
    );
    assert_eq!(device.values.borrow()["parlour.switch.gomoku-level"], "3");
}

#[test]
fn an_older_tab_does_not_lower_the_best() {
    let device = Memory::new(1);
    let older = Dice::resume(&device, "moves=w10w10");
    Dice::resume(&device, "moves=ccccw100w100w150w150").make("q");
    assert_eq!(older.make("q").records().get(EntryKind::High, "pot").unwrap().number, 500);
}

#[test]
fn every_unnamed_score_waits_and_a_finished_match_does_not_reopen() {
    let device = Memory::new(1);
    Blackjack::resume(&device, "moves=b10s10h10s9h8k").make("q");
    Blackjack::resume(&device, "assisted=1&moves=b100s10h10s8h9").make("k");
    let mut scores: Vec<_> =
        device.store().scores("blackjack").iter().map(|it| (it.points, it.coached)).collect();
    scores.sort();
    assert_eq!(scores, [(0, true), (110, false)]);
    let page = Blackjack::open(&device, "");
    assert_eq!((page.game().cash(), page.is_over()), (100, false));
}

#[test]
fn results_beyond_those_told_apart_are_still_counted_once() {
    let (here, there) = (Memory::new(1), Memory::new(2));
    let rows: String = (1..=500).map(|game| format!("&old{game}=1000_{game}")).collect();
    for sheet in 0..16 {
        here.values
            .borrow_mut()
            .insert(format!("parlour.dice-a-roo.results.{sheet}"), format!("v=2{rows}&end=1"));
    }
    import(&there, &export(&here));
    let size = || {
        here.values
            .borrow()
            .iter()
            .filter(|pair| pair.0.contains("results"))
            .map(|pair| pair.1.matches('=').count())
            .sum::<usize>()
    };
    let before = size();
    for _ in 0..100 {
        Dice::open(&here, "new").make("d");
    }
    assert!(size() <= before + 2 * 16, "a sheet grows only by its time and its count");
    import(&here, &export(&there));
    import(&there, &export(&here));
    assert_eq!([&here, &there].map(|device| endings(device, "dice-a-roo").len()), [8100; 2]);
}
