//! Binds a linked module to JavaScript, and makes its copy for a disk.

use crate::Result;
use crate::settings::Settings;
use base64::prelude::*;
use flate2::{Compression, write::DeflateEncoder};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use wasm_bindgen_cli_support::Bindgen;

/// A finished module's files: its wasm and its script for a disk, each also deflated, and its glue.
pub const FILES: [&str; 5] = ["bound.wasm", "wasm.deflate", "disk.js", "disk.deflate", "bound.js"];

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
    let disk = disk.as_bytes();
    let contents = [&wasm, &deflate(&wasm)?, disk, &deflate(disk)?, bound.js().as_bytes()];
    FILES.iter().zip(contents).try_for_each(|(file, bytes)| fs::write(folder.join(file), bytes))?;
    Ok(fs::write(&stamp, inputs)?)
}

fn deflate(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
