//! The Hi-Lo count of the cards that have lain face up.

use super::{Blackjack, value};

impl Blackjack {
    /// The tags of a full deck add up to nothing, so those of the unseen cards give it.
    pub fn running_count(&self) -> i32 {
        let tag = |card| match value(card) {
            2..=6 => 1,
            7..=9 => 0,
            _ => -1,
        };
        -self.unseen().cards().map(tag).sum::<i32>()
    }

    pub fn decks_unseen(&self) -> f64 {
        f64::from(self.unseen().len()) / 52.0
    }

    pub fn true_count(&self) -> f64 {
        f64::from(self.running_count()) / self.decks_unseen()
    }
}
