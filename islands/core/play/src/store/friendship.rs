//! What two friends' copies of a game hold beyond its moves.
//!
//! Each part has one writer or only rises, so copies come to agree in whatever order they meet.

use super::value::is_id;
use rules::{Pairs, Side, parse_digits};

const SECRET: &str = "key";
const PAIR: &str = "pair";
const TAKEBACKS: &str = "takebacks";
const STANCES: [&str; 2] = ["said-1", "said-2"];
/// A shorter secret could be guessed.
const SHORTEST_SECRET: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offer {
    #[default]
    None,
    Draw,
    TakeBack,
}

/// What one side has said. As text, its four numbers with points between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stance {
    /// Rises with each thing that the side says, its name among them. It is 0 until the side has joined live.
    pub serial: u32,
    /// The other side's serial, when this one last accepted or declined.
    pub answered: u32,
    pub offer: Offer,
    /// How many events had been played when it spoke.
    pub at: u32,
}

impl Stance {
    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(parse_digits::<u32>);
        let (serial, answered) = (numbers.next()??, numbers.next()??);
        let offer = *[Offer::None, Offer::Draw, Offer::TakeBack].get(numbers.next()?? as usize)?;
        Some(Self { serial, answered, offer, at: numbers.next()?? })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friendship {
    /// What messages are sealed with. It is empty where each move is a link.
    pub secret: String,
    /// Tells apart those who accept one invitation: their side's digit, and letters that they draw when they first act.
    pub pair: String,
    /// How often moves have been taken back by agreement.
    pub takebacks: u32,
    pub stances: [Stance; 2],
}

impl Friendship {
    pub(super) const KEYS: [&str; 5] = [SECRET, PAIR, TAKEBACKS, STANCES[0], STANCES[1]];

    /// What cannot be read is left out.
    pub(crate) fn read(pairs: &Pairs) -> Self {
        let token = |key, least| {
            pairs.get(key).filter(|it| is_id(it) && it.len() >= least).unwrap_or("").to_owned()
        };
        Self {
            secret: token(SECRET, SHORTEST_SECRET),
            pair: token(PAIR, 1),
            takebacks: pairs.number(TAKEBACKS, 0).unwrap_or(0),
            stances: STANCES.map(|key| pairs.get(key).and_then(Stance::parse).unwrap_or_default()),
        }
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        pairs.set_in_order(SECRET, &self.secret);
        self.write_without_secret(pairs);
    }

    pub(super) fn write_without_secret(&self, pairs: &mut Pairs) {
        pairs.set_in_order(PAIR, &self.pair);
        if self.takebacks > 0 {
            pairs.set_in_order(TAKEBACKS, &self.takebacks.to_string());
        }
        for (key, Stance { serial, answered, offer, at }) in STANCES.into_iter().zip(self.stances) {
            if serial > 0 {
                pairs.set_in_order(key, &format!("{serial}.{answered}.{}.{at}", offer as u32));
            }
        }
    }

    /// The side of whoever accepted the invitation.
    pub(crate) fn accepter(&self) -> Option<Side> {
        Side::from_digit(self.pair.get(..1)?)
    }

    /// Whether the two can be of one game, and not of two that one invitation began.
    pub(crate) fn agrees(&self, other: &Self) -> bool {
        self.pair == other.pair || self.pair.is_empty() || other.pair.is_empty()
    }

    pub fn has_joined(&self, side: Side) -> bool {
        self.stances[side.index()].serial > 0
    }

    /// Has a side say something new, in place of any offer before.
    pub(crate) fn say(&mut self, side: Side, offer: Offer, at: usize) {
        let stance = &mut self.stances[side.index()];
        *stance =
            Stance { serial: stance.serial.saturating_add(1), offer, at: at as u32, ..*stance };
    }
}
