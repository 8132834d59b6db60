//! The files that are published as they are: the dice, the icons and an owner's own.

use crate::body::Body;
use crate::origin::Origin;
use crate::paths;
use crate::read::{Content, Place};
use crate::site::{File, Offline, Site};
use rayon::prelude::*;
use std::collections::BTreeSet;

const DICE: &str = "dice/";
/// An owner's HTML above this size is not searched for dice.
const LARGEST_SEARCHED: u64 = 2_000_000;

fn copy(body: &Body, source: String, offline: Offline) -> File {
    File { origin: Origin::of(source), ..File::new(body.clone(), offline) }
}

pub fn own(content: &Content) -> impl Iterator<Item = (String, File)> {
    content.places.iter().filter_map(|(source, place)| match place {
        Place::Published { path } if paths::markdown_stem(source).is_none() => {
            let (body, name) = (&content.folder.files[source], content.folder.name(source));
            Some((path.clone(), copy(body, name, Offline::AsRead)))
        }
        _ => None,
    })
}

/// The dice of a game that is not published are left out, unless the rest of the `site` shows them.
pub fn dice(content: &Content, site: &Site) -> Vec<(String, File)> {
    let rolled: BTreeSet<&String> = content.games().flat_map(|game| &game.pictures).collect();
    let all = content.listings.iter().flat_map(|game| &game.pictures);
    let spare: Vec<&String> = all.filter(|name| !rolled.contains(name)).collect();
    let shown = if spare.is_empty() { BTreeSet::new() } else { shown(site, &spare) };
    let published = content.dice.files.iter();
    let published = published.filter(|(name, _)| !spare.contains(name) || shown.contains(name));
    let file = |(name, body): (&String, &Body)| {
        let offline = if rolled.contains(name) { Offline::Everyone } else { Offline::AsRead };
        (format!("{DICE}{name}"), copy(body, content.dice.name(name), offline))
    };
    published.map(file).collect()
}

/// Those of the `dice` that a page or a stylesheet names.
fn shown<'a>(site: &Site, dice: &[&'a String]) -> BTreeSet<&'a String> {
    let texts = site.files.par_iter().filter(|(path, file)| {
        [".html", ".htm", ".css"].iter().any(|ending| path.ends_with(ending))
            && (file.body.held().is_some() || file.body.length() <= LARGEST_SEARCHED)
    });
    let named = texts.flat_map_iter(|(_, file)| {
        // A file that cannot be read stops the build when it is copied.
        let text = file.body.read().unwrap_or_default();
        let after = memchr::memmem::find_iter(&text, DICE).map(|at| &text[at + DICE.len()..]);
        let die = |rest: &[u8]| dice.iter().copied().find(|name| rest.starts_with(name.as_bytes()));
        after.filter_map(die).collect::<Vec<_>>()
    });
    named.collect()
}
