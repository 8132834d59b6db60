//! What the finder needs of each game.

use core::fmt;
use rand::rngs::SmallRng;
use study::packs::Puzzle;

/// What a proof says of a sound puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proved {
    /// The first figure is the puzzle's length: empty squares, or the N of "win in N".
    pub difficulty: [u32; 3],
    /// Whether the winning move is the obvious one.
    pub is_obvious: bool,
    /// The most nodes that one answer needs, where they are counted.
    pub nodes: u64,
}

/// Why a line cannot stand in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    NoWin,
    SeveralWins,
    NoChoice,
    Quicker,
    TooLarge,
    Obvious,
    Repeated,
    OutOfOrder,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "it is not a position of this game with X to play",
            Self::NoWin => "no move wins",
            Self::SeveralWins => "more than one move wins",
            Self::NoChoice => "there is only one move",
            Self::Quicker => "there is a quicker win",
            Self::TooLarge => "an answer would take too long",
            Self::Obvious => "the obvious move wins",
            Self::Repeated => "an earlier puzzle is the same, or a mirror image or a turn of it",
            Self::OutOfOrder => "it is easier than the one before it",
        })
    }
}

pub trait Recipe: Default {
    /// The puzzles that are counted together.
    type Class: Copy + PartialEq + fmt::Debug + 'static;

    /// How many of each class a pack has, the easiest first.
    const PLAN: &[(Self::Class, u32)];

    /// Plays a game, and takes from it a proved puzzle of a `wanted` class. Those come the easiest first.
    fn mine(
        &mut self,
        wanted: &[Self::Class],
        rng: &mut SmallRng,
    ) -> Option<(Self::Class, Puzzle, Proved)>;

    fn prove(&mut self, puzzle: &Puzzle) -> Result<Proved, Flaw>;
}

/// The one of `winners`.
pub fn only<T: Copy>(winners: &[T]) -> Result<T, Flaw> {
    match winners {
        [] => Err(Flaw::NoWin),
        [winner] => Ok(*winner),
        _ => Err(Flaw::SeveralWins),
    }
}
