//! The trainer's state. Chance and storage come from the store that it is given.

pub mod drill;
pub mod progress;
pub mod round;
pub mod shoe;

mod trainer;
mod wish;

pub use trainer::{CHECK_AFTER, Stage, Tally, Trainer, Verdict};
pub use wish::Wish;
