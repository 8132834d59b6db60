//! What the engine tells a puzzle page of Othello or Gomoku.
//!
//! Both questions take a link with the puzzle's `position` and the `moves` of both sides so far. In
//! Gomoku it also has [`WITHIN`]. Each is answered in one step, always in the same way, and
//! [`Explained`](crate::analysis::Explained).

use crate::analysis::Finding;
use crate::{Ask, Cell};
use serde::{Deserialize, Serialize};

/// The link key for the N of "win in N": the solver's moves from the start, with the one that makes five.
pub const WITHIN: &str = "within";

/// The link key of a move that the player once made here. The task is then any move that is no error.
pub const MISTAKE: &str = "mistake";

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
    /// It is no error, where a [`MISTAKE`] was.
    Sound,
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
    /// It is an error, as the [`MISTAKE`] was.
    Worse,
}

/// A move that wins for the side to move: in Othello by the most, and in Gomoku in time. Where there
/// is none, there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningMove(pub Cell);

impl Finding for WinningMove {
    const ASK: Ask = Ask::WinningMove;
}

/// What a puzzle's solution turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// The solver gives up a corner at once.
    Sacrifice,
    /// The other side soon has to pass.
    Pass,
    /// The solver gets the last move in the region of the first.
    LastMove,
    Corner,
    /// None of Othello's others.
    Counting,
    /// A five, or the move before it.
    Finish,
    /// Every move is a four.
    Fours,
    FourThree,
    TwoThrees,
    /// Single threats, up to an open four.
    Threats,
    /// The first move threatens nothing.
    QuietMove,
}

impl Theme {
    /// Each with its name in links and strings.
    pub const ALL: [(Self, &str); 11] = [
        (Self::Sacrifice, "sacrifice"),
        (Self::Pass, "pass"),
        (Self::LastMove, "last-move"),
        (Self::Corner, "corner"),
        (Self::Counting, "counting"),
        (Self::Finish, "finish"),
        (Self::Fours, "fours"),
        (Self::FourThree, "four-three"),
        (Self::TwoThrees, "two-threes"),
        (Self::Threats, "threats"),
        (Self::QuietMove, "quiet-move"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.1 == name).map(|theme| theme.0)
    }

    /// What stands for it in a pack's list of themes.
    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn from_letter(letter: u8) -> Option<Self> {
        Some(Self::ALL.get(usize::from(letter.checked_sub(b'a')?))?.0)
    }
}
