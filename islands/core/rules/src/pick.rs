//! The choice in Gomoku's Swap2 opening, which is both a move and one of the engine's answers.

use serde::{Deserialize, Serialize};

/// A reply to the stones that the other seat has set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pick {
    Black,
    White,
    TwoMore,
}

impl Pick {
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::TwoMore];

    pub(crate) fn letter(self) -> u8 {
        b"bwt"[self as usize]
    }
}
