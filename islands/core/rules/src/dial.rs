//! A whole-number setting, shared by the form's slider and the link's check.

use crate::{Pairs, ReadError};

#[derive(Clone, Copy, Debug)]
pub struct Dial {
    pub key: &'static str,
    pub min: u8,
    pub max: u8,
    pub step: u8,
    pub default: u8,
}

impl Dial {
    pub const fn new(key: &'static str, min: u8, max: u8, default: u8) -> Self {
        Self { key, min, max, step: 1, default }
    }

    pub fn values(self) -> impl Iterator<Item = u8> {
        (self.min..=self.max).step_by(self.step.into())
    }

    pub fn check(self, value: u32) -> Result<u8, ReadError> {
        u8::try_from(value)
            .ok()
            .filter(|v| {
                (self.min..=self.max).contains(v) && (v - self.min).is_multiple_of(self.step)
            })
            .ok_or_else(|| ReadError::key(self.key))
    }

    pub fn read(self, pairs: &Pairs) -> Result<u8, ReadError> {
        self.check(pairs.number(self.key, self.default.into())?)
    }

    pub fn write(self, pairs: &mut Pairs, value: u8) {
        pairs.push_number(self.key, value.into());
    }
}
