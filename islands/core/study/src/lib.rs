//! A game of Othello or Gomoku with its variations, and the links and files that hold one. No browser.
//!
//! ```
//! use rules::Cell;
//! use study::{Collection, BoardGame, Start};
//!
//! let games = Collection::read("1. F5 D6 2. C3", &Start::usual(BoardGame::Othello))?;
//! let mut study = games.open(0)?;
//! study.back();
//! study.play(Cell::new(2, 4))?;
//! assert_eq!((study.moves().as_str(), study.is_in_game(study.current())), ("f5d6c3", false));
//! assert!(study.sgf().contains("(;B[c3])\n(;B[c5])"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod limits;
pub mod packs;

mod board;
mod link;
mod openings;
mod read;
mod refusal;
mod tree;
mod write;

pub use board::{Board, BoardGame, Start};
pub use openings::opening_name;
pub use read::{Collection, Heading, charset};
pub use refusal::{Cause, Refusal};
pub use tree::{Node, NodeId, Outline, Study};
