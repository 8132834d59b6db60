//! Binds a linked module to JavaScript, and shrinks both.

use crate::Result;
use crate::settings::Settings;
use shrink::{Names, Shrunk};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use wasm_bindgen_cli_support::{Bindgen, Output};

/// What a finished module depends on besides its wasm: this code, and the versions of its tools.
const RECIPE: [&str; 3] = ["modules/build", "modules/shrink/src", "Cargo.lock"];

pub struct Bound {
    pub name: String,
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// The finished module: the one in the cache, if that was made from the same bytes in the same way.
pub fn bind(settings: &Settings, name: &str, linked: &[u8]) -> Result<Bound> {
    let [wasm, glue, warning, stamp] = ["bound.wasm", "bound.js", "bound.warning", "bound.stamp"]
        .map(|file| settings.cache().join(name).join(file));
    let inputs = fingerprint(settings, linked)?;
    if !fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs) {
        fs::write(&stamp, "")?;
        let made = make(settings, name, linked)?;
        fs::write(&wasm, made.wasm)?;
        fs::write(&glue, made.glue)?;
        fs::write(&warning, made.warning)?;
        fs::write(&stamp, inputs)?;
    }
    fs::read_to_string(warning)?.lines().for_each(|line| println!("cargo::warning={line}"));
    Ok(Bound { name: name.to_owned(), wasm: fs::read(wasm)?, glue: fs::read_to_string(glue)? })
}

struct Made {
    wasm: Vec<u8>,
    glue: String,
    /// Why it could not be shrunk, or empty.
    warning: String,
}

fn make(settings: &Settings, name: &str, linked: &[u8]) -> Result<Made> {
    let names = if settings.names || settings.debug { Names::Keep } else { Names::Drop };
    let mut warning = String::new();
    if !settings.debug {
        let mut bound = run_binder(name, linked)?;
        let glue = bound.js().to_owned();
        match shrink::shrink(linked, bound.wasm_mut(), &glue, names) {
            Ok(Shrunk { wasm, glue }) => return Ok(Made { wasm, glue, warning }),
            Err(unknown) => warning = format!("the {name} module is not shrunk, as {unknown}"),
        }
    }
    let mut bound = run_binder(name, linked)?;
    let wasm = shrink::without_notes(&bound.wasm_mut().emit_wasm(), names)?;
    Ok(Made { wasm, glue: bound.js().to_owned(), warning })
}

fn run_binder(name: &str, linked: &[u8]) -> Result<Output> {
    let mut binder = Bindgen::new();
    binder.input_bytes(&name.replace('-', "_"), linked.to_vec()).no_modules(true)?;
    binder.typescript(false).omit_default_module_path(true).remove_producers_section(true);
    Ok(binder.generate_output()?)
}

fn fingerprint(settings: &Settings, linked: &[u8]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (linked, settings.names).hash(&mut hasher);
    for path in RECIPE {
        hash_files(&settings.root.join(path), &mut hasher)?;
    }
    Ok(hasher.finish().to_string())
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut paths: Vec<_> = fs::read_dir(path)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().try_for_each(|path| hash_files(path, hasher))
}
