//! What the engine tells the analysis board of Othello and Gomoku, and what a review makes of it.
//!
//! The engine works in short steps. A page asks the same question again for the next step, and
//! the engine does nothing between questions.

mod review;
mod value;

pub use crate::reason::{Explained, Motif, Reason};
pub use review::{Graph, Review, Summary};
pub use value::{Grade, Value};

use crate::{Ask, Cell, Game, Question, Side};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// An answer that has a question of its own.
pub trait Finding: Serialize + DeserializeOwned {
    const ASK: Ask;

    /// The question about a link: its settings, any set-up position, and its moves.
    fn question<G: Game>(link: String) -> Question {
        Question { game: G::SLUG.into(), link, ask: Self::ASK, seed: 0 }
    }
}

impl<F: Finding> Finding for Explained<F> {
    const ASK: Ask = F::ASK;
}

/// A move, and what it is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub value: Value,
}

/// What is known so far of the position at the end of a link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Values {
    /// The best first: every legal move in Othello, and the best few in Gomoku. A finished game has none.
    pub candidates: Vec<Candidate>,
    /// The best move, and the play that is expected to follow. Passes are not written.
    pub line: Vec<Cell>,
    /// How many moves ahead every candidate has been searched.
    pub depth: u8,
    /// Asking again would change nothing.
    pub done: bool,
}

impl Finding for Values {
    const ASK: Ask = Ask::Values;
}

/// A step towards the judgement of a link's last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judging {
    /// Ask again. Questions for [`Values`] may come between.
    Unfinished,
    Done(Judgement),
}

impl Finding for Judging {
    const ASK: Ask = Ask::Judge;
}

/// A move beside the best one, both valued by one search. It depends on nothing but the position and the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub side: Side,
    pub played: Candidate,
    /// The played move, if no other is better.
    pub best: Candidate,
    /// The best move, and the play that is expected to follow.
    pub line: Vec<Cell>,
    /// Where the played move is an error, the moves that would have been none, the best first.
    pub sound: Vec<Cell>,
    /// Where it is an error, that move and the play that is expected to follow.
    pub refutation: Vec<Cell>,
    /// Why it is an error or, where it is the best move, what it does.
    pub reason: Option<Reason>,
    /// There was no other move worth a look.
    pub is_forced: bool,
}

impl Judgement {
    /// What the move gave away, in discs or in points of a hundred.
    pub fn cost(&self) -> u16 {
        self.played.value.cost(self.best.value)
    }

    /// `None` unless the move is an error.
    pub fn grade(&self) -> Option<Grade> {
        self.played.value.grade(self.best.value)
    }

    /// How far an error moved the game towards a loss, in points of a hundred. Discs count for less the more one-sided it is.
    pub fn swing(&self) -> u16 {
        let chance = |value: Value| match value {
            Value::Discs(lead) => 50 * lead / (lead.abs() + 10),
            Value::Solved(lead) => 25 * lead.signum() + 25 * lead / (lead.abs() + 10),
            _ => value.number(),
        };
        let swing = (chance(self.best.value) - chance(self.played.value)).max(1);
        self.grade().map_or(0, |_| swing as u16)
    }

    /// The move to play in place of an error.
    pub fn better(&self) -> Option<Candidate> {
        self.grade().map(|_| self.best)
    }

    /// Whether a move solves the position of this error.
    pub fn is_solved_by(&self, cell: Cell) -> bool {
        self.sound.contains(&cell)
    }
}

/// A short line from the start of Othello that leaves the game about level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening(pub Vec<Cell>);

impl Opening {
    /// The link key with which it starts a game of the player's own.
    pub const KEY: &str = "opening";

    /// How many moves it has on a board of this size.
    pub fn length(size: u8) -> usize {
        (usize::from(size).pow(2) / 8).min(8)
    }
}

/// The link gives the size, and the question's seed chooses the opening.
impl Finding for Opening {
    const ASK: Ask = Ask::Opening;
}
