//! The files of the wasm modules that a site needs.

use crate::problem::Problem;
use crate::read::Content;
use crate::site::{File, Offline, Site};
use crate::{digest, embedded};
use kit::listing::Listing;
use rayon::prelude::*;
use std::collections::BTreeMap;
use wasm::{Module, Prepared};

const DISK: &str = include_str!("../../../scripts/disk.js");
const START: &str = include_str!("../../../scripts/start.js");
const LOADER: &str = include_str!("../../../scripts/loader.js");
const THINKER: &str = include_str!("../../../scripts/thinker.js");
const WORKER: &str = include_str!("../../../scripts/engine.js");
const RELAY: &str = include_str!("../../../scripts/relay.js");

/// The module that seals a live game's letters.
pub const SEAL: &str = "seal";
/// The island of a live diagram.
pub const DIAGRAM: &str = "diagram";

#[derive(Clone)]
pub struct ModulePaths {
    pub script: String,
    pub wasm: String,
    /// The wasm as a script, for pages opened from a disk, which cannot fetch.
    pub fallback: String,
}

/// Adds each module that has an island or an engine of the published games. Returns their paths, by those names.
pub fn publish(
    content: &Content,
    site: &mut Site,
) -> Result<BTreeMap<String, ModulePaths>, Problem> {
    let names =
        content.games().flat_map(names).chain(["records", "games", DIAGRAM].map(str::to_owned));
    let modules = names.map(|name| Ok((embedded::module(&name)?, name)));
    let modules: Vec<(&Module, String)> = modules.collect::<Result<_, Problem>>()?;
    let distinct: BTreeMap<&str, &Module> = modules.iter().map(|it| (it.0.name, it.0)).collect();
    let made: Vec<_> =
        distinct.into_par_iter().map(|(name, module)| (name, files(module))).collect();
    let mut paths = BTreeMap::new();
    for (name, files) in made {
        let [script, wasm, fallback] = files.each_ref().map(|file| file.0.clone());
        paths.insert(name, ModulePaths { script, wasm, fallback });
        site.files.extend(files);
    }
    Ok(modules.into_iter().map(|(module, name)| (name, paths[module.name].clone())).collect())
}

/// A game's islands, its engine, and what a live game needs.
fn names(game: &Listing) -> impl Iterator<Item = String> {
    let form = (!game.fields.is_empty()).then(|| format!("{}-form", game.slug));
    let scoreboard = (!game.scoreboards.is_empty()).then_some("scoreboard");
    let others = game.pages.iter().map(|page| page.name).chain([game.slug]);
    let seal = game.with_friends.then_some(SEAL);
    others.chain(scoreboard).chain(seal).chain(game.engine).map(str::to_owned).chain(form)
}

/// In the order of [`ModulePaths`].
fn files(module: &Module) -> [(String, File); 3] {
    let is_seal = module.name == SEAL;
    let scripts: &[&str] = match module.islands {
        [] if is_seal => &[DISK, START, RELAY],
        [] => &[WORKER],
        [DIAGRAM] => &[DISK, START],
        _ => &[DISK, THINKER, START, LOADER],
    };
    // The relay's script joins a page that has a module already, and is of no use offline.
    let (offline, [open, close]) = if is_seal {
        (Offline::Nobody, ["(()=>{", "})();"])
    } else {
        (Offline::Everyone, ["", ""])
    };
    let script = super::minify(&[open, module.glue, &scripts.concat(), close].concat());
    let file = |stem: &str, ending: &str, Prepared { bytes, deflated, sha256 }, offline| {
        let file = File { deflated: Some(deflated), ..File::new(bytes, offline) };
        (digest::path_with(stem, &digest::short(sha256), ending), file)
    };
    let stem = format!("assets/{}", module.name);
    let disk_stem = format!("{stem}-disk");
    let fallback = if scripts == [WORKER] {
        // A worker started from a disk cannot load a script, so its source comes along.
        let source =
            format!("document.currentScript.source={};", serde_json::Value::from(&*script));
        let whole = [source.as_bytes(), module.disk.bytes].concat();
        File::new(whole, Offline::Nobody).named(&disk_stem, "js")
    } else {
        file(&disk_stem, "js", module.disk, Offline::Nobody)
    };
    let mut wasm = file(&stem, "wasm", module.wasm, offline.clone());
    wasm.1.stand_in = Some(fallback.0.clone());
    [File::new(script, offline).named(&stem, "js"), wasm, fallback]
}
