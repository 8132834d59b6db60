//! A row of pegs, and the key pegs that one row earns against another.

use crate::parse_digits;
use serde::{Deserialize, Serialize};

pub const MOST_PEGS: usize = 8;
pub(crate) const MOST_COLOURS: usize = 16;

/// One to eight pegs, each a colour from 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pegs: [u8; MOST_PEGS],
    len: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feedback {
    /// Right colour, right place.
    pub red: u8,
    /// Right colour, wrong place.
    pub white: u8,
}

impl Code {
    pub fn new(colours: &[u8]) -> Option<Self> {
        let mut pegs = [0; MOST_PEGS];
        pegs.get_mut(..colours.len())?.copy_from_slice(colours);
        let known = colours.iter().all(|&c| (1..=MOST_COLOURS).contains(&c.into()));
        let len = colours.len() as u8;
        (known && len > 0).then_some(Self { pegs, len })
    }

    pub fn pegs(&self) -> &[u8] {
        &self.pegs[..self.len.into()]
    }

    /// The same whichever of the two is the secret.
    pub fn feedback(&self, other: &Self) -> Feedback {
        let mut unmatched = [0_u8; MOST_COLOURS + 1];
        for &colour in self.pegs() {
            unmatched[usize::from(colour)] += 1;
        }
        let (mut red, mut shared) = (0, 0);
        for (&mine, &theirs) in self.pegs().iter().zip(other.pegs()) {
            red += u8::from(mine == theirs);
            let left = &mut unmatched[usize::from(theirs)];
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        let white = shared - red;
        Feedback { red, white }
    }

    /// Two digits a peg: `01020304`.
    pub fn digits(&self) -> String {
        let digits = self.pegs().iter().flat_map(|peg| [peg / 10, peg % 10]);
        digits.map(|digit| char::from(b'0' + digit)).collect()
    }

    pub fn from_digits(digits: &str) -> Option<Self> {
        let peg =
            |at: usize| parse_digits::<u32>(digits.get(at..at + 2)?).map(|colour| colour as u8);
        let pegs: Option<Vec<u8>> = (0..digits.len()).step_by(2).map(peg).collect();
        Self::new(&pegs?)
    }
}
