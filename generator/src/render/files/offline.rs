//! The service worker, with the list of what it stores ahead.

use super::head::POLICY;
use super::layout::Scene;
use super::packing::Parcel;
use super::tighten::tighten_script;
use crate::digest::{digest, digest_of};
use crate::paths::{self, HOME};
use crate::problem::Problem;
use crate::site::{Apology, Audience, Site};
use maud::{DOCTYPE, html};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// The most that a visitor downloads unasked, by gzip, for one language.
pub const BUDGET: u64 = 2_000_000;
/// The worker's script by gzip, with room to spare.
const SCRIPT: u64 = 6000;
/// Gzip's own header and trailer, and a line of the worker's list.
const PER_FILE: u64 = 18 + 40;

/// What the worker shows for a page that it cannot get. It gives the addresses their base.
pub fn apology(scene: &Scene) -> Apology {
    let (title, assets, language) =
        (scene.word("site", "not-stored"), scene.assets, scene.language);
    let page = html! {
        (DOCTYPE)
        html lang=(language.code) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width,initial-scale=1";
                title { (title) }
                @for style in [&assets.style].into_iter().chain(&assets.custom) { link rel="stylesheet" href=(style); }
                script src=(assets.script) {}
                link rel="icon" href=(assets.icons.svg);
            }
            body { main { div #not-stored.refusal.lost {
                h1 { (title) }
                p { (scene.word("site", "not-stored-note")) }
                a.button.primary href={ (paths::encode(&language.prefix)) (HOME) } { (scene.word("menu", "home")) }
            } } }
        }
    };
    Apology { language: language.code.clone(), folder: language.prefix.clone(), page: page.0 }
}

/// Marks the files that each language's budget has room for: the games' code and the pages that run it, and
/// then the rest from the smallest up. Returns the paths of the others, largest first.
pub fn choose(site: &Site, parcels: &mut [Parcel]) -> Vec<String> {
    let mut wanted: Vec<_> =
        parcels.iter_mut().filter(|parcel| parcel.file.offline.is_ahead()).collect();
    let is_code = |path: &str| path.ends_with(".wasm") || path.ends_with(".js");
    wanted
        .sort_by_key(|parcel| (!is_code(parcel.path) && !parcel.file.has_island, parcel.weight()));
    let worker =
        SCRIPT + site.apologies.iter().map(|apology| apology.page.len() as u64).sum::<u64>();
    let mut totals: Vec<(&String, u64)> =
        site.languages.iter().map(|code| (code, worker)).collect();
    let mut left_out = Vec::new();
    for parcel in wanted {
        let (weight, language) = (parcel.weight() + PER_FILE, parcel.file.offline.language());
        let needs_it = |total: &&mut (&String, u64)| language.is_none_or(|code| code == total.0);
        parcel.is_stored_ahead =
            totals.iter_mut().filter(needs_it).all(|total| total.1 + weight < BUDGET);
        if parcel.is_stored_ahead {
            totals.iter_mut().filter(needs_it).for_each(|total| total.1 += weight);
        } else {
            left_out.insert(0, parcel.path.to_owned());
        }
    }
    left_out
}

pub fn worker(site: &Site, parcels: &[Parcel]) -> Result<String, Problem> {
    let listed = parcels.iter().filter(|parcel| parcel.is_stored_ahead);
    let files = listed.map(|&Parcel { path, file, .. }| {
        let mark = match file.revision.as_deref().or_else(|| file.hash_in(path)) {
            Some(mark) => mark.to_owned(),
            None => {
                file.body.open().and_then(digest_of).map_err(|error| Problem::new(path, error))?
            }
        };
        let (language, is_page) = (file.offline.language(), u8::from(file.revision.is_some()));
        let mut entry = vec![
            json!(paths::encode(path)),
            json!(mark),
            json!(language.unwrap_or_default()),
            json!(is_page),
        ];
        entry.extend(file.stand_in.as_deref().map(Value::from));
        Ok(Value::from(entry))
    });
    let files: Value = files.collect::<Result<_, Problem>>()?;
    let languages = site.apologies.iter();
    let languages: Value = languages
        .map(|Apology { language, folder, page }| json!([language, folder, page]))
        .collect();
    let script = tighten_script(include_str!("../../scripts/worker.js"));
    // Anyone can read the worker, so it has no name of what is guarded.
    let guarded = site.files.values().filter_map(|file| match &file.audience {
        Audience::Guarded(scope) => {
            Some(digest(paths::without_html(scope).to_lowercase().as_bytes()))
        }
        _ => None,
    });
    let guarded = json!(guarded.collect::<BTreeSet<_>>());
    let rest = format!("files:{files},guarded:{guarded},languages:{languages}}};\n{script}");
    Ok(format!("const BUILD={{version:\"{}\",{rest}", digest(rest.as_bytes())))
}
