//! The keys of stored values, and the wrapping that shows a value's version and that it is whole.

use rules::{Pairs, ReadError};

pub const PREFIX: &str = "parlour.";
/// What stands in the key of a value that was set aside.
pub const UNREADABLE: &str = ".unreadable.";

/// The version of most values. A release removes what it cannot parse under the
/// keys that it knows, so a new format takes a new key as well as a new version.
pub const VERSION: u32 = 2;
/// The version of a game that has one of [`VARIANTS`]. A tab that knows only [`VERSION`] would play it by
/// the plain rules and save it so, but it leaves a later version alone.
const VARIED: u32 = 3;
/// Settings that change a game's rules, and that a game by the plain rules does not have.
pub(crate) const VARIANTS: [&str; 3] = ["rule", "opening", "position"];
/// The version of a study, and the key that its value begins with.
pub const STUDY_VERSION: u32 = 4;
pub const STUDY: &str = "study";
/// The version of a game that has a clock, a relay or more seats, which a tab of an earlier release must leave alone too.
const TOGETHER: u32 = 5;
/// The settings that make it such a game.
pub(crate) const TOGETHER_KEYS: [&str; 4] = ["minutes", "key", "players", "starter"];
/// The version of a game that has one of [`LATER_CHOICES`], which an earlier release would take for a damaged one.
const LATEST: u32 = 6;
const LATER_CHOICES: [(&str, &str); 2] = [("level", "6"), ("rules", "shoe")];
/// The version of the ledgers, and of the two save slots that are still taken in.
pub const FIRST: u32 = 1;

/// The most bytes in one value.
pub const LONGEST: usize = 4_000_000;

/// The last moment that a browser can show as a date.
pub const END_OF_TIME: u64 = 8_640_000_000_000_000;

/// `parlour.<owner>.<name>`
pub fn key(owner: &str, name: &str) -> String {
    [PREFIX, owner, ".", name].concat()
}

pub fn wrap(pairs: &Pairs) -> String {
    wrap_as(pairs, VERSION)
}

pub(crate) fn wrap_game(pairs: &Pairs) -> String {
    let has = |key: &&str| pairs.get(key).is_some();
    // Before version 5, only games with no `opponent` were played with a friend.
    let version = match () {
        () if LATER_CHOICES.iter().any(|&(key, value)| pairs.get(key) == Some(value)) => LATEST,
        () if TOGETHER_KEYS.iter().any(has) || ["friend", "opponent"].iter().all(has) => TOGETHER,
        () if VARIANTS.iter().any(has) => VARIED,
        () => VERSION,
    };
    wrap_as(pairs, version)
}

/// The latest version in which this release can read a value.
pub(crate) fn known_version(text: &str) -> u32 {
    let is_variant =
        |pair: &str| pair.split_once('=').is_some_and(|pair| VARIANTS.contains(&pair.0));
    match version(text) {
        Some(VARIED) if text.split('&').any(is_variant) => VARIED,
        Some(STUDY_VERSION) if split(text).is_some_and(|it| it.1.starts_with(STUDY)) => {
            STUDY_VERSION
        }
        Some(version @ (TOGETHER | LATEST)) if text.split('&').any(|it| it.starts_with("id=")) => {
            version
        }
        _ => VERSION,
    }
}

pub fn wrap_as(pairs: &Pairs, version: u32) -> String {
    format!("v={version}&{}&end=1", pairs.text())
}

fn split(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix("v=")?.split_once('&')
}

fn version(text: &str) -> Option<u32> {
    rules::parse_digits(split(text)?.0)
}

/// Whether a later release wrote it.
pub fn is_newer(text: &str) -> bool {
    version(text) > Some(known_version(text))
}

/// The pairs of a value whose key holds this `version`.
pub fn unwrap(text: &str, version: u32) -> Result<Pairs, ReadError> {
    let (found, rest) = split(text).ok_or(ReadError::CutShort)?;
    match rules::parse_digits::<u32>(found) {
        Some(found) if found == version => {
            Pairs::parse_within(rest.strip_suffix("&end=1").ok_or(ReadError::CutShort)?, LONGEST)
        }
        Some(found) if found > version => Err(ReadError::Newer),
        _ => Err(ReadError::key("v")),
    }
}

/// Some letters that stand for a text. Stored ids are made with it, so it never changes.
pub fn digest(text: &str, letters: u32) -> String {
    let mixed = rules::mix(text);
    (0..letters).map(|place| char::from(b'a' + (mixed / 26_u64.pow(place) % 26) as u8)).collect()
}

/// Whether a text can name a game in a key, a link and a selector.
pub fn is_id(text: &str) -> bool {
    let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    (1..=64).contains(&text.len()) && text.bytes().all(plain)
}

/// Any text as an id.
pub(crate) fn as_id(text: &str) -> String {
    if is_id(text) { text.to_owned() } else { digest(text, 12) }
}
