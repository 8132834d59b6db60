//! What the engine says of a hand of Blackjack.

use super::Event;
use serde::{Deserialize, Serialize};

/// What a player can do with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Insure,
    /// No insurance.
    Decline,
}

impl Choice {
    pub const ALL: [Self; 7] = [
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
        Self::Insure,
        Self::Decline,
    ];

    pub fn name(self) -> &'static str {
        ["hit", "stand", "double", "split", "surrender", "insure", "decline"][self as usize]
    }

    pub fn event(self) -> Event {
        use Event::*;
        [Hit, Stand, Double, Split, Surrender, Insure, Decline][self as usize]
    }

    pub fn of(event: Event) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.event() == event)
    }
}

/// Per unit of the hand's bet, playing on as well as possible.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gain {
    pub value: f64,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The chance that one more card busts the hand.
    pub bust: f64,
    /// Of each choice that is allowed.
    pub gains: Vec<(Choice, Gain)>,
}

impl Advice {
    /// The choice that gains most. Of equals, the first.
    pub fn best(&self) -> Option<Choice> {
        let best = self.gains.iter().reduce(|a, b| if b.1.value > a.1.value { b } else { a });
        best.map(|best| best.0)
    }
}
