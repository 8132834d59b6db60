//! The one reader of text files: whatever an editor saved becomes UTF-8 with `\n`.

use crate::problem::{Problem, line_of};

pub fn decode(bytes: &[u8], name: &str) -> Result<String, Problem> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<u16>>()).ok();
        text.filter(|_| odd.is_empty())
            .ok_or_else(|| Problem::new(name, "this UTF-16 file is damaged; save it as UTF-8"))
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            let line = line_of(bytes, error.valid_up_to());
            Problem::at(name, line, "this is not UTF-8, and looks like Windows-1252 or a similar encoding; save it as UTF-8")
        })?,
    };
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

/// The text of the file that a message names, for quoting.
pub fn source(name: &str) -> Option<String> {
    decode(&std::fs::read(name).ok()?, name).ok()
}
