//! Opponents and coaches. In the browser this runs in a worker, behind [`answer`].
//!
//! A question holds a game's link. A link holds nothing that is hidden from the player, so the engine
//! cannot know a face-down card or a secret.
//!
//! ```
//! use rules::{Ask, BoardAnswer, Cell, Question, gomoku::Gomoku};
//!
//! let (game, link) = ("gomoku".to_owned(), "moves=a1k1b1k3c1k5d1".to_owned());
//! let question = Question { game, link, ask: Ask::Move { level: 2 }, seed: 0 };
//! assert_eq!(engine::answer::<Gomoku>(&question), Cell::parse("e1").map(BoardAnswer::Move));
//! ```

#![forbid(unsafe_code)]

pub mod analysis;
pub mod blackjack;
pub mod gomoku;
pub mod ladder;
pub mod mastermind;
pub mod othello;
pub mod pig;
pub mod puzzle;
pub mod reasons;

mod clock;
mod link;
mod question;
mod search;
mod transpositions;

pub use clock::{Clock, Timer};
pub use question::{Known, answer, reply, reply_coach, reply_gomoku, reply_othello};
pub use search::{Choice, Effort, Player};
