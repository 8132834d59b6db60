//! Why an event, a link or a save is refused.

use core::{error::Error, fmt};

/// Why an event cannot be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The text is not an event of this game.
    Unknown,
    Over,
    OffBoard,
    Occupied,
    NoFlip,
    /// Three kinds of move that Renju forbids to Black.
    Overline,
    TwoFours,
    TwoThrees,
    /// Not what the game is waiting for.
    OutOfTurn,
    OutOfRange,
    /// A card or a clue that contradicts what came before.
    Impossible,
}

impl Illegal {
    /// The interface string that explains it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Unknown => "illegal-unknown",
            Self::Over => "illegal-over",
            Self::OffBoard => "illegal-off-board",
            Self::Occupied => "illegal-occupied",
            Self::NoFlip => "illegal-no-flip",
            Self::Overline => "illegal-overline",
            Self::TwoFours => "illegal-two-fours",
            Self::TwoThrees => "illegal-two-threes",
            Self::OutOfTurn => "illegal-out-of-turn",
            Self::OutOfRange => "illegal-out-of-range",
            Self::Impossible => "illegal-impossible",
        }
    }
}

/// Why a link or a stored value cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The value of this key is not allowed.
    Key(String),
    /// The event at this place, counted from 1, cannot be played.
    Move {
        number: usize,
        text: String,
        why: Illegal,
    },
    TooLong,
    CutShort,
    /// Written by a later release.
    Newer,
}

impl ReadError {
    pub fn key(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unknown => "that is not a move of this game",
            Self::Over => "the game is already over",
            Self::OffBoard => "it is off the board",
            Self::Occupied => "that place is taken",
            Self::NoFlip => "it outflanks nothing",
            Self::Overline => "Renju forbids Black an overline",
            Self::TwoFours => "Renju forbids Black two fours at once",
            Self::TwoThrees => "Renju forbids Black two threes at once",
            Self::OutOfTurn => "it is out of turn",
            Self::OutOfRange => "the number is out of range",
            Self::Impossible => "it contradicts what came before",
        })
    }
}

impl Error for Illegal {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => write!(f, "the value of `{key}` is not allowed"),
            Self::Move { number, text, why } => {
                write!(f, "move {number}, `{text}`, is not possible: {why}")
            }
            Self::TooLong => f.write_str("it is too long"),
            Self::CutShort => f.write_str("it is cut short"),
            Self::Newer => f.write_str("it comes from a later release"),
        }
    }
}

impl Error for ReadError {}
