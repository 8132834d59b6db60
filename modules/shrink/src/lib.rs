//! Takes out of a bound module what a browser never uses.

mod glue;
mod panics;
mod relocations;
mod statics;

use relocations::Relocations;
use walrus::Module;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Shrunk {
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// Profilers and stack traces need the functions' names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Keep,
    Drop,
}

/// The linker is to say which numbers are addresses, and to start function pointers at a number
/// that code seldom has other uses for.
pub const LINK_FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "-Clink-arg=--table-base=3000"];

/// The module's bytes and its glue, smaller and with the same behaviour. `linked` is the module as the
/// linker wrote it, with [`LINK_FLAGS`].
pub fn shrink(linked: &[u8], module: &mut Module, glue: &str, names: Names) -> Result<Shrunk> {
    panics::trap_at_once(module);
    statics::sweep(module, &Relocations::read(linked)?)?;
    walrus::passes::gc::run(module);
    let glue = glue::shrink(module, glue);
    let wasm = module.emit_wasm();
    Ok(Shrunk {
        wasm: if names == Names::Keep { wasm } else { without_custom_sections(&wasm)? },
        glue,
    })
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
