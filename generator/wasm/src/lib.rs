//! The wasm modules, which `build/` compiles, binds and shrinks from the crates under `islands/`.

pub struct Module {
    /// Its crate's folder under `islands/`.
    pub name: &'static str,
    pub wasm: Packed,
    /// The wasm as a script, for pages opened from a disk, which cannot fetch.
    pub disk: Packed,
    /// The script that gives the wasm its imports. It defines `wasm_bindgen`.
    pub glue: &'static str,
}

/// A file, and the same as a deflate stream. Compressing the modules would be most of a small site's build.
#[derive(Clone, Copy)]
pub struct Packed {
    pub bytes: &'static [u8],
    pub deflated: &'static [u8],
}

/// Empty under `PARLOUR_SKIP_WASM`.
pub const ALL: &[Module] = &include!(concat!(env!("OUT_DIR"), "/modules.rs"));
