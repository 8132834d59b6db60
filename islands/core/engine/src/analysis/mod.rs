//! The analysis board's answers, worked out a short step at a time.
//!
//! A step ends when its clock stops the search. The next one starts the same search again, and the
//! transpositions lead it straight back to where it was.

mod judge;
mod live;
mod survey;

pub use judge::Judge;
pub use live::Live;
pub(crate) use survey::{Aim, Survey};

use crate::reasons::Explain;
use crate::search::Root;
use rules::Cell;
use rules::analysis::Value;

/// The depth of a search to the end of the game.
pub(crate) const SOLVE: u8 = u8::MAX;

/// What a search starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    /// All that it knew when it was stopped.
    Same,
    /// What it learnt of other positions, for as long as there is room.
    Older,
    /// Nothing, so that its results depend on the position alone.
    Blank,
}

/// The searches that analyse a game.
pub trait Analyst {
    type Game: Explain;

    /// `bits` sizes the transpositions.
    fn new(bits: u32) -> Self;

    /// The search for a position. `None` once the game is over.
    fn load(&mut self, game: &Self::Game, memory: Memory) -> Option<&mut dyn Appraiser>;
}

/// How much of a search analysis can afford.
#[derive(Clone, Copy)]
pub struct Means {
    /// How many moves get live values.
    pub shown: usize,
    /// About how many nodes it visits in a millisecond, in wasm. Budgets are made from this, not from a clock.
    pub pace: u64,
    /// From how many empty cells it goes to the end of the game, for live values.
    pub solves_live: u32,
    /// The same, for a review.
    pub solves_in_review: u32,
}

/// A position whose moves can be valued. After the clock has stopped, its results mean nothing.
pub trait Appraiser: Root {
    fn means(&self) -> Means;

    fn empties(&self) -> u32;

    /// The moves worth a look, most promising first.
    fn moves(&self) -> Vec<Cell>;

    /// [`Root::score`] at the end of the game, where it is expected to be near `guess`.
    fn solve(&mut self, cell: Cell, guess: i32, alpha: i32, beta: i32) -> i32;

    /// What a score from this depth means. A higher score never means less.
    fn value(&self, score: i32, depth: u8) -> Value;

    /// A move that got this score from this depth, and the play that is expected to follow.
    fn line(&mut self, cell: Cell, score: i32, depth: u8) -> Vec<Cell>;
}
