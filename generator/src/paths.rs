//! Paths within the site, always with `/`, and the relative addresses between them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The home page of a language, and the index of a folder.
pub const HOME: &str = "index.html";
pub const NOT_FOUND: &str = "404.html";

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

pub fn has_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.')
        .is_some_and(|parts| endings.iter().any(|it| it.eq_ignore_ascii_case(parts.1)))
}

pub fn is_html(path: &str) -> bool {
    has_ending(path, &["html", "htm", "xhtml"])
}

/// The path without its ending, if it is a Markdown file's.
pub fn markdown_stem(path: &str) -> Option<&str> {
    path.rsplit_once('.').filter(|_| has_ending(path, &["md", "markdown"])).map(|parts| parts.0)
}

/// The same for a page's address, in which Hugo's and Zola's `_index` is `index`.
pub fn page_stem(path: &str) -> Option<String> {
    let stem = markdown_stem(path)?;
    Some(match stem.strip_suffix("_index") {
        Some(folder) if folder.is_empty() || folder.ends_with('/') => format!("{folder}index"),
        _ => stem.to_owned(),
    })
}

/// The folder that holds a file or a folder: empty, or ending in `/`.
pub fn parent(path: &str) -> &str {
    &path[..path.trim_end_matches('/').rfind('/').map_or(0, |slash| slash + 1)]
}

/// The index of a folder, which has no slash at its end and is empty for the top.
pub fn index_of(folder: &str) -> String {
    join("", &format!("{folder}/{HOME}"))
}

/// A page's path as a host that drops `.html` has it.
pub fn without_html(path: &str) -> &str {
    let folder = path.strip_suffix(HOME).filter(|&folder| folder == parent(path));
    folder.or(path.strip_suffix(".html")).unwrap_or(path)
}

/// A language, then perhaps a script, then perhaps a region: the tags that every browser's `Intl` takes.
pub fn is_language_tag(tag: &str) -> bool {
    let letters = |part: &&str, lengths: &[usize]| {
        lengths.contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic())
    };
    let mut parts = tag.split('-').peekable();
    let language = parts.next_if(|part| letters(part, &[2, 3])).is_some();
    parts.next_if(|part| letters(part, &[4]));
    parts.next_if(|part| {
        letters(part, &[2]) || part.len() == 3 && part.bytes().all(|b| b.is_ascii_digit())
    });
    language && parts.next().is_none()
}

/// A page's own name, or for an index its folder's, after the date that it may begin with: those two.
pub fn date_and_name(path: &str) -> (Option<&str>, &str) {
    let mut names = path.rsplit_once('.').map_or(path, |parts| parts.0).rsplit('/');
    let name = names.next().filter(|name| !["index", "_index"].contains(name));
    let name = name.or_else(|| names.next()).unwrap_or("index");
    let (date, rest) =
        name.split_at(name.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(name.len()));
    let parts: Vec<usize> = date.split('-').take(3).map(str::len).collect();
    match parts[..] {
        [4, month @ 1..=2, day @ 1..=2]
            if rest.is_empty() || name[6 + month + day..].starts_with(['-', '_', ' ']) =>
        {
            let (date, title) = name.split_at(6 + month + day);
            (Some(date), if title.is_empty() { name } else { title })
        }
        _ => (None, name),
    }
}

/// A title made of that name: `opening-hours.md` is "Opening hours".
pub fn title(path: &str) -> String {
    let (_, name) = date_and_name(path);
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
