//! What is kept between visits. `docs/formats.md` describes each stored value.

pub mod ledger;
pub mod pending;
mod shelf;
pub mod storage;

pub use shelf::Shelf;

use rules::{Fault, Pairs, text};

/// The version of every stored value. A change to any of them raises it, with a migration.
pub const VERSION: u32 = 1;

/// A save is a link and then some: the moves taken back, and notes.
pub(crate) const LONGEST_SAVE: usize = 4 * Pairs::LIMIT;

/// Wraps pairs for storage: the version first, and last a mark that shows the value to be whole.
pub fn wrap(pairs: &Pairs) -> String {
    text!["v=", VERSION, "&", pairs.text(), "&end=1"]
}

/// What a game's own save holds, for pages that do not carry its rules.
pub fn save_of(game: &str) -> Option<Pairs> {
    unwrap(&storage::get(&storage::key(game, "save"))?, LONGEST_SAVE).ok()
}

pub fn unwrap(text: &str, limit: usize) -> Result<Pairs, Fault> {
    let (version, rest) =
        text.strip_prefix("v=").and_then(|rest| rest.split_once('&')).ok_or(Fault::CutShort)?;
    match rules::whole::<u32>(version) {
        Some(VERSION) => {
            Pairs::parse_within(rest.strip_suffix("&end=1").ok_or(Fault::CutShort)?, limit)
        }
        Some(later) if later > VERSION => Err(Fault::Newer),
        _ => Err(Fault::key("v")),
    }
}
