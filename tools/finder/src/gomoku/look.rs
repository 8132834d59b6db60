//! How a move of X looks, with no search.

use rules::gomoku::Gomoku;
use rules::{Cell, Side};

/// For each run of five cells through `cell` that only `side` has stones in, how many it has.
fn windows(game: &Gomoku, side: Side, cell: Cell) -> impl Iterator<Item = u32> {
    let window = move |(across, down): (i8, i8), start: i8| {
        (start..start + 5).try_fold(0, |stones, far| {
            let piece = game.piece(cell.step((across * far, down * far), game.size())?);
            (piece != Some(side.other())).then_some(stones + u32::from(piece.is_some()))
        })
    };
    let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    ways.flat_map(move |way| (-4..=0).filter_map(move |start| window(way, start)))
}

pub fn empty_cells(game: &Gomoku) -> impl Iterator<Item = Cell> {
    Cell::all(game.size()).filter(|&cell| game.piece(cell).is_none())
}

/// Whether it makes a four, or better.
pub fn is_four(game: &Gomoku, cell: Cell) -> bool {
    windows(game, Side::One, cell).any(|stones| stones >= 3)
}

/// Whether it stops a five.
pub fn is_block(game: &Gomoku, cell: Cell) -> bool {
    windows(game, Side::Two, cell).any(|stones| stones == 4)
}

/// The block of a five, or a move that no other outdoes in adding to X's lines.
pub fn is_obvious(game: &Gomoku, cell: Cell) -> bool {
    let worth = |cell| windows(game, Side::One, cell).map(|it| 4_u32.pow(it)).sum::<u32>();
    is_block(game, cell) || empty_cells(game).all(|other| worth(other) <= worth(cell))
}
