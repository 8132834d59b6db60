//! Finds the ids and the addresses in HTML. Built pages are regular, and an owner's tags are few,
//! so this reads tags and attributes and builds no tree.

use memchr::{memchr, memmem};

pub enum Found<'a> {
    Id(&'a str),
    Address(&'a str),
    /// The address of something that the page loads.
    Source(&'a str),
}

/// Calls `found` with each id and address, as written, and the offset of its tag.
pub fn scan<'a>(html: &'a str, mut found: impl FnMut(usize, Found<'a>)) {
    let bytes = html.as_bytes();
    let skip_to = |from: usize, end: &[u8]| {
        memmem::find(&bytes[from..], end).map_or(bytes.len(), |at| from + at)
    };
    let mut at = 0;
    while let Some(open) = memchr(b'<', &bytes[at..]).map(|offset| at + offset) {
        at = open + 1;
        if html[at..].starts_with("!--") {
            at = skip_to(at, b"-->");
        } else if bytes.get(at).is_some_and(u8::is_ascii_alphabetic) {
            let tag = word(&html[at..]);
            let rest = attributes(&html[at + tag.len()..], |name, value| {
                let is = |wanted: &str| name.eq_ignore_ascii_case(wanted);
                if is("id") || is("name") && tag == "a" {
                    found(open, Found::Id(value));
                } else if is("href") {
                    found(open, Found::Address(value));
                } else if is("src") || is("poster") {
                    found(open, Found::Source(value));
                }
            });
            at = html.len() - rest.len();
            if matches!(tag, "script" | "style" | "textarea") {
                at = skip_to(at, b"</");
            }
        }
    }
}

fn word(text: &str) -> &str {
    let end =
        text.bytes().position(|byte| matches!(byte, b'>' | b'=') || byte.is_ascii_whitespace());
    &text[..end.unwrap_or(text.len())]
}

/// Reads attributes up to the end of the tag, and returns what follows.
fn attributes<'a>(mut rest: &'a str, mut each: impl FnMut(&'a str, &'a str)) -> &'a str {
    loop {
        rest = rest.trim_ascii_start();
        if rest.is_empty() || rest.starts_with('>') {
            return rest;
        }
        let name = word(rest);
        rest = rest[name.len()..].trim_ascii_start();
        if let Some(after) = rest.strip_prefix('=').map(str::trim_ascii_start) {
            let value;
            (value, rest) = match after.chars().next() {
                Some(quote @ ('"' | '\'')) => {
                    after[1..].split_once(quote).unwrap_or((&after[1..], ""))
                }
                _ => after.split_at(after.find([' ', '\t', '\n', '>']).unwrap_or(after.len())),
            };
            each(name, value);
        }
    }
}

pub fn unescape(value: &str) -> String {
    value.replace("&#x27;", "'").replace("&quot;", "\"").replace("&amp;", "&")
}
