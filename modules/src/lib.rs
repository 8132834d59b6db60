//! The wasm modules, which `build/` compiles, binds and shrinks from the crates under `islands/`.

pub struct Module {
    /// Its crate's folder under `islands/`.
    pub name: &'static str,
    pub wasm: &'static [u8],
    /// The script that gives the wasm its imports. It defines `wasm_bindgen`.
    pub glue: &'static str,
}

/// Empty under `PARLOUR_SKIP_WASM`.
pub const ALL: &[Module] = &include!(concat!(env!("OUT_DIR"), "/modules.rs"));
