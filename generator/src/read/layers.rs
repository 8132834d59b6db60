//! Laying an owner's files over the built-in ones.

use super::languages::{self, STRINGS};
use super::releases::{self, file_digest};
use super::settings::{SETTINGS, Settings};
use super::sources::{DICE, Sources};
use crate::problem::{Problem, Problems, Remarks};
use crate::{embedded, paths};

/// Gives the content every built-in file that the site needs and the owner has not made their own.
pub fn underlay(sources: &mut Sources, settings: &Settings, remarks: &mut Remarks) {
    for &(path, today) in embedded::CONTENT {
        let (top, within) = path.split_once('/').unwrap_or_default();
        let is_wanted = match embedded::languages().any(|code| code == top) {
            true => within != STRINGS && settings.languages.iter().any(|code| code == top),
            false => path != SETTINGS,
        };
        // A file that is far larger than the built-in one is no copy of it, and need not be read.
        let own = sources.files.get(path);
        let alike =
            own.filter(|own| own.held().is_some() || own.length() <= 4 * today.len() as u64);
        let bytes = alike.and_then(|own| own.read().ok());
        if bytes.is_some_and(|own| own == today || releases::had_as(path, &file_digest(&own))) {
            sources.files.remove(path);
        }
        if is_wanted && !sources.files.contains_key(path) && !has_page(sources, settings, path) {
            sources.borrow(path, today);
        }
    }
    for code in &settings.languages {
        let nearest = languages::built_in(code);
        for game in &settings.games {
            let path = format!("{code}/{game}.md");
            if !has_page(sources, settings, &path)
                && let Some(rules) =
                    embedded::content(&format!("{}/{game}.md", nearest.unwrap_or("en")))
            {
                let cause = "this file is missing, so these rules are shown in English";
                let warning = Problem::new(&sources.name(&path), cause).warning();
                remarks.problems.extend(nearest.is_none().then_some(warning));
                sources.borrow(&path, rules);
            }
        }
    }
    for &(die, picture) in embedded::DICE {
        if !sources.files.contains_key(&[DICE, die].concat()) {
            sources.borrow(&[DICE, die].concat(), picture);
        }
    }
}

/// Whether the owner has this page under any name: with another ending, as `_index` or, for the first
/// language, at the top of the content.
fn has_page(sources: &Sources, settings: &Settings, path: &str) -> bool {
    let has = |stem: &str| {
        let near = sources.files.range(stem.to_owned()..).map(|file| file.0);
        near.take_while(|file| file.starts_with(stem))
            .any(|file| paths::markdown_stem(file) == Some(stem))
    };
    let has = |stem: &str| has(stem) || has(&stem.replace("index", "_index"));
    paths::markdown_stem(path).is_some_and(|stem| {
        let at_top = stem.split_once('/').filter(|parts| parts.0 == settings.languages[0]);
        has(stem) || at_top.is_some_and(|parts| has(parts.1))
    })
}

/// What `released.txt` should be once this binary's content has been released.
pub fn digests() -> Result<String, Problems> {
    let files = embedded::CONTENT.iter().filter(|file| !file.0.ends_with(".toml"));
    let mut all: Vec<_> =
        files.map(|(path, bytes)| ((*path).to_owned(), file_digest(bytes))).collect();
    for code in embedded::languages() {
        all.extend(languages::built_in_strings(code)?.digests(code));
    }
    Ok(releases::list_with(all.into_iter()))
}
