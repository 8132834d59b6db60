//! The six games as pure state machines: no browser, clock or I/O.
//!
//! A match is its [`Record`]: settings and a list of events. An event is a player's move or an
//! outcome of chance, so applying one is deterministic, and only [`Game::draw`] touches an `Rng`.
//!
//! ```
//! use rules::{Pairs, Record, othello::Othello};
//!
//! let record = Record::<Othello>::read(&Pairs::parse("size=8&moves=F5,D6")?)?;
//! assert_eq!(record.moves(), "f5d6");
//! # Ok::<(), rules::Fault>(())
//! ```

pub mod blackjack;
pub mod cards;
pub mod dice_a_roo;
pub mod gomoku;
pub mod mastermind;
pub mod othello;
pub mod pig;

mod calendar;
mod cell;
mod chance;
mod dial;
mod fault;
mod game;
mod pairs;
mod record;
mod text;

pub use calendar::day_number;
pub use cell::Cell;
pub use chance::{below, mix};
pub use dial::Dial;
pub use fault::{Fault, Illegal};
pub use game::{Event, Game, Next, Outcome, Settings, Side};
pub use pairs::{Pairs, whole};
pub use record::Record;
pub use text::Piece;
