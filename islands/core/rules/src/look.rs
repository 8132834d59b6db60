//! What a board shows of a game.

use crate::Side;

/// How a cell looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub piece: Option<Side>,
    pub legal: bool,
    /// It is empty, but barred to the side to move.
    pub forbidden: bool,
    pub last: bool,
    pub winning: bool,
    /// How far from the last move this piece was turned over, or 0 if it was not.
    pub flip: u8,
}
