//! The two rule sets, as switches on one state machine.

use crate::{Pairs, ReadError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    House,
    Casino,
}

impl Rules {
    pub const NAMES: [&str; 2] = ["house", "casino"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether an ace may count 11, which is also what makes a natural possible.
    pub(crate) fn soft_aces(self) -> bool {
        self == Self::Casino
    }

    pub(crate) fn doubles_and_splits(self) -> bool {
        self == Self::Casino
    }

    /// No round starts with fewer cards than this.
    pub fn fewest_cards(self) -> u32 {
        match self {
            Self::House => 9,
            Self::Casino => 15,
        }
    }
}

impl crate::Settings for Rules {
    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        Ok([Self::House, Self::Casino][pairs.choice("rules", &Self::NAMES)?])
    }

    fn write(&self, pairs: &mut Pairs) {
        pairs.push("rules", self.name());
    }
}
