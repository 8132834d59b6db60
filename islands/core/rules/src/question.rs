//! What a page asks the engine, and what the board games are told in reply.

use crate::Cell;
use crate::reason::Reason;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    /// The computer's own move, at a level from 1 to 5.
    Move { level: u8 },
    /// Its move, as a player of this [rating](crate::rating) would make it.
    Rated { rating: u32 },
    /// A good move for the player.
    Hint,
    /// What the choices at hand are worth.
    Advice,
    /// A finished game of Mastermind, gone over.
    Review,
    /// The exact result of the link's `position`, however long that takes.
    Solve,
    /// The next step of [`Values`](crate::analysis::Values).
    Values,
    /// The next step of [`Judging`](crate::analysis::Judging).
    Judge,
    /// An [`Opening`](crate::analysis::Opening).
    Opening,
    /// A puzzle's [`Verdict`](crate::puzzle::Verdict).
    Verdict,
    /// A puzzle's [`WinningMove`](crate::puzzle::WinningMove).
    WinningMove,
}

/// Its reply is the game's [`Game::Answer`](crate::Game::Answer), or a [`Finding`](crate::analysis::Finding).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The game's [`Game::SLUG`](crate::Game::SLUG).
    pub game: String,
    /// Its settings and the moves that the player has seen, so the engine knows no more than they do.
    pub link: String,
    pub ask: Ask,
    pub seed: u64,
}

/// The answer in a game that is played by choosing cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardAnswer {
    Move(Cell),
    /// A good move, and what it does.
    Hint(Cell, Option<Reason>),
    /// In Gomoku's opening.
    Pick(crate::pick::Pick),
    /// The final margin for the side to move, and the positions searched to prove it.
    Solved {
        score: i32,
        nodes: u64,
    },
}

impl BoardAnswer {
    pub fn cell(self) -> Option<Cell> {
        if let Self::Move(cell) | Self::Hint(cell, _) = self { Some(cell) } else { None }
    }
}
