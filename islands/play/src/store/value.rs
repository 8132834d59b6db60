//! The keys of stored values, and the wrapping that shows a value's version and that it is whole.

use rules::{Pairs, ReadError};

pub const PREFIX: &str = "parlour.";
/// What stands in the key of a value that was set aside.
pub const UNREADABLE: &str = ".unreadable.";

/// The version of every stored value. A change to any of them raises it, with a migration.
pub const VERSION: u32 = 1;

/// A save is a link and then some: the moves taken back, and notes.
pub(crate) const LONGEST_SAVE: usize = 4 * Pairs::LIMIT;

/// `parlour.<owner>.<name>`
pub fn key(owner: &str, name: &str) -> String {
    [PREFIX, owner, ".", name].concat()
}

pub fn wrap(pairs: &Pairs) -> String {
    format!("v={VERSION}&{}&end=1", pairs.text())
}

pub fn unwrap(text: &str, limit: usize) -> Result<Pairs, ReadError> {
    let versioned = text.strip_prefix("v=").and_then(|rest| rest.split_once('&'));
    let (version, rest) = versioned.ok_or(ReadError::CutShort)?;
    match rules::whole::<u32>(version) {
        Some(VERSION) => {
            Pairs::parse_within(rest.strip_suffix("&end=1").ok_or(ReadError::CutShort)?, limit)
        }
        Some(later) if later > VERSION => Err(ReadError::Newer),
        _ => Err(ReadError::key("v")),
    }
}
