//! Finds puzzles in the engine's games against itself, and proves them.

mod gomoku;
mod othello;
mod pack;
mod recipe;
mod symmetry;

pub use gomoku::Gomoku;
pub use othello::Othello;
pub use pack::{create, find, prove};
pub use recipe::{Flaw, Proved, Recipe};
