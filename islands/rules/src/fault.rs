//! Why an event, a link or a save is refused.

/// Why an event cannot be applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The text is not an event of this game.
    Unknown,
    Over,
    OffBoard,
    Occupied,
    NoFlip,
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
            Self::OutOfTurn => "illegal-out-of-turn",
            Self::OutOfRange => "illegal-out-of-range",
            Self::Impossible => "illegal-impossible",
        }
    }
}

/// Why a link or a stored value cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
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

impl Fault {
    pub fn key(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}
