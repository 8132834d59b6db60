//! The layer between a game's rules and its page: the game in hand, undo, timers, the engine's turns,
//! saving, other tabs and records. It names no game, and has no browser in it.
//!
//! A game implements [`Play`]. A [`Match`] is then given a [`Host`], takes inputs (a move, a timer, an
//! answer, a change in storage) and holds the state that a page draws.

pub mod link;
#[cfg(not(target_arch = "wasm32"))]
pub mod memory;
pub mod name;
pub mod store;

mod clock;
mod device;
mod host;
mod matches;
mod session;
mod text;

pub use device::{Device, Notice, Refused, fresh_id};
pub use host::{Host, Ticket};
pub use matches::{Arrival, Connection, Match, Stage};
pub use session::{Answer, Move, Play, SEATED_OPTIONS, Session, Sides, Step};
pub use store::{
    COMPUTER, FITTING_LEVEL, FRIEND, INCREMENT, LEVEL, MINUTES, MORE_SEATS, Offer, SEATS, Stop,
};
