//! Finding the content's languages, and reading their strings.

use super::{Folder, Settings, Strings, text};
use crate::problem::{Problem, Problems};
use crate::{embedded, paths};
use rayon::prelude::*;

pub const STRINGS: &str = "strings.toml";

pub struct Language {
    pub code: String,
    /// Its folder in the site: empty for the first language, else like `fi/`.
    pub prefix: String,
    pub strings: Strings,
}

/// The folders that hold interface strings, English first.
pub fn codes<'a>(folder: &'a Folder, games: &[&str]) -> Result<Vec<&'a str>, Problem> {
    let codes = folder
        .files
        .keys()
        .filter_map(|path| path.split_once('/').filter(|parts| parts.1 == STRINGS));
    let mut codes: Vec<&str> = codes.map(|parts| parts.0).collect();
    codes.sort_by_key(|&code| code != "en");
    if let Some(code) = codes.iter().find(|code| !is_language_tag(code)) {
        return Err(Problem::new(
            &folder.name(code),
            "a language's folder must be named by its tag, such as `sv` or `pt-BR`",
        ));
    }
    // English pages without their strings would otherwise be published as a plain folder.
    if codes.is_empty() || codes[0] != "en" && folder.files.contains_key("en/index.md") {
        return Err(Problem::new(
            &folder.name("en/strings.toml"),
            "this file is missing; `parlour init` writes the default",
        ));
    }
    // So would a translation that was begun with the rules. Three letters may well be a word, such as `faq`.
    let begun = folder.files.keys().find_map(|path| {
        let (code, page) = paths::markdown_stem(path)?.split_once('/')?;
        let is_language = is_language_tag(code) && code.split('-').next()?.len() == 2;
        (is_language && games.contains(&page) && !codes.contains(&code)).then_some(code)
    });
    match begun {
        Some(code) => Err(Problem::new(
            &folder.name(&format!("{code}/{STRINGS}")),
            "this file is missing; copy another language's and translate it",
        )),
        None => Ok(codes),
    }
}

/// A language, then perhaps a script, then perhaps a region: the tags that every browser's `Intl` takes.
fn is_language_tag(tag: &str) -> bool {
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

pub fn read(folder: &Folder, settings: &Settings) -> Result<Vec<Language>, Problems> {
    let english = embedded::content("en/strings.toml").unwrap_or_default();
    let reference =
        Strings::parse(&text::decode(english, "the built-in strings")?, "the built-in strings")?;
    let language = |(place, code): (usize, &String)| {
        let path = format!("{code}/{STRINGS}");
        let (text, name) = (folder.text(&path)?.unwrap_or_default(), folder.name(&path));
        let strings = Strings::parse(&text, &name)?.check(&reference, &name)?;
        let prefix = if place == 0 { String::new() } else { format!("{code}/") };
        Ok::<_, Problems>(Language { code: code.clone(), prefix, strings })
    };
    let read: Vec<_> = settings.languages.par_iter().enumerate().map(language).collect();
    let mut problems = Problems::default();
    let languages = read.into_iter().filter_map(|language| problems.keep(language)).collect();
    problems.or(languages)
}
