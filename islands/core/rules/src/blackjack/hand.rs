//! What cards are worth, and what a hand pays.

use super::{Chips, Rules};
use crate::cards::Card;
use odds::Held;

/// A card's value with the ace as 1.
pub fn value(card: Card) -> u32 {
    card.rank().min(10)
}

pub fn held(cards: &[Card]) -> Held {
    Held::of(cards.iter().copied().map(value))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: u32,
    /// An ace is being counted as 11.
    pub soft: bool,
}

impl Total {
    pub fn of(cards: &[Card], rules: Rules) -> Self {
        let (house, held) = (rules.house(), held(cards));
        Self { points: house.points(held), soft: house.is_soft(held) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandResult {
    Natural,
    Win,
    DealerBust,
    Tie,
    Lose,
    DealerNatural,
    Bust,
    Surrendered,
}

impl HandResult {
    /// What comes back from the pot, the bet included. Only the six-deck table has half chips.
    pub(super) fn returns(self, bet: u32, rules: Rules) -> Chips {
        let exact = match self {
            Self::Natural => Chips::half_of(5 * bet),
            Self::Win | Self::DealerBust => Chips::new(2 * bet),
            Self::Tie => Chips::new(bet),
            Self::Surrendered => Chips::half_of(bet),
            Self::Lose | Self::DealerNatural | Self::Bust => Chips::NONE,
        };
        if rules.shoe().is_some() { exact } else { Chips::new(exact.whole()) }
    }
}

/// One of the player's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub bet: u32,
    /// Known once the round is settled.
    pub verdict: Option<HandResult>,
    /// What it then won or lost.
    pub gain: Chips,
    /// The hand takes no card beyond those it is owed.
    pub(super) closed: bool,
    pub(super) owed: u32,
}
