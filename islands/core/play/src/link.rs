//! A link's fragment as it comes out of a chat or a mail.

use crate::store::{MORE_SEATS, SEATS};
use percent_encoding::percent_decode_str;
use rules::{Pairs, ReadError};

/// The first key of a link made here: the length of all that follows it.
const LENGTH: &str = "len";
/// What a sentence may leave stuck to a link's end.
const PUNCTUATION: &str = ".,;:!?)]}>\"'*`’”“»«…。）、，！？ \u{a0}\u{200b}\u{200e}\r\n";
/// What follows an ampersand that was escaped for HTML.
const ESCAPES: [&str; 4] = ["amp", "#38", "#038", "#x26"];

/// The fragment of a link that can tell whether it was cut short.
pub fn sealed(pairs: &Pairs) -> String {
    let text = pairs.text();
    format!("{LENGTH}={}&{text}", text.len())
}

/// Reads a fragment, undoing what was done to it on the way.
pub fn read(fragment: &str) -> Result<Pairs, ReadError> {
    read_within(fragment, Pairs::LIMIT)
}

/// [`read`], for a fragment of up to `limit` bytes.
pub fn read_within(fragment: &str, limit: usize) -> Result<Pairs, ReadError> {
    if fragment.len() > limit {
        return Err(ReadError::TooLong);
    }
    let parse = |text: &str| Pairs::parse_within(text, limit).map(trimmed);
    let text = unescaped(&unwrapped(fragment));
    let is_sealed = text
        .strip_prefix(LENGTH)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['=', '%']));
    if !is_sealed {
        return parse(&text);
    }
    let (length, rest) = text.split_once('&').ok_or(ReadError::CutShort)?;
    let Some(length) = rules::parse_digits::<usize>(&length[LENGTH.len() + 1..]) else {
        return parse(&text);
    };
    // The length also tells whether its per cent signs were encoded once more.
    let readings = [rest.to_owned(), replaced(rest, "%25", "%")].map(|text| {
        let pairs = parse(&text);
        (pairs.as_ref().map_or(0, |pairs| pairs.text().len()), text.len(), pairs)
    });
    if let Some((.., whole)) = readings.iter().find(|reading| reading.0 == length) {
        return whole.clone();
    }
    let [(_, _, pairs), (read, raw, decoded)] = readings;
    // A longer one has been added to by hand.
    let cut = if decoded.is_ok() { read < length } else { raw < length };
    if cut { Err(ReadError::CutShort) } else { pairs }
}

/// A fragment that was encoded whole has no `=` left.
fn unwrapped(fragment: &str) -> String {
    let mut text = fragment.to_owned();
    for _ in 0..3 {
        match String::from_utf8(percent_decode_str(&text).collect()) {
            Ok(decoded) if !text.contains('=') => text = decoded,
            _ => break,
        }
    }
    if text.contains('=') { text } else { fragment.to_owned() }
}

fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    for mut pair in text.split('&') {
        while let Some(rest) = ESCAPES.iter().find_map(|escape| {
            let rest = pair.strip_prefix(escape)?;
            [";", "%3B", "%3b"].iter().find_map(|end| rest.strip_prefix(end))
        }) {
            pair = rest;
        }
        plain.extend([pair, "&"]);
    }
    plain.pop();
    plain
}

fn replaced(mut text: &str, old: &str, new: &str) -> String {
    let mut result = String::new();
    while let Some(next) = text.chars().next() {
        let (piece, skip) = if text.starts_with(old) {
            (new, old.len())
        } else {
            (&text[..next.len_utf8()], next.len_utf8())
        };
        result.push_str(piece);
        text = &text[skip..];
    }
    result
}

/// Without punctuation after the last value. A name may end in it, and keeps it.
fn trimmed(pairs: Pairs) -> Pairs {
    let (mut kept, last) = (Pairs::default(), pairs.iter().count());
    let trim = |text| str::trim_end_matches(text, |c| PUNCTUATION.chars().any(|mark| mark == c));
    for (place, (key, value)) in (1..).zip(pairs.iter()) {
        match () {
            () if place < last || SEATS.contains(&key) || MORE_SEATS.contains(&key) => {
                kept.push(key, value)
            }
            () if value.is_empty() => kept.push(trim(key), value),
            () => kept.push(key, trim(value)),
        }
    }
    kept
}
