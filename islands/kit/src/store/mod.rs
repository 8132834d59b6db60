//! What is kept between visits. `docs/formats.md` describes each stored value.

pub mod ledger;
pub mod storage;

use rules::{Fault, Pairs, text};

/// The version of every stored value. A change to any of them raises it, with a migration.
pub const VERSION: u32 = 1;

/// Wraps pairs for storage: the version first, and last a mark that shows the value to be whole.
pub fn wrap(pairs: &Pairs) -> String {
    text!["v=", VERSION, "&", pairs.text(), "&end=1"]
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
