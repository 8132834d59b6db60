//! Paths within the site, always with `/`, and the relative addresses between them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_');

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

pub fn decode(address: &str) -> String {
    composed(&percent_decode_str(address).decode_utf8_lossy())
}

/// Some systems store `ä` as two characters. Names are compared and published with it as one.
pub fn composed(name: &str) -> String {
    // Nothing below the combining accents ever changes.
    let is_composed = name.is_ascii()
        || is_nfc_quick(name.chars().filter(|&c| c >= '\u{300}')) == IsNormalized::Yes;
    if is_composed { name.to_owned() } else { name.nfc().collect() }
}

/// The way from a file up to the top of the site.
pub fn up(from: &str) -> String {
    "../".repeat(from.matches('/').count())
}

/// The address of `to` as written in the file `from`.
pub fn relative(from: &str, to: &str) -> String {
    let (mut from, mut to) = (from, to);
    while let (Some(a), Some(b)) = (from.split_once('/'), to.split_once('/'))
        && a.0 == b.0
    {
        (from, to) = (a.1, b.1);
    }
    up(from) + &encode(to)
}

/// Where `path` leads from the file `from`. It starts with `../` if it leaves the top.
pub fn join(from: &str, path: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// An address taken apart. Each part but the path keeps its `?` or `#`.
pub struct Address<'a> {
    pub path: &'a str,
    pub query: &'a str,
    pub fragment: &'a str,
}

impl<'a> Address<'a> {
    /// `None` for an address with a scheme or a host, which is not the site's to check.
    pub fn internal(address: &'a str) -> Option<Self> {
        let (rest, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        let external = path.starts_with("//")
            || path.split('/').next().is_some_and(|first| first.contains(':'));
        (!external).then_some(Self { path, query, fragment })
    }
}

/// The path without its ending, if it is a Markdown file's.
pub fn markdown_stem(path: &str) -> Option<&str> {
    let (stem, ending) = path.rsplit_once('.')?;
    ["md", "markdown"].iter().any(|known| known.eq_ignore_ascii_case(ending)).then_some(stem)
}

/// A title made of a file's name, or for an index its folder's: `opening-hours.md` is "Opening hours".
pub fn title(path: &str) -> String {
    let mut names = path.rsplit_once('.').map_or(path, |parts| parts.0).rsplit('/');
    let name =
        names.next().filter(|&name| name != "index").or_else(|| names.next()).unwrap_or("index");
    let words = match name.contains(char::is_alphabetic) {
        true => name.replace(['-', '_'], " "),
        false => name.to_owned(),
    };
    let mut letters = words.trim().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_address_leads_back_to_its_target() {
        let files =
            ["index.html", "pig/rules.html", "fi/pig/play.html", "fi/täring 1.png", "a/a/a.html"];
        for from in files {
            for to in files {
                assert_eq!(join(from, &decode(&relative(from, to))), to);
            }
        }
        assert_eq!(relative("fi/pig/play.html", "fi/täring 1.png"), "../t%C3%A4ring%201.png");
        assert_eq!(join("en/pig.md", "../../dice/pig-1.svg"), "../dice/pig-1.svg");
    }
}
