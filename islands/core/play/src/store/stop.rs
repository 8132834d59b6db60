//! How a game ends before its rules end it.

use rules::{Outcome, Pairs, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Resigned(Side),
    /// This side's time ran out.
    Flagged(Side),
    /// The players agreed on a draw.
    Agreed,
}

impl Stop {
    pub(super) const KEYS: [&str; 3] = ["resigned", "flagged", "drawn"];
    /// Where two cross in the post, the later in this list stands.
    const ALL: [Self; 5] = [
        Self::Flagged(Side::One),
        Self::Flagged(Side::Two),
        Self::Agreed,
        Self::Resigned(Side::One),
        Self::Resigned(Side::Two),
    ];

    pub fn read(pairs: &Pairs) -> Option<Self> {
        Self::ALL.into_iter().rfind(|stop| pairs.get(stop.pair().0) == Some(stop.pair().1))
    }

    /// Its key and value in a link.
    pub(crate) fn pair(self) -> (&'static str, &'static str) {
        match self {
            Self::Resigned(side) => (Self::KEYS[0], side.digit()),
            Self::Flagged(side) => (Self::KEYS[1], side.digit()),
            Self::Agreed => (Self::KEYS[2], "1"),
        }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Resigned(side) | Self::Flagged(side) => Outcome::Won(side.other()),
            Self::Agreed => Outcome::Drawn,
        }
    }

    pub(super) fn rank(stop: Option<Self>) -> Option<usize> {
        Self::ALL.iter().position(|&it| Some(it) == stop)
    }
}
