//! Basic strategy for Blackjack's six decks, which the table, its coach, the trainer and the chart all go by.
//!
//! `build.rs` works out the figures with `odds`. A cell's gain is the mean over its two-card hands from a fresh
//! shoe, and a longer hand goes by its total's cell. The Hi-Lo count never changes the right play.

pub mod maxims;
pub mod progress;
pub mod visit;

mod chart;

pub use chart::{Cell, Gains, PART_NAMES, Situation, Terms, part, row_code, value_code};
pub use odds::chart::{PARTS, Row, UP_CARDS};
