//! The wasm modules, which `build/` compiles and binds as `islands/modules.toml` lists them.

pub struct Module {
    pub name: &'static str,
    /// None, if it is an engine or a script's library.
    pub islands: &'static [&'static str],
    pub wasm: Prepared,
    /// The wasm as a script, for pages opened from a disk, which cannot fetch.
    pub disk: Prepared,
    /// The script that gives the wasm its imports. It defines `wasm_bindgen`.
    pub glue: &'static str,
}

/// A file with its deflate stream and its hash. Working those out would be most of a small site's build.
#[derive(Clone, Copy)]
pub struct Prepared {
    pub bytes: &'static [u8],
    pub deflated: &'static [u8],
    pub sha256: &'static [u8],
}

/// Empty under `PARLOUR_SKIP_WASM`.
pub const ALL: &[Module] = &include!(concat!(env!("OUT_DIR"), "/modules.rs"));
