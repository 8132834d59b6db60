//! The trainer's state. Chance and storage come from the store that it is given.

pub mod drill;
pub mod round;

mod request;
mod trainer;

pub use request::Request;
pub use trainer::{CHECK_AFTER, Correction, Stage, Tally, Trainer};
