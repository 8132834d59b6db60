//! The provers behind the puzzles, which answer the questions of [`rules::puzzle`].

pub mod gomoku;
pub mod othello;
