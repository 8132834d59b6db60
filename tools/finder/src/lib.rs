//! Finds puzzles in the engine's games against itself, and proves them.

mod gomoku;
mod kind;
mod othello;
mod pack;
mod symmetry;

pub use gomoku::Gomoku;
pub use kind::{Flaw, Kind, Proved};
pub use othello::Othello;
pub use pack::{create, find, prove};
