//! What any page needs of the world.

use rand::rngs::SmallRng;
use rules::Side;
use std::{error::Error, fmt};

/// Storage is switched off, or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("storage is switched off or full")
    }
}

impl Error for Refused {}

/// Something that the player should know about what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    SetAside,
    /// A later release has stored something, so this page is out of date.
    Newer,
}

/// Storage, the clock, chance, and the reader's language.
pub trait Device {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
    /// The stored keys that start with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
    fn tell(&self, notice: Notice);

    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The local date, as `YYYY-MM-DD`.
    fn today(&self) -> String;
    /// A generator with a fresh seed.
    fn rng(&self) -> SmallRng;

    /// How many characters a reader sees.
    fn characters(&self, text: &str) -> usize;
    /// The text with its accents composed.
    fn composed(&self, text: &str) -> String;
    /// What a side is called where nobody has given a name.
    fn side_name(&self, side: Side) -> String;
}

/// Twelve random letters.
pub fn fresh_id(device: &dyn Device) -> String {
    let mut rng = device.rng();
    (0..12).map(|_| char::from(b'a' + rules::below(&mut rng, 26) as u8)).collect()
}
