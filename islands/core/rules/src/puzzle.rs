//! What the engine tells a puzzle page of Othello or Gomoku.
//!
//! Both questions take a link with the puzzle's `position` and the `moves` of both sides so far. In
//! Gomoku it also has [`WITHIN`]. Each is answered in one step, and always in the same way.

use crate::analysis::Finding;
use crate::{Ask, Cell};
use serde::{Deserialize, Serialize};

/// The link key for the N of "win in N": the solver's moves from the start, with the one that makes five.
pub const WITHIN: &str = "within";

/// The largest N.
pub const LONGEST: u8 = 7;

/// What a link's last move, the solver's, has done to the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It still wins, and in time.
    Wins {
        /// The other side's best play, until it is the solver's turn or the game is over. In Othello
        /// that is no move where it must pass, and several where the solver must.
        defence: Vec<Cell>,
        win: Win,
    },
    Fails {
        /// The play that shows why, from the next move on. Passes are not written. In Othello it runs
        /// to the end of the game.
        refutation: Vec<Cell>,
        failure: Failure,
    },
}

impl Finding for Verdict {
    const ASK: Ask = Ask::Verdict;
}

/// How the solver wins, if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Win {
    /// Othello's final margin, with the empty squares going to the winner.
    By(u8),
    /// How many more moves it takes in Gomoku: 0 once the five is made.
    In(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The solver loses Othello by this margin, or draws at 0.
    LosesBy(u8),
    /// The other side forces five, with which the refutation ends.
    Loses,
    /// The solver can still force five, but not in time.
    Slow,
    /// After the refutation's one move there is no five in time. Nothing is said of later.
    Held,
}

/// A move that wins for the side to move: in Othello by the most, and in Gomoku in time. Where there
/// is none, there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningMove(pub Cell);

impl Finding for WinningMove {
    const ASK: Ask = Ask::WinningMove;
}
