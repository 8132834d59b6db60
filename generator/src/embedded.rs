//! What the build scripts put into the binary.

use crate::problem::Problem;
use wasm::Module;

/// Each file's path within its folder, and its bytes.
pub type Files = &'static [(&'static str, &'static [u8])];

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// The module of an island, or else the one with this name.
pub fn module(name: &str) -> Result<&'static Module, Problem> {
    let is_it = |module: &&Module| {
        module.islands.contains(&name) || module.islands.is_empty() && module.name == name
    };
    let cause =
        format!("no module has `{name}`; list it here, and build without PARLOUR_SKIP_WASM");
    wasm::ALL.iter().find(is_it).ok_or_else(|| Problem::new("islands/modules.toml", cause))
}

pub fn content(path: &str) -> Option<&'static [u8]> {
    CONTENT.iter().find(|file| file.0 == path).map(|file| file.1)
}

/// The tags of the built-in languages.
pub fn languages() -> impl Iterator<Item = &'static str> {
    CONTENT.iter().filter_map(|file| file.0.strip_suffix("/strings.toml"))
}
