//! Takes out of a bound wasm module, and out of its glue, what a browser never uses.
//!
//! Every step knows the forms that today's compiler, linker and binder write. On any other form it gives
//! up with [`Unknown`], and the caller ships the module as it was bound.

mod glue;
mod order;
mod panics;
mod relocations;
mod sections;
mod statics;
mod unknown;

pub use sections::{Names, without_notes};
pub use unknown::Unknown;

use relocations::Relocations;
use walrus::Module;
use wasmparser::{Validator, WasmFeatures};

type Result<T> = std::result::Result<T, Unknown>;

/// The linker is to say which numbers are addresses, and to start function pointers at a number
/// that code seldom has other uses for.
pub const LINK_FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "-Clink-arg=--table-base=3000"];

/// Later features, such as threads and exceptions, bring ways to reach code and data that the sweep
/// does not follow.
const KNOWN_FEATURES: WasmFeatures = WasmFeatures::WASM2;

#[derive(Debug)]
pub struct Shrunk {
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// The module and its glue, smaller and with the same behaviour, except that a panic has no message.
///
/// `linked` is the module as the linker wrote it, with [`LINK_FLAGS`], and `bound` is what the binder made of
/// that. After an error, `bound` is half changed and of no use.
pub fn shrink(linked: &[u8], bound: &mut Module, glue: &str, names: Names) -> Result<Shrunk> {
    panics::trap_at_once(bound)?;
    statics::sweep(bound, &Relocations::read(linked)?)?;
    walrus::passes::gc::run(bound);
    let glue = glue::shrink(bound, glue)?;
    let mut wasm = without_notes(&bound.emit_wasm(), names)?;
    if names == Names::Drop {
        wasm = order::like_by_like(&wasm)?;
    }
    Validator::new_with_features(KNOWN_FEATURES).validate_all(&wasm).map_err(|error| {
        Unknown::new(format!("the result is not valid WebAssembly 2.0: {error}"))
    })?;
    Ok(Shrunk { wasm, glue })
}
