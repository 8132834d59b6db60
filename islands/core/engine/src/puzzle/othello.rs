//! Othello's puzzles, by the exact solver.
//!
//! Of equal moves the first in reading order is taken, so no answer depends on how the solver searches.

use crate::Clock;
use crate::link::record;
use crate::othello::Search;
use crate::othello::board::{Board, squares};
use crate::othello::patterns::Evaluation;
use rules::Cell;
use rules::othello::Othello;
use rules::puzzle::{Failure, Verdict, Win, WinningMove};

/// A position with more empty squares is refused, as its answer could take minutes.
pub const MOST_EMPTY: u32 = 20;

/// The tables take 3 MB.
const KNOWN_BITS: u32 = 16;

pub struct Prover(Search);

impl Default for Prover {
    fn default() -> Self {
        Self(Search::new(Evaluation::default(), KNOWN_BITS))
    }
}

impl Prover {
    /// The solver is whoever made the link's last move.
    pub fn verdict(&mut self, link: &str) -> Option<Verdict> {
        let mut record = record::<Othello>(link)?;
        let last = record.pop()?;
        let board = endgame(record.game())?.after(last.index(8) as u32);
        let theirs = self.margin(board, 0);
        let margin = theirs.unsigned_abs() as u8;
        Some(if theirs < 0 {
            Verdict::Wins { defence: self.turn(board, theirs), win: Win::By(margin) }
        } else {
            Verdict::Fails {
                refutation: self.line(board, theirs),
                failure: Failure::LosesBy(margin),
            }
        })
    }

    pub fn winning_move(&mut self, link: &str) -> Option<WinningMove> {
        let board = endgame(record::<Othello>(link)?.game())?;
        let margin = Some(self.margin(board, 0)).filter(|&margin| margin > 0)?;
        self.best(board, margin).map(cell).map(WinningMove)
    }

    /// The final margin for the side to move, which may have to pass. A near `guess` saves time.
    pub fn margin(&mut self, board: Board, guess: i32) -> i32 {
        if board.moves() != 0 {
            self.0.clock = Clock::start(u32::MAX);
            self.0.solve(board, guess).expect("it has seven weeks").0
        } else if board.passed().moves() != 0 {
            -self.margin(board.passed(), -guess)
        } else {
            board.result()
        }
    }

    /// The first move that keeps the position's `margin`. `None` where there is no move.
    fn best(&mut self, board: Board, margin: i32) -> Option<u32> {
        squares(board.moves()).find(|&square| self.margin(board.after(square), -margin) == -margin)
    }

    /// The best play of both sides, to the end.
    pub fn line(&mut self, mut board: Board, mut margin: i32) -> Vec<Cell> {
        let mut line = Vec::new();
        while board.moves() | board.passed().moves() != 0 {
            let best = self.best(board, margin);
            line.extend(best.map(cell));
            (board, margin) = (best.map_or(board.passed(), |best| board.after(best)), -margin);
        }
        line
    }

    /// The best moves of the side to move, until the other side has one.
    fn turn(&mut self, mut board: Board, margin: i32) -> Vec<Cell> {
        let mut moves = Vec::new();
        while let Some(best) = self.best(board, margin) {
            moves.push(cell(best));
            if board.after(best).moves() != 0 {
                break;
            }
            board = board.after(best).passed();
        }
        moves
    }
}

impl super::Solver for Prover {
    type Game = Othello;

    fn verdict(&mut self, link: &str) -> Option<Verdict> {
        self.verdict(link)
    }

    fn solution(&mut self, link: &str) -> Option<Vec<Cell>> {
        let board = endgame(record::<Othello>(link)?.game())?;
        let margin = Some(self.margin(board, 0)).filter(|&margin| margin > 0)?;
        Some(self.line(board, margin))
    }
}

fn cell(square: u32) -> Cell {
    Cell::at(square as usize, 8)
}

fn endgame(game: &Othello) -> Option<Board> {
    Board::of(game).filter(|board| board.empty().count_ones() <= MOST_EMPTY)
}
