//! Who has a seat, and what they are called until they give a name.

use crate::word;
use crate::words::side_name;
use play::{COMPUTER, FRIEND};
use rules::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    /// One of two people at this screen.
    Person(Side),
    /// The one person who plays the computer.
    Alone,
    Computer,
    /// The person who invites a friend, and must tell them a name.
    Inviter,
    /// They can give their own name, so it may be left blank.
    Friend,
}

impl Player {
    /// Who has each seat, by the values of the fields for who you play and who starts.
    pub fn both(against: &str, starts: &str) -> [Self; 2] {
        let [here, away] = match against {
            COMPUTER => [Self::Alone, Self::Computer],
            FRIEND => [Self::Inviter, Self::Friend],
            _ => return Side::BOTH.map(Self::Person),
        };
        if starts == "1" { [away, here] } else { [here, away] }
    }

    /// What stands in the field until a name is given.
    pub fn unnamed(self) -> String {
        match self {
            Self::Person(side) => side_name(side),
            Self::Alone => word("you"),
            _ => String::new(),
        }
    }
}
