//! Blackjack's events and their text.

use crate::cards::{Card, Suit};
use crate::parse_digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Bet(u32),
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    /// Takes insurance, or with a natural even money.
    Insure,
    Decline,
    CashOut,
    Card(Card),
    /// The dealer's face-down card, in a link that must not tell it.
    Unseen,
}

impl crate::Event for Event {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        Some(match (letter, digits) {
            (b't', "") => Self::Hit,
            (b'k', "") => Self::Stand,
            (b'x', "") => Self::Double,
            (b'p', "") => Self::Split,
            (b'r', "") => Self::Surrender,
            (b'i', "") => Self::Insure,
            (b'n', "") => Self::Decline,
            (b'q', "") => Self::CashOut,
            (b'u', "") => Self::Unseen,
            (b'b', _) => Self::Bet(parse_digits(digits)?),
            _ => Self::Card(Card::new(parse_digits(digits)?, Suit::from_letter(letter)?)?),
        })
    }

    fn text(self) -> String {
        let letter = match self {
            Self::Bet(bet) => return format!("b{bet}"),
            Self::Card(card) => {
                return format!("{}{}", card.suit().letter().to_ascii_lowercase(), card.rank());
            }
            Self::Hit => "t",
            Self::Stand => "k",
            Self::Double => "x",
            Self::Split => "p",
            Self::Surrender => "r",
            Self::Insure => "i",
            Self::Decline => "n",
            Self::CashOut => "q",
            Self::Unseen => "u",
        };
        letter.to_owned()
    }
}
