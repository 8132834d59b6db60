//! Takes out of a bound module what a browser never uses.

use crate::Result;
use std::collections::HashSet;
use walrus::ir::{Instr, InstrLocId, InstrSeq, Unreachable, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, Function, FunctionId, Module};

/// With `panic = "abort"` and nowhere to print, these only format a message and then trap.
const PANICS: [&str; 13] = [
    "core::unicode::printable::",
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
    blank_locations(module);
    walrus::passes::gc::run(module);
    let glue = without_dead_code(&shorten_names(module, glue));
    let wasm = module.emit_wasm();
    // Profilers and stack traces need the functions' names.
    let named = std::env::var_os("PARLOUR_WASM_NAMES").is_some();
    Ok((if named { wasm } else { without_custom_sections(&wasm)? }, glue))
}

/// A function's name without the crate hashes that the compiler puts in brackets.
fn plain(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

/// Replaces each call of a panic, and the work of gathering its arguments, with a trap.
fn trap_at_once(module: &mut Module) {
    let is_panic = |function: &&Function| {
        let name = plain(function.name.as_deref().unwrap_or(""));
        // Only panics print with `Debug`.
        PANICS.iter().any(|panic| name.starts_with(panic))
            || name.contains(" as core::fmt::Debug>")
            || name.contains("core::fmt::builders::")
    };
    let mut traps = Traps(module.funcs.iter().filter(is_panic).map(Function::id).collect());
    for (id, function) in module.funcs.iter_local_mut() {
        if traps.0.contains(&id) {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
        let entry = function.entry_block();
        dfs_pre_order_mut(&mut traps, function, entry);
    }
}

struct Traps(HashSet<FunctionId>);

impl VisitorMut for Traps {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let code = &mut sequence.instrs;
        let Some(call) = code
            .iter()
            .position(|(step, _)| matches!(step, Instr::Call(call) if self.0.contains(&call.func)))
        else {
            return;
        };
        // None of these can jump or call, so the trap is certain from the first of them on.
        let straight = |step: &Instr| {
            use Instr::{Binop, Const, Load, LocalGet, LocalSet, LocalTee, Store, Unop};
            matches!(
                step,
                Binop(_)
                    | Const(_)
                    | Load(_)
                    | LocalGet(_)
                    | LocalSet(_)
                    | LocalTee(_)
                    | Store(_)
                    | Unop(_)
            )
        };
        code.truncate(
            code[..call].iter().rposition(|(step, _)| !straight(step)).map_or(0, |last| last + 1),
        );
        code.push((Unreachable {}.into(), InstrLocId::default()));
    }
}

/// Zeroes the source locations that only panics read: records of a file's address, its length, a line
/// and a column, and the file names themselves.
fn blank_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    let start = |data: &walrus::Data| match data.kind {
        DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } => {
            Some(start as usize)
        }
        _ => None,
    };
    let placed: Vec<_> =
        segments.into_iter().filter_map(|id| Some((id, start(module.data.get(id))?))).collect();
    let mut memory = Vec::new();
    for &(id, start) in &placed {
        let bytes = &module.data.get(id).value;
        memory.resize(memory.len().max(start + bytes.len()), 0);
        memory[start..][..bytes.len()].copy_from_slice(bytes);
    }
    let word = |at: usize| {
        memory[at..at + 4].iter().rev().fold(0, |word, &byte| word << 8 | usize::from(byte))
    };
    let is_file = |name: &[u8]| {
        name.ends_with(b".rs\0") && name[..name.len() - 1].iter().all(u8::is_ascii_graphic)
    };
    let locations = (0..memory.len().saturating_sub(15)).step_by(4).filter_map(|at| {
        let file = word(at)..word(at) + word(at + 4) + 1;
        is_file(memory.get(file.clone()).filter(|name| name.len() < 300)?)
            .then_some([at..at + 16, file])
    });
    for range in locations.flatten().collect::<Vec<_>>() {
        memory[range].fill(0);
    }
    for (id, start) in placed {
        let bytes = &mut module.data.get_mut(id).value;
        let length = bytes.len();
        bytes.copy_from_slice(&memory[start..][..length]);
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

/// Drops the imports that the module no longer has, which are those that kept their long names, and the
/// binder's own loader. What is left is written more briefly.
fn without_dead_code(glue: &str) -> String {
    let dead = ["__wbg_", "async function __wbg_", "if (typeof document", "if (!('encodeInto'"];
    let prints = glue.lines().any(|line| line.contains("debugString(arg"))
        && !glue.contains("__wbindgen_debug_string");
    let opened =
        |line: &str| line.matches('{').count() as isize - line.matches('}').count() as isize;
    let (mut kept, mut lines) = (String::new(), glue.lines());
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        let unused = dead.iter().any(|start| code.starts_with(start))
            || !prints && code.starts_with("function debugString");
        if unused && code.ends_with('{') {
            let mut depth = opened(line);
            lines.find(|line| {
                depth += opened(line);
                depth == 0
            });
        } else {
            kept.extend([line, "\n"]);
        }
    }
    let kept = kept.replace("Object.assign(__wbg_init,", "Object.assign({},");
    let helpers = [
        "getCachedStringFromWasm0",
        "getDataViewMemory0",
        "getUint8ArrayMemory0",
        "addToExternrefTable0",
        "passStringToWasm0",
        "WASM_VECTOR_LEN",
        "handleError",
        "isLikeNone",
    ];
    let short = (b'A'..).zip(helpers).fold(kept, |glue, (letter, name)| {
        glue.replace(name, &format!("${}_", char::from(letter)))
    });
    short.replace(": function(", "(").replace(" = ", "=").replace(", ", ",")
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
