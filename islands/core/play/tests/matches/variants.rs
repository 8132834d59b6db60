//! Gomoku's other rules in storage and links, and Swap2, in which players can change colours.

use crate::page::*;
use play::Arrival;
use play::memory::Memory;
use play::store::results::Opponent;
use play::store::value::{VERSION, unwrap};
use rules::gomoku::{Pick, Rule};
use rules::{BoardAnswer, Cell, Game, Outcome, ReadError, Side};
use std::rc::Rc;

const SWAP2: &str = "size=10&run=4&opening=swap2";

/// The stored text of the one game.
fn stored(device: &Rc<Memory>) -> String {
    let values = device.values.borrow();
    values.iter().find(|value| value.0.contains(".game.")).unwrap().1.clone()
}

/// The computer makes these moves.
fn answer(page: &mut Gomoku, moves: &str) {
    for text in moves.split(' ') {
        page.wait();
        let ticket = page.tab.question.take().unwrap().0;
        let answer = Cell::parse(text).map_or(BoardAnswer::Pick(Pick::Black), BoardAnswer::Move);
        page.hear(ticket, answer);
    }
}

#[test]
fn a_plain_game_is_stored_as_ever_and_a_varied_one_is_beyond_an_older_tab() {
    let device = Memory::new(1);
    Gomoku::open(&device, "rule=freestyle&opening=free").make("h8");
    let plain = unwrap(&stored(&device), VERSION).unwrap();
    let keys: Vec<&str> = plain.iter().map(|pair| pair.0).collect();
    assert_eq!(keys, ["id", "moves", "played", "revision", "run", "size", "state", "trail"]);
    for link in ["rule=standard", "rule=renju", "opening=swap2"] {
        let (device, other) = (Memory::new(1), Memory::new(2));
        let page = Gomoku::open(&device, link).make("h8 i9");
        assert_eq!(unwrap(&stored(&device), VERSION), Err(ReadError::Newer));
        assert!(import(&other, &export(&device)));
        for again in [page.reloaded(), Gomoku::open(&device, ""), Gomoku::open(&other, "")] {
            assert_eq!(again.game(), page.game());
        }
    }
}

#[test]
fn a_link_that_names_only_a_default_starts_a_new_game() {
    let device = Memory::new(1);
    Gomoku::open(&device, "rule=renju").make("h8");
    for link in ["rule=freestyle", "opening=free"] {
        assert_eq!(Gomoku::open(&device, link).moves(), "");
    }
}

#[test]
fn no_link_changes_a_stored_games_rule() {
    let rule = |page: Gomoku| page.game().board().rule();
    let device = Memory::new(1);
    let link = Gomoku::open(&device, "new").make("h8").link();
    assert_eq!(rule(Gomoku::open(&device, &format!("{link}&rule=renju"))), Rule::Renju);
    assert_eq!(rule(Gomoku::open(&device, "")), Rule::Freestyle);

    // A friend whose site is older replies without the rule.
    let device = Memory::new(1);
    let id = Gomoku::open(&device, "rule=renju&friend=2").make("h8").session().id.clone();
    assert_eq!(rule(Gomoku::open(&device, &format!("friend=2&id={id}&moves=h8i9"))), Rule::Renju);

    let named = "first=Ann&second=Bo&moves=h8";
    Gomoku::open(&device, &format!("{named}&rule=renju")).make("i9");
    assert_eq!(rule(Gomoku::open(&device, named)), Rule::Freestyle);
}

#[test]
fn each_rule_has_its_own_best_and_swap2_sets_none() {
    let device = Memory::new(1);
    Gomoku::open(&device, &format!("{SMALL}&rule=standard")).make("a1 a2 b1 b2 c1");
    Gomoku::open(&device, SWAP2).make("a1 a3 b1 w b3 c1 c3 d1");
    let records = device.store().records("gomoku");
    assert_eq!(Vec::from_iter(records.entries().iter().map(|best| &best.name)), ["standard-10-3"]);
}

#[test]
fn a_player_who_takes_black_keeps_their_seat_and_its_win() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, SWAP2).make("a1 a3 b1 b");
    page.undo();
    assert_eq!(page.game().colour(Side::Two), None);
    page.redo();
    let mut page = page.reloaded().make("b3 c1 c3 d1");
    assert_eq!(winners(&device, "gomoku"), "2");
    let replay = device.store().finished("gomoku")[0].replay_link();
    assert_eq!(Gomoku::open(&device, &replay).game(), page.game());
    page.again();
    assert_eq!((page.session().series, page.game().colour(Side::Two)), ([0, 1], None));
}

#[test]
fn the_computer_keeps_its_seat_when_it_takes_black() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, &format!("{SWAP2}&computer=2")).make("a1 a3 b1");
    answer(&mut page, "b");
    for (mine, its) in [("b3", "c1"), ("c3", "d1")] {
        page = page.make(mine);
        answer(&mut page, its);
    }
    let [ending] = endings(&device, "gomoku")[..] else { panic!("it counts once") };
    assert_eq!(
        (ending.outcome, ending.opponent),
        (Outcome::Won(Side::Two), Opponent::Computer { side: Side::Two, level: 1 })
    );
}

#[test]
fn undo_stops_at_the_stones_that_the_computer_set_out() {
    let mut page = Gomoku::open(&Memory::new(1), &format!("{SWAP2}&computer=1"));
    answer(&mut page, "e5 f6 e7");
    assert!(page.can_play() && !page.can_undo());
    let mut page = page.make("b");
    answer(&mut page, "a1");
    page.undo();
    assert!(page.moves() == "e5f6e7" && !page.can_undo());
}

#[test]
fn friends_go_through_swap2_by_link() {
    let (ann, bo) = (Memory::new(1), Memory::new(2));
    let mut link = format!("{SWAP2}&friend=2");
    let turns = ["a1 a3 b1", "t b3 j9", "w c3", "c1", "j1", "d1"];
    for (number, (moves, device)) in
        turns.into_iter().zip([&ann, &bo].into_iter().cycle()).enumerate()
    {
        let page = Gomoku::open(device, &link);
        assert_eq!(page.arrival() == Arrival::Invited, number == 1);
        assert!(!page.session().must_send() && !page.can_undo());
        let mut page = page.make(moves);
        assert!(page.session().must_send() && !page.can_play());
        link = page.link();
        page.mark_sent();
    }
    Gomoku::open(&ann, &link);
    assert_eq!([&ann, &bo].map(|device| winners(device, "gomoku")), ["2", "2"]);
}
