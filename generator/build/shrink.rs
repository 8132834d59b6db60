//! Takes out of a bound module what a browser never uses.

use crate::Result;
use walrus::{FunctionKind, Module};

/// With `panic = "abort"` and nowhere to print, these only format a message and then trap.
const PANICS: [&str; 12] = [
    "core::panicking::",
    "std::panicking::",
    "core::result::unwrap_failed",
    "core::option::unwrap_failed",
    "core::option::expect_failed",
    "core::str::slice_error_fail",
    "core::slice::index::slice_index_fail",
    "core::cell::panic_already",
    "std::thread::local::panic_access_error",
    "std::alloc::rust_oom",
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
];

/// The module's bytes and its glue, smaller and with the same behaviour.
pub fn shrink(module: &mut Module, glue: &str) -> Result<(Vec<u8>, String)> {
    trap_at_once(module);
    walrus::passes::gc::run(module);
    let glue = shorten_names(module, glue);
    Ok((without_custom_sections(&module.emit_wasm())?, glue))
}

/// A function's name without the crate hashes that the compiler puts in brackets.
fn plain(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = plain(function.name.as_deref().unwrap_or(""));
        if let FunctionKind::Local(local) = &mut function.kind
            && PANICS.iter().any(|panic| name.starts_with(panic))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// The binder's names end in hashes, which no compression helps with, in both files.
fn shorten_names(module: &mut Module, glue: &str) -> String {
    let mut glue = glue.to_owned();
    let mut names: Vec<&mut String> =
        module.imports.iter_mut().map(|import| &mut import.name).collect();
    names.extend(module.exports.iter_mut().map(|export| &mut export.name));
    names.retain(|name| name.starts_with("__wb") || name.starts_with("wasm_bindgen_"));
    // A name may be the start of a longer one.
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    for (number, name) in names.into_iter().enumerate() {
        let short = format!("${number:x}");
        glue = glue.replace(name.as_str(), &short);
        *name = short;
    }
    glue
}

/// Drops the sections of names and build notes.
fn without_custom_sections(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut kept, mut rest) = (wasm[..8].to_vec(), &wasm[8..]);
    while let [id, after @ ..] = rest {
        let digits = 1 + after
            .iter()
            .position(|byte| byte & 0x80 == 0)
            .ok_or("a wasm section has no length")?;
        let length = after[..digits]
            .iter()
            .rev()
            .fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f));
        let (section, next) = rest.split_at(1 + digits + length);
        if *id != 0 {
            kept.extend(section);
        }
        rest = next;
    }
    Ok(kept)
}
