//! What the engine says of a game of Mastermind.

use super::Code;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Hint(Code),
    /// One for each row.
    Review(Vec<Reviewed>),
}

/// What a guess achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// The codes that were still possible after it.
    pub left: u64,
    /// They were counted, and not estimated.
    pub exact: bool,
    /// The place of an earlier row that had already ruled it out.
    pub contradicts: Option<usize>,
}
