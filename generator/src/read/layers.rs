//! Laying an owner's files over the built-in ones.

use super::languages::{self, STRINGS};
use super::{Folder, Settings, releases};
use crate::problem::{Problem, Remarks};
use crate::{embedded, paths};

/// Gives the content every built-in file that the site needs and the owner has not made their own.
pub fn underlay(folder: &mut Folder, settings: &Settings, remarks: &mut Remarks) {
    for &(path, today) in embedded::CONTENT {
        let (top, within) = path.split_once('/').unwrap_or_default();
        let is_wanted = match embedded::languages().any(|code| code == top) {
            true => within != STRINGS && settings.languages.iter().any(|code| code == top),
            false => path != "site.toml",
        };
        // A file that is far larger than the built-in one is no copy of it, and need not be read.
        let own = folder.files.get(path);
        let alike =
            own.filter(|own| own.held().is_some() || own.length() <= 4 * today.len() as u64);
        match alike.and_then(|own| own.read().ok()).as_deref() {
            _ if !is_wanted => {}
            Some(own) if releases::same(own, today) => {}
            Some(own) if releases::is_unedited(path, own) => folder.borrow(path, today),
            Some(own) if releases::is_behind(path, own) => remarks.behind.push(Problem::new(
                &folder.name(path),
                "this is an edited copy of an earlier release's file, and the built-in one has changed since",
            )),
            Some(_) => {}
            None if own.is_some() || has_page(folder, settings, path) => {}
            None => folder.borrow(path, today),
        }
    }
    for code in &settings.languages {
        let nearest = languages::built_in(code);
        for game in &settings.games {
            let path = format!("{code}/{game}.md");
            if !has_page(folder, settings, &path)
                && let Some(rules) =
                    embedded::content(&format!("{}/{game}.md", nearest.unwrap_or("en")))
            {
                let cause = "this file is missing, so these rules are shown in English";
                remarks
                    .warnings
                    .extend(nearest.is_none().then(|| Problem::new(&folder.name(&path), cause)));
                folder.borrow(&path, rules);
            }
        }
    }
}

/// Whether the owner has this page under any name: with another ending or, for the first language, at the
/// top of the content.
fn has_page(folder: &Folder, settings: &Settings, path: &str) -> bool {
    let has = |stem: &str| {
        let near = folder.files.range(stem.to_owned()..).map(|file| file.0);
        near.take_while(|file| file.starts_with(stem))
            .any(|file| paths::markdown_stem(file) == Some(stem))
    };
    paths::markdown_stem(path).is_some_and(|stem| {
        let at_top = stem.split_once('/').filter(|parts| parts.0 == settings.languages[0]);
        has(stem) || at_top.is_some_and(|parts| has(parts.1))
    })
}
