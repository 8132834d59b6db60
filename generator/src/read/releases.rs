//! Telling an owner's own work from their copy of what some release's `init` wrote.
//!
//! `released.txt` has a line for each file and each string of the built-in content: its name, and then a
//! digest of each form that it has had in a release. `parlour digests` prints the list with today's added.

use super::text::decode;
use crate::digest::digest;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

static RELEASED: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../../released.txt").lines().filter_map(|line| line.split_once(' ')).collect()
});

/// The same however an editor or Git has saved the file.
pub fn file_digest(bytes: &[u8]) -> String {
    decode(bytes, "").map_or_else(|_| digest(bytes), |text| digest(text.trim_end().as_bytes()))
}

/// Whether a release had a file of this path, or a string named `section.key`.
pub fn had(name: &str) -> bool {
    RELEASED.contains_key(name)
}

pub fn had_section(title: &str) -> bool {
    RELEASED.keys().any(|name| name.split_once('.').is_some_and(|parts| parts.0 == title))
}

/// Whether a release had it in the form of which this is the digest.
pub fn had_as(name: &str, digest: &str) -> bool {
    RELEASED.get(name).is_some_and(|digests| digests.contains(digest))
}

/// The list with further names and digests.
pub fn list_with(more: impl Iterator<Item = (String, String)>) -> String {
    let digests = |(name, digests): (&&str, &&str)| {
        ((*name).to_owned(), digests.split(' ').map(str::to_owned).collect())
    };
    let mut list: BTreeMap<String, BTreeSet<String>> = RELEASED.iter().map(digests).collect();
    for (name, digest) in more {
        list.entry(name).or_default().insert(digest);
    }
    let line = |(name, digests)| format!("{name} {}", Vec::from_iter(digests).join(" "));
    list.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
