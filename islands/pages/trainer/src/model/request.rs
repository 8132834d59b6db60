//! What a link to the trainer asks for.

use super::drill::Drill;
use rules::blackjack::Soft17;
use rules::{Pairs, ReadError};
use strategy::{Cell, Terms};

const HANDS: &str = "hands";

/// What a link leaves out stays as the player last had it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub rule: Option<Soft17>,
    pub surrender: Option<bool>,
    pub drill: Option<Drill>,
    /// To be dealt first.
    pub hands: Vec<Cell>,
}

impl Request {
    pub fn read(link: &Pairs) -> Result<Self, ReadError> {
        let place =
            |key, names: &[&str]| link.get(key).map(|_| link.choice(key, names)).transpose();
        let hands = link.get(HANDS).into_iter().flat_map(|hands| hands.split('.')).map(Cell::parse);
        Ok(Self {
            rule: place(Soft17::KEY, &Soft17::NAMES)?.map(|place| Soft17::ALL[place]),
            surrender: place(Terms::SURRENDER_KEY, &Terms::SURRENDER_NAMES)?.map(|place| place > 0),
            drill: place("drill", &Drill::NAMES)?.map(|place| Drill::ALL[place]),
            hands: hands.collect::<Option<_>>().ok_or(ReadError::key(HANDS))?,
        })
    }
}
