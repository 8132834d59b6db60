//! Finding the content's languages, and reading their strings.

use super::settings::Settings;
use super::sources::Sources;
use super::strings::{Beneath, Strings};
use super::text;
use crate::embedded;
use crate::paths::{self, is_language_tag};
use crate::problem::{Problem, Problems, Remarks};
use kit::listing::Listing;
use rayon::prelude::*;
use std::collections::BTreeSet;

pub const STRINGS: &str = "strings.toml";

pub struct Language {
    pub code: String,
    /// Its folder in the site: empty for the first language, else like `fi/`.
    pub prefix: String,
    pub strings: Strings,
}

/// The languages, and the scripts, that are written from right to left.
const RIGHT_TO_LEFT: [&str; 18] = [
    "ar", "ckb", "dv", "fa", "he", "ks", "ps", "sd", "syr", "ug", "ur", "yi", "Adlm", "Arab",
    "Hebr", "Nkoo", "Syrc", "Thaa",
];

impl Language {
    /// Its pages' `dir`, unless that is the usual one. A script in its tag decides.
    pub fn direction(&self) -> Option<&'static str> {
        let mut parts = self.code.split('-');
        let telling = parts.clone().find(|part| part.len() == 4).or(parts.next())?;
        RIGHT_TO_LEFT.iter().any(|it| it.eq_ignore_ascii_case(telling)).then_some("rtl")
    }
}

/// The built-in language that is this one, or of which this is a variety.
pub fn built_in(code: &str) -> Option<&'static str> {
    embedded::languages().find(|&known| code.split('-').next() == Some(known))
}

/// The tags of the built-in languages and of each folder that has strings, English first.
pub fn find(sources: &Sources, games: &[Listing]) -> Result<Vec<String>, Problem> {
    let tops = sources.files.keys().filter_map(|path| path.split_once('/'));
    let mut codes: Vec<&str> =
        tops.clone().filter(|parts| parts.1 == STRINGS).map(|parts| parts.0).collect();
    if let Some(code) = codes.iter().find(|code| !is_language_tag(code)) {
        let cause = "a language's folder must be named by its tag, such as `sv` or `pt-BR`";
        return Err(Problem::new(&sources.name(code), cause));
    }
    // A translation that was begun with the rules would be published as a plain folder. Three letters
    // may well be a word, such as `faq`.
    for (code, file) in tops {
        let is_language = is_language_tag(code) && code.find('-').unwrap_or(code.len()) == 2;
        let is_rules = games.iter().any(|game| Some(game.slug) == paths::markdown_stem(file));
        if is_language && is_rules && !codes.contains(&code) {
            if built_in(code).is_none() {
                let cause = "this file is missing; copy another language's and translate it";
                return Err(Problem::new(&sources.name(&format!("{code}/{STRINGS}")), cause));
            }
            codes.push(code);
        }
    }
    let mut codes: Vec<String> = codes.into_iter().map(str::to_owned).collect();
    codes.extend(embedded::languages().map(str::to_owned));
    codes.sort_by_key(|code| (code != "en", format!("{code}/")));
    codes.dedup();
    Ok(codes)
}

pub fn built_in_strings(code: &str) -> Result<Strings, Problems> {
    let path = format!("{code}/{STRINGS}");
    let name = format!("{path} (built in)");
    Strings::parse(&text::decode(embedded::content(&path).unwrap_or_default(), &name)?, &name)
}

/// The sections of strings that only games which are not published would show.
fn unused_sections(games: &[Listing], settings: &Settings) -> BTreeSet<String> {
    let is_published = |game: &&Listing| settings.games.iter().any(|slug| slug == game.slug);
    let used: BTreeSet<String> =
        games.iter().filter(is_published).flat_map(Listing::sections).collect();
    games.iter().flat_map(Listing::sections).filter(|section| !used.contains(section)).collect()
}

pub fn read(
    sources: &Sources,
    settings: &Settings,
    games: &[Listing],
    remarks: &mut Remarks,
) -> Result<Vec<Language>, Problems> {
    let (english, unused) = (built_in_strings("en")?, unused_sections(games, settings));
    let language = |(place, code): (usize, &String)| {
        let (path, base) = (format!("{code}/{STRINGS}"), built_in(code).unwrap_or("en"));
        let (text, name) = (sources.text(&path)?.unwrap_or_default(), sources.name(&path));
        let translated = (base != "en").then(|| built_in_strings(base)).transpose()?;
        let beneath = Beneath {
            english: &english,
            today: translated.as_ref().unwrap_or(&english),
            language: base,
            is_same_language: built_in(code).is_some(),
            unused: &unused,
        };
        let (mut strings, remarks) = Strings::parse(&text, &name)?.lay_over(&beneath, &name)?;
        for game in games.iter().filter(|game| game.drops_details) {
            strings.forget(&format!("{}-about", game.slug), game.details);
        }
        let prefix = settings.prefix(place);
        Ok::<_, Problems>((Language { code: code.clone(), prefix, strings }, remarks))
    };
    let read: Vec<_> = settings.languages.par_iter().enumerate().map(language).collect();
    let (mut problems, mut languages) = (Problems::default(), Vec::new());
    for (language, more) in read.into_iter().filter_map(|language| problems.keep(language)) {
        languages.push(language);
        remarks.problems.extend(more.problems);
        remarks.behind.extend(more.behind);
    }
    problems.or(languages)
}
