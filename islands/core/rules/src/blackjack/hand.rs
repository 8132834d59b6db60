//! What cards are worth, and what a hand pays.

use super::Rules;
use crate::cards::Card;

/// A card's value with the ace as 1.
pub fn value(card: Card) -> u32 {
    card.rank().min(10)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub points: u32,
    /// An ace is being counted as 11.
    pub soft: bool,
}

impl Total {
    pub fn of(cards: &[Card], rules: Rules) -> Self {
        let hard = cards.iter().map(|&card| value(card)).sum();
        Self::new(hard, cards.iter().any(|card| card.rank() == 1), rules)
    }

    pub fn new(hard: u32, has_ace: bool, rules: Rules) -> Self {
        let soft = rules.soft_aces() && has_ace && hard <= 11;
        let points = if soft { hard + 10 } else { hard };
        Self { points, soft }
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
}

impl HandResult {
    /// What comes back from the pot, the bet included.
    pub fn returns(self, bet: u32) -> u32 {
        match self {
            Self::Natural => bet + bet * 3 / 2,
            Self::Win | Self::DealerBust => bet * 2,
            Self::Tie => bet,
            Self::Lose | Self::DealerNatural | Self::Bust => 0,
        }
    }
}

/// One of the player's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub bet: u32,
    /// Known once the round is settled.
    pub verdict: Option<HandResult>,
    /// The hand takes no card beyond those it is owed.
    pub(super) closed: bool,
    pub(super) owed: u32,
}
