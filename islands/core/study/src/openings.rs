//! The names of Othello's openings, from Matthias Berg's list.
//!
//! A line of `openings.txt` is moves that reach a position after f5, and that position's name.

use crate::{Board, NodeId, Study};
use rules::othello::Othello;
use rules::{Cell, Record, Side};
use std::cell::LazyCell;

/// Each side's discs, a bit a square.
type Discs = [u64; 2];

/// No named position takes more moves.
const DEEPEST: u32 = 18;

thread_local! {
    static NAMED: LazyCell<Vec<(Discs, &'static str)>> = LazyCell::new(|| {
        let named = |line: &'static str| {
            let (moves, name) = line.split_once(' ')?;
            let record = Record::<Othello>::replay(Default::default(), &["f5", moves].concat());
            Some((least_reflection(record.ok()?.game()), name))
        };
        include_str!("openings.txt").lines().filter_map(named).collect()
    });
}

/// The same for all eight reflections and turns of a position.
fn least_reflection(game: &Othello) -> Discs {
    let reflected = |way: u8| {
        let bit = |Cell { column, row }| {
            let (column, row) = if way & 4 > 0 { (row, column) } else { (column, row) };
            1 << Cell::new(column ^ ((way & 1) * 7), row ^ ((way >> 1 & 1) * 7)).index(8)
        };
        Side::BOTH.map(|side| game.discs(side).cells().map(bit).sum::<u64>())
    };
    (0..8).map(reflected).min().unwrap_or_default()
}

/// The name of this very position, in any reflection.
pub fn opening_name(board: &Board) -> Option<&'static str> {
    let Board::Othello(game) = board else { return None };
    let moves = (game.count(Side::One) + game.count(Side::Two)).saturating_sub(4);
    let is_candidate = game.size() == 8
        && moves <= DEEPEST
        && board.turn() == Some(Side::BOTH[moves as usize % 2]);
    let discs = is_candidate.then(|| least_reflection(game))?;
    NAMED.with(|named| named.iter().find(|opening| opening.0 == discs).map(|opening| opening.1))
}

impl Study {
    /// The latest name on the way to a node.
    pub fn opening(&self, id: NodeId) -> Option<&'static str> {
        let mut board = self.start().board();
        let mut name = opening_name(&board);
        for cell in self.cells(id) {
            board.play(cell).ok()?;
            name = opening_name(&board).or(name);
        }
        name
    }
}
