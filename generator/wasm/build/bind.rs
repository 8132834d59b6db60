//! Binds a linked module to JavaScript, and makes its copy for a disk.

use crate::Result;
use crate::settings::Settings;
use base64::prelude::*;
use flate2::{Compression, write::DeflateEncoder};
use sha2::{Digest, Sha256};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

/// A finished module's files: its glue, its wasm and its script for a disk. The last two each have a deflate stream and a hash.
pub const FILES: [&str; 7] = [
    "bound.js",
    "bound.wasm",
    "wasm.deflate",
    "wasm.sha256",
    "disk.js",
    "disk.deflate",
    "disk.sha256",
];

/// Writes those to the module's folder in the cache, unless they were made from the same bytes in the same way.
pub fn bind(settings: &Settings, name: &str, linked: &[u8]) -> Result<()> {
    let (folder, keeps_names) = (settings.cache().join(name), settings.names || settings.debug);
    let mut hasher = DefaultHasher::new();
    let versions = fs::read(settings.root.join("Cargo.lock"))?;
    (linked, keeps_names, include_str!("bind.rs"), versions).hash(&mut hasher);
    let (stamp, inputs) = (folder.join("bound.stamp"), hasher.finish().to_string());
    if fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs) {
        return Ok(());
    }
    fs::write(&stamp, "")?;
    let mut binder = Bindgen::new();
    binder.input_bytes(&name.replace('-', "_"), linked.to_vec()).no_modules(true)?;
    binder.typescript(false).omit_default_module_path(true);
    binder.remove_producers_section(true).remove_name_section(!keeps_names);
    let mut bound = binder.generate_output()?;
    let wasm = bound.wasm_mut().emit_wasm();
    let disk = format!("document.currentScript.wasm=\"{}\"", BASE64_STANDARD.encode(&wasm));
    let glue = bound.js().as_bytes().to_vec();
    let contents = [glue].into_iter().chain(prepared(wasm)?).chain(prepared(disk.into_bytes())?);
    FILES.iter().zip(contents).try_for_each(|(file, bytes)| fs::write(folder.join(file), bytes))?;
    Ok(fs::write(&stamp, inputs)?)
}

fn prepared(bytes: Vec<u8>) -> std::io::Result<[Vec<u8>; 3]> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&bytes)?;
    let hash = Sha256::digest(&bytes).to_vec();
    Ok([bytes, encoder.finish()?, hash])
}
