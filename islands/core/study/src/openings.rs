//! The names of Othello's openings, from Matthias Berg's list, and of Renju's 26.
//!
//! A line of `openings.txt` is moves that reach a position after f5, and that position's name.

use crate::{Board, NodeId, Study};
use rules::gomoku::{Gomoku, Rule};
use rules::othello::Othello;
use rules::{Cell, Record, Side};
use std::cell::LazyCell;

/// Each side's discs, a bit a square.
type Discs = [u64; 2];

/// No named position takes more moves.
const DEEPEST: u32 = 18;

/// After h8, White's stone beside it or on its diagonal, and each of Black's replies with its name.
const RENJU: [(&str, &str); 2] = [
    (
        "h9",
        "h10 Kansei,i10 Keigetsu,j10 Sosei,i9 Kagetsu,j9 Zangetsu,i8 Ugetsu,j8 Kinsei,h7 Shogetsu,\
        i7 Kyugetsu,j7 Shingetsu,h6 Zuisei,i6 Sangetsu,j6 Yusei",
    ),
    (
        "i9",
        "j10 Chosei,j9 Kyogetsu,j8 Kosei,j7 Suigetsu,j6 Ryusei,i8 Ungetsu,i7 Hogetsu,i6 Rangetsu,\
        h7 Gingetsu,h6 Myojo,g7 Shagetsu,g6 Meigetsu,f6 Suisei",
    ),
];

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

/// A cell in one of the eight reflections and turns of a board.
fn reflected(Cell { column, row }: Cell, way: u8, size: u8) -> Cell {
    let (column, row) = if way & 4 > 0 { (row, column) } else { (column, row) };
    let mirrored = |line: u8, bit: u8| if way & bit > 0 { size - 1 - line } else { line };
    Cell::new(mirrored(column, 1), mirrored(row, 2))
}

/// The same for all eight reflections and turns of a position.
fn least_reflection(game: &Othello) -> Discs {
    let discs = |way: u8| {
        let bit = |cell| 1 << reflected(cell, way, 8).index(8);
        Side::BOTH.map(|side| game.discs(side).cells().map(bit).sum::<u64>())
    };
    (0..8).map(discs).min().unwrap_or_default()
}

fn renju_name(game: &Gomoku) -> Option<&'static str> {
    (game.rule() == Rule::Renju && game.played() == 3).then_some(())?;
    let stands = |cell: &str, side, way| {
        Cell::parse(cell)
            .is_some_and(|cell| game.piece(reflected(cell, way, game.size())) == Some(side))
    };
    let ways = (0..8).flat_map(|way| RENJU.map(|opening| (way, opening)));
    ways.filter(|&(way, (white, _))| stands("h8", Side::One, way) && stands(white, Side::Two, way))
        .find_map(|(way, (_, replies))| {
            let mut named = replies.split(',').filter_map(|reply| reply.split_once(' '));
            named.find(|reply| stands(reply.0, Side::One, way)).map(|reply| reply.1)
        })
}

/// The name of this very position, in any reflection.
pub fn opening_name(board: &Board) -> Option<&'static str> {
    let game = match board {
        Board::Othello(game) => game,
        Board::Gomoku(game) => return renju_name(game),
    };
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
        for node in self.path(id).into_iter().take(DEEPEST as usize).map(|id| self.node(id)) {
            board.play_after(node.follows_pass, node.cell()?).ok()?;
            name = opening_name(&board).or(name);
        }
        name
    }
}
