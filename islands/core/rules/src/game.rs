//! What every game has in common.

use crate::{Illegal, Pairs, ReadError};
use core::cmp::Ordering;
use rand::Rng;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One of two sides. In a game for one, `Two` is the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    One,
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn from_digit(digit: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.digit() == digit)
    }

    /// The side as pages and links write it.
    pub fn digit(self) -> &'static str {
        ["1", "2"][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Drawn,
}

impl Outcome {
    /// The winner as pages and stored values write it, or 0 for a draw.
    pub fn digit(self) -> &'static str {
        match self {
            Self::Won(side) => side.digit(),
            Self::Drawn => "0",
        }
    }

    pub fn from_digit(digit: &str) -> Option<Self> {
        Side::from_digit(digit).map(Self::Won).or((digit == "0").then_some(Self::Drawn))
    }

    /// The outcome when the higher of two scores wins.
    pub fn by_score(one: u32, two: u32) -> Self {
        match one.cmp(&two) {
            Ordering::Greater => Self::Won(Side::One),
            Ordering::Less => Self::Won(Side::Two),
            Ordering::Equal => Self::Drawn,
        }
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Turn(Side),
    Chance,
    Over(Outcome),
}

impl Next {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}

/// A game's settings. They are validated: if you hold one, it is playable.
pub trait Settings: Copy + Default + PartialEq + 'static {
    /// The keys that are written only where they differ from their defaults.
    const OPTIONAL: &[&str] = &[];
    /// The settings that are numbers in a range.
    const DIALS: &[crate::Dial] = &[];

    /// A key left out takes its default, and an unknown key is ignored.
    fn read(pairs: &Pairs) -> Result<Self, ReadError>;
    fn write(&self, pairs: &mut Pairs);

    /// Whether the game starts from a position that was set up.
    fn is_set_up(&self) -> bool {
        false
    }
}

impl Settings for () {
    fn read(_: &Pairs) -> Result<Self, ReadError> {
        Ok(())
    }

    fn write(&self, _: &mut Pairs) {}
}

/// A move or an outcome of chance. Its text is one lower-case letter and any number of digits.
pub trait Event: Copy + PartialEq + 'static {
    fn read(letter: u8, digits: &str) -> Option<Self>;
    fn text(self) -> String;
}

pub trait Game: Clone + 'static {
    /// The game's name in addresses and storage keys.
    const SLUG: &'static str;
    type Settings: Settings;
    type Event: Event;
    /// What the engine replies to a [`Question`](crate::Question) about this game.
    type Answer: Serialize + DeserializeOwned + 'static;

    fn new(settings: &Self::Settings) -> Self;

    /// Plays an event. On an error the game is unchanged.
    fn apply(&mut self, event: Self::Event) -> Result<(), Illegal>;

    fn next(&self) -> Next;

    /// Whether it is settled in play which side has which pieces.
    fn picks_colours(&self) -> bool {
        false
    }

    /// The pieces that a side plays, once that is settled.
    fn colour(&self, side: Side) -> Option<Side> {
        Some(side)
    }

    /// An outcome of chance that may be applied now: the next card, or a roll.
    fn draw(&self, _rng: &mut impl Rng) -> Option<Self::Event> {
        None
    }

    /// The `events` that led here, without what the player cannot see yet.
    fn conceal(&self, events: &[Self::Event]) -> Vec<Self::Event> {
        events.to_vec()
    }

    /// Whether chance can still supply what [`Game::conceal`] left out.
    fn is_possible(&self) -> bool {
        true
    }
}
