//! What a link to the trainer asks for.

use super::drill::Drill;
use crate::strategy::Soft17;
use rules::{Pairs, ReadError};

/// What a link leaves out stays as the player last had it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub rule: Option<Soft17>,
    pub drill: Option<Drill>,
}

impl Request {
    pub fn read(link: &Pairs) -> Result<Self, ReadError> {
        let place =
            |key, names: &[&str]| link.get(key).map(|_| link.choice(key, names)).transpose();
        Ok(Self {
            rule: place("soft17", &Soft17::NAMES)?.map(|place| Soft17::ALL[place]),
            drill: place("drill", &Drill::NAMES)?.map(|place| Drill::ALL[place]),
        })
    }
}
