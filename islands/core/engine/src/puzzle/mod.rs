//! The provers behind the puzzles, which answer the questions of [`rules::puzzle`].
//!
//! No answer depends on a clock or on an earlier question. Othello is answered on 8×8 up to 20 empty squares. Gomoku
//! is answered for freestyle five on 15×15, up to a win in 7 or 20 million nodes.

pub mod gomoku;
pub mod othello;

mod explain;

pub use explain::{Solver, hint, verdict};
