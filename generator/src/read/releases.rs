//! Telling an owner's own work from their copy of what an earlier release wrote.

use super::text::decode;
use crate::embedded;
use std::collections::BTreeSet;

/// A file as each release wrote it.
pub fn copies(path: &str) -> impl Iterator<Item = &'static [u8]> {
    embedded::RELEASED.iter().filter_map(move |files| embedded::find(files, path))
}

/// Whether two files are the same, however an editor or Git has saved them.
pub fn same(one: &[u8], other: &[u8]) -> bool {
    one == other
        || matches!((decode(one, ""), decode(other, "")), (Ok(one), Ok(other)) if one.trim_end() == other.trim_end())
}

pub fn is_unedited(path: &str, own: &[u8]) -> bool {
    copies(path).any(|released| same(own, released))
}

/// Whether a file was made from a release's: it keeps at least half of that one's lines, and has more
/// in common with it than with today's.
pub fn is_behind(path: &str, own: &[u8]) -> bool {
    let lines = |bytes: &[u8]| -> BTreeSet<String> {
        let text = decode(bytes, "").unwrap_or_default();
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    };
    let (own, today) = (lines(own), lines(embedded::content(path).unwrap_or_default()));
    let distance = |other: &BTreeSet<String>| own.symmetric_difference(other).count();
    copies(path).map(lines).any(|released| {
        2 * own.intersection(&released).count() >= released.len()
            && distance(&released) < distance(&today)
    })
}
