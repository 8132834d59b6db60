//! The three rule sets, as switches on one state machine.

use super::{Chips, STARTING_CASH};
use crate::cards::Deck;
use crate::{Pairs, ReadError};
use core::ops::RangeInclusive;
use odds::{DECKS, House};

/// The link key of [`Shoe::bankroll`], in half chips.
const BANKROLL: &str = "halves";
const MOST_HALVES: u32 = 1_000_000_000;

/// What the dealer does with a soft 17.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Soft17 {
    #[default]
    Stand,
    Hit,
}

impl Soft17 {
    pub const KEY: &str = "soft17";
    pub const ALL: [Self; 2] = [Self::Stand, Self::Hit];
    pub const NAMES: [&str; 2] = ["stand", "hit"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// One shoe at the six-deck table. The game goes on in the next, from the bankroll that this one leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shoe {
    pub soft17: Soft17,
    pub bankroll: Chips,
}

impl Shoe {
    pub const FRESH_BANKROLL: Chips = Chips::new(1000);
    pub const LIMITS: RangeInclusive<u32> = 5..=500;
    pub const CARDS: u32 = 52 * DECKS;

    pub fn fresh(soft17: Soft17) -> Self {
        Self { soft17, bankroll: Self::FRESH_BANKROLL }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    House,
    Casino,
    Shoe(Shoe),
}

impl Rules {
    pub const NAMES: [&str; 3] = ["house", "casino", "shoe"];
    /// Those whose match ends in a score.
    pub const SCORED: [&str; 2] = [Self::NAMES[0], Self::NAMES[1]];

    pub fn name(self) -> &'static str {
        Self::NAMES[match self {
            Self::House => 0,
            Self::Casino => 1,
            Self::Shoe(_) => 2,
        }]
    }

    pub fn shoe(self) -> Option<Shoe> {
        if let Self::Shoe(shoe) = self { Some(shoe) } else { None }
    }

    /// How hands are counted, drawn to and split, at the table and in the odds alike.
    pub fn house(self) -> House {
        match self {
            Self::House => House { soft_aces: false, hits_soft_17: false, most_hands: 1 },
            Self::Casino => House { soft_aces: true, hits_soft_17: false, most_hands: 2 },
            Self::Shoe(shoe) => House::shoe(shoe.soft17 == Soft17::Hit),
        }
    }

    /// The smallest and the largest opening bet, cash allowing.
    pub fn limits(self) -> RangeInclusive<u32> {
        self.shoe().map_or(1..=u32::MAX, |_| Shoe::LIMITS)
    }

    /// No round starts with fewer cards than this. A shoe's cut card lies a quarter from its end.
    pub fn fewest_cards(self) -> u32 {
        match self {
            Self::House => 9,
            Self::Casino => 15,
            Self::Shoe(_) => Shoe::CARDS / 4,
        }
    }

    pub fn deck(self) -> Deck {
        Deck::shoe(self.shoe().map_or(1, |_| DECKS as u8))
    }

    pub(super) fn cash(self) -> Chips {
        self.shoe().map_or(Chips::new(STARTING_CASH), |shoe| shoe.bankroll)
    }
}

impl crate::Settings for Rules {
    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        if let Some(&rules) = [Self::House, Self::Casino].get(pairs.choice("rules", &Self::NAMES)?)
        {
            return Ok(rules);
        }
        let soft17 = Soft17::ALL[pairs.choice(Soft17::KEY, &Soft17::NAMES)?];
        match pairs.number(BANKROLL, Shoe::FRESH_BANKROLL.halves as u32)? {
            halves @ ..=MOST_HALVES => {
                Ok(Self::Shoe(Shoe { soft17, bankroll: Chips { halves: halves as i32 } }))
            }
            _ => Err(ReadError::key(BANKROLL)),
        }
    }

    fn write(&self, pairs: &mut Pairs) {
        pairs.push("rules", self.name());
        if let Self::Shoe(Shoe { soft17, bankroll }) = self {
            pairs.push(Soft17::KEY, soft17.name());
            pairs.push_number(BANKROLL, bankroll.halves as u32);
        }
    }
}
