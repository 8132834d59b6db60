//! Games that start from a set-up position.

use crate::page::*;
use play::memory::Memory;
use rules::{Cell, Side};

/// White, to move, has four in a row.
const FOUR: &str = "position=OOOO221O";

#[test]
fn it_is_a_guest_game_that_saves_undoes_and_shares() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, FOUR).make("h8 h9 h10");
    page.undo();
    let friend = Gomoku::open(&Memory::new(2), &page.link());
    for copy in [page.reloaded(), Gomoku::open(&device, "resume=guest"), friend] {
        assert!(copy.session().guest && copy.session().is_set_up());
        assert_eq!(copy.moves(), "h8h9");
        let board = copy.session().game().board();
        assert_eq!(
            [(0, 0), (7, 7)].map(|(x, y)| board.piece(Cell::new(x, y))),
            [Some(Side::Two); 2]
        );
    }
}

#[test]
fn it_enters_no_records_however_it_is_played() {
    let device = Memory::new(1);
    let mut page = Gomoku::open(&device, FOUR).make("e1");
    page.again();
    assert!(page.session().guest && page.make("e1").is_over());
    assert!(Gomoku::open(&device, &format!("{FOUR}&friend=1")).make("e1").is_over());
    assert_eq!(winners(&device, "gomoku"), "");
}
