//! What the build scripts put into the binary.

use crate::problem::Problem;
use modules::Module;

/// Each file's path within its folder, and its bytes.
pub type Files = &'static [(&'static str, &'static [u8])];

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn module(name: &str) -> Result<&'static Module, Problem> {
    let missing = || {
        Problem::new(
            "parlour",
            format!("this binary has no `{name}` module; build it without PARLOUR_SKIP_WASM"),
        )
    };
    modules::ALL.iter().find(|module| module.name == name).ok_or_else(missing)
}

pub fn find(files: Files, path: &str) -> Option<&'static [u8]> {
    files.iter().find(|file| file.0 == path).map(|file| file.1)
}

pub fn content(path: &str) -> Option<&'static [u8]> {
    find(CONTENT, path)
}

/// The tags of the built-in languages.
pub fn languages() -> impl Iterator<Item = &'static str> {
    CONTENT.iter().filter_map(|file| file.0.strip_suffix("/strings.toml"))
}
