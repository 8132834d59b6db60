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
//! # Ok::<(), rules::ReadError>(())
//! ```

pub mod analysis;
pub mod blackjack;
pub mod cards;
pub mod dice_a_roo;
pub mod gomoku;
pub mod mastermind;
pub mod othello;
pub mod pig;
pub mod puzzle;
pub mod rating;

mod calendar;
mod cell;
mod chance;
mod dial;
mod error;
mod game;
mod look;
mod pairs;
mod pick;
mod position;
mod question;
mod reason;
mod record;
mod typed;

pub use calendar::{date_of, day_number};
pub use cell::{Cell, Rows};
pub use chance::{below, mix};
pub use dial::Dial;
pub use error::{Illegal, ReadError};
pub use game::{Event, Game, Next, Outcome, Settings, Side};
pub use look::Look;
pub use pairs::{Pairs, parse_digits};
pub use position::Position;
pub use question::{Ask, BoardAnswer, Question};
pub use record::Record;
pub use typed::{half_width_char, to_half_width};
