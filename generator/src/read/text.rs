//! The one reader of text files: whatever an editor saved becomes UTF-8 with `\n`.

use crate::problem::{Problem, line_of};
use encoding_rs::UTF_8;
use std::borrow::Cow;

pub fn decode(bytes: &[u8], name: &str) -> Result<String, Problem> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    if is_malformed {
        let line = line_of(text.as_bytes(), text.find('\u{fffd}').unwrap_or(0));
        let cause = match encoding == UTF_8 {
            true => "this is not UTF-8, and looks like Windows-1252 or a similar encoding",
            false => "this UTF-16 file is damaged",
        };
        return Err(Problem::at(name, line, format!("{cause}; save it as UTF-8")));
    }
    if text.contains('\0') {
        return Err(Problem::new(
            name,
            "this is binary, or UTF-16 with no byte order mark; save it as UTF-8",
        ));
    }
    let text = text.trim_start_matches('\u{feff}');
    let text =
        if text.contains('\r') { &text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    Ok(crate::paths::composed(text))
}

/// For a file that is published as it is, and only searched: it may be in any encoding.
pub fn loosely(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// The text of the file that a message names, for quoting.
pub fn source(name: &str) -> Option<String> {
    decode(&std::fs::read(name).ok()?, name).ok()
}
