//! Finding the content's languages, and reading their strings.

use super::settings::Tags;
use super::strings::Beneath;
use super::{Folder, Settings, Strings, releases, text};
use crate::problem::{Problem, Problems, Remarks};
use crate::{embedded, paths};
use rayon::prelude::*;

pub const STRINGS: &str = "strings.toml";

pub struct Language {
    pub code: String,
    /// Its folder in the site: empty for the first language, else like `fi/`.
    pub prefix: String,
    pub strings: Strings,
}

/// The folder in the site of the language at this place.
pub fn prefix(settings: &Settings, language: usize) -> String {
    if language == 0 { String::new() } else { format!("{}/", settings.languages[language]) }
}

/// The built-in language that is this one, or of which this is a variety.
pub fn built_in(code: &str) -> Option<&'static str> {
    embedded::languages().find(|&known| code.split('-').next() == Some(known))
}

/// A folder that has all of a release's strings has chosen its languages by the folders that it keeps.
/// Any other gets the built-in ones too.
pub fn find(folder: &Folder, games: &[&str]) -> Result<Tags, Problems> {
    let tops = folder.files.keys().filter_map(|path| path.split_once('/'));
    let mut own: Vec<&str> =
        tops.clone().filter(|parts| parts.1 == STRINGS).map(|parts| parts.0).collect();
    if let Some(code) = own.iter().find(|code| !is_language_tag(code)) {
        let cause = "a language's folder must be named by its tag, such as `sv` or `pt-BR`";
        return Err(Problem::new(&folder.name(code), cause).into());
    }
    let is_whole = has_whole_strings(folder, &own)?;
    // A translation that was begun with the rules would be published as a plain folder. Three letters
    // may well be a word, such as `faq`.
    for (code, file) in tops {
        let page = paths::markdown_stem(file).unwrap_or_default();
        let is_language = is_language_tag(code) && code.find('-').unwrap_or(code.len()) == 2;
        let begun = is_language && games.contains(&page) || (code, page) == ("en", "index");
        if begun && !own.contains(&code) {
            if built_in(code).is_none() {
                let cause = "this file is missing; copy another language's and translate it";
                return Err(Problem::new(&folder.name(&format!("{code}/{STRINGS}")), cause).into());
            }
            own.push(code);
        }
    }
    let in_order = |codes: &[&str]| {
        let mut codes: Vec<String> = codes.iter().map(|&code| code.to_owned()).collect();
        codes.sort_by_key(|code| (code != "en", format!("{code}/")));
        codes.dedup();
        codes
    };
    let known = in_order(&[own.clone(), embedded::languages().collect()].concat());
    Ok(Tags { usual: if is_whole { in_order(&own) } else { known.clone() }, known })
}

fn has_whole_strings(folder: &Folder, codes: &[&str]) -> Result<bool, Problems> {
    let mut wholes = released("en")?;
    wholes.push(today("en")?);
    Ok(codes.iter().any(|code| {
        // A file that cannot be read is reported if its language is published.
        let text = folder.text(&format!("{code}/{STRINGS}")).ok().flatten();
        let own = text.and_then(|text| Strings::parse(&text, "").ok());
        own.is_some_and(|own| wholes.iter().any(|whole| own.has_all_of(whole)))
    }))
}

fn parse_built_in(bytes: &[u8], code: &str) -> Result<Strings, Problems> {
    let name = format!("{code}/{STRINGS} (built in)");
    Strings::parse(&text::decode(bytes, &name)?, &name)
}

fn today(code: &str) -> Result<Strings, Problems> {
    parse_built_in(embedded::content(&format!("{code}/{STRINGS}")).unwrap_or_default(), code)
}

fn released(code: &str) -> Result<Vec<Strings>, Problems> {
    let path = format!("{code}/{STRINGS}");
    releases::copies(&path).map(|bytes| parse_built_in(bytes, code)).collect()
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

pub fn read(
    folder: &Folder,
    settings: &Settings,
    remarks: &mut Remarks,
) -> Result<Vec<Language>, Problems> {
    let english = today("en")?;
    let language = |(place, code): (usize, &String)| {
        let (path, base) = (format!("{code}/{STRINGS}"), built_in(code).unwrap_or("en"));
        let (text, name) = (folder.text(&path)?.unwrap_or_default(), folder.name(&path));
        let beneath = Beneath {
            english: &english,
            today: &today(base)?,
            released: &if text.is_empty() { Vec::new() } else { released(base)? },
            is_same_language: built_in(code).is_some(),
            is_outdated: releases::is_behind(&format!("{base}/{STRINGS}"), text.as_bytes()),
        };
        let (strings, remarks) = Strings::parse(&text, &name)?.lay_over(&beneath, &name)?;
        let prefix = prefix(settings, place);
        Ok::<_, Problems>((Language { code: code.clone(), prefix, strings }, remarks))
    };
    let read: Vec<_> = settings.languages.par_iter().enumerate().map(language).collect();
    let (mut problems, mut languages) = (Problems::default(), Vec::new());
    for (language, more) in read.into_iter().filter_map(|language| problems.keep(language)) {
        languages.push(language);
        remarks.warnings.extend(more.warnings);
        remarks.behind.extend(more.behind);
    }
    problems.or(languages)
}
