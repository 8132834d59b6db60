//! A player's name.

use crate::device::Device;
use std::{error::Error, fmt};

const LONGEST: usize = 24;
/// No real name of 24 characters comes near this many bytes; a pile of combining marks does.
const MOST_BYTES: usize = 1024;

/// One to 24 user-perceived characters, trimmed, on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Blank,
    TooLong,
}

impl BadName {
    /// The interface string that explains it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Blank => "name-blank",
            Self::TooLong => "name-too-long",
        }
    }
}

impl fmt::Display for BadName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank => f.write_str("the name is blank"),
            Self::TooLong => write!(f, "the name has more than {LONGEST} characters"),
        }
    }
}

impl Error for BadName {}

impl Name {
    pub fn new(text: &str, device: &dyn Device) -> Result<Self, BadName> {
        let one_line: String = text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        let name = one_line.trim();
        if name.chars().all(is_invisible) {
            Err(BadName::Blank)
        } else if name.len() > MOST_BYTES || device.characters(name) > LONGEST {
            Err(BadName::TooLong)
        } else {
            Ok(Self(name.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two names are the same, however their accents are encoded.
    pub fn is_same(&self, other: &Self, device: &dyn Device) -> bool {
        device.composed(&self.0) == device.composed(&other.0)
    }
}

/// A name for use inside a sentence, fenced off if it could turn the words around it right to left.
pub fn isolated(name: &str) -> String {
    let turns = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}');
    if name.chars().any(turns) { ["\u{2068}", name, "\u{2069}"].concat() } else { name.to_owned() }
}

fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
