//! A game of Othello or Gomoku with its variations, the links and files that hold one, and the player's library of them. No browser.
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

pub mod library;
pub mod limits;
pub mod mistakes;
pub mod packs;

mod annotation;
mod board;
mod claim;
mod cursor;
mod ending;
mod link;
mod openings;
mod read;
mod refusal;
mod tree;
mod write;

pub use annotation::{Annotation, Mark, Sign, property, tidied};
pub use board::{Board, BoardGame, Start};
pub use cursor::one_line;
pub use ending::{Ending, Manner};
pub use openings::opening_name;
pub use read::{Collection, Heading, charset};
pub use refusal::{Cause, Refusal};
pub use tree::{Clash, Node, NodeId, Outline, Study};
pub use write::{PGN_TYPE, SGF_TYPE};
