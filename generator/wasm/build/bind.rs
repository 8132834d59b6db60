//! Binds a linked module to JavaScript, and shrinks both.

use crate::Result;
use crate::settings::Settings;
use base64::prelude::*;
use flate2::{Compression, write::DeflateEncoder};
use shrink::{Names, Shrunk};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::{Bindgen, Output};

/// What a finished module depends on besides its wasm: this code, and the versions of its tools.
const RECIPE: [&str; 3] = ["modules/build", "modules/shrink/src", "Cargo.lock"];

/// A finished module's files: its wasm and its script for a disk, each also deflated, and its glue.
pub const FILES: [&str; 5] = ["bound.wasm", "wasm.deflate", "disk.js", "disk.deflate", "bound.js"];

pub struct Bound {
    pub name: String,
    /// Where its [`FILES`] are.
    pub folder: PathBuf,
}

/// The finished module: the one in the cache, if that was made from the same bytes in the same way.
pub fn bind(settings: &Settings, name: &str, linked: &[u8]) -> Result<Bound> {
    let folder = settings.cache().join(name);
    let [warning, stamp] = ["bound.warning", "bound.stamp"].map(|file| folder.join(file));
    let inputs = fingerprint(settings, linked)?;
    if !fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs) {
        fs::write(&stamp, "")?;
        let made = make(settings, name, linked)?;
        let disk =
            format!("document.currentScript.wasm=\"{}\"", BASE64_STANDARD.encode(&made.wasm));
        let disk = disk.as_bytes();
        // The wasm is weighed by this for offline play, and the default level would overstate it.
        let wasm = deflate(&made.wasm, Compression::best())?;
        let contents = [
            &made.wasm,
            &wasm,
            disk,
            &deflate(disk, Compression::default())?,
            made.glue.as_bytes(),
        ];
        FILES
            .iter()
            .zip(contents)
            .try_for_each(|(file, bytes)| fs::write(folder.join(file), bytes))?;
        fs::write(&warning, made.warning)?;
        fs::write(&stamp, inputs)?;
    }
    fs::read_to_string(warning)?.lines().for_each(|line| println!("cargo::warning={line}"));
    Ok(Bound { name: name.to_owned(), folder })
}

fn deflate(bytes: &[u8], level: Compression) -> std::io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    encoder.finish()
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
