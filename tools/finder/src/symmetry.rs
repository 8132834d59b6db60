//! Telling when two positions are the same one.

use rules::{Cell, Position};

/// The same for a position's turns and mirror images, and for the same stones elsewhere on the board.
/// An Othello endgame reaches all four edges, so it cannot be moved.
pub fn shape(position: &Position) -> Vec<(u8, u8, usize)> {
    let size = position.size();
    let image = |way: u8| {
        let flip = |bit, place: u8| if way & bit == 0 { place } else { size - 1 - place };
        let piece = |cell: Cell| {
            let (x, y, side) = (flip(1, cell.column), flip(2, cell.row), position.piece(cell)?);
            Some(if way & 4 == 0 { (x, y, side.index()) } else { (y, x, side.index()) })
        };
        let mut pieces: Vec<_> = Cell::all(size).filter_map(piece).collect();
        let corner = |(left, top): (u8, u8), &(x, y, _): &(u8, u8, _)| (left.min(x), top.min(y));
        let (left, top) = pieces.iter().fold((size, size), corner);
        pieces.iter_mut().for_each(|(x, y, _)| (*x, *y) = (*x - left, *y - top));
        pieces.sort_unstable();
        pieces
    };
    (0..8).map(image).min().unwrap_or_default()
}
