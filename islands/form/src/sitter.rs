//! Who has a seat, and what they are called until they give a name.

use kit::word;
use kit::words::side_name;
use rules::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sitter {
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

impl Sitter {
    /// What stands in the field until a name is given.
    pub fn unnamed(self) -> String {
        match self {
            Self::Person(side) => side_name(side),
            Self::Alone => word("you"),
            _ => String::new(),
        }
    }
}
