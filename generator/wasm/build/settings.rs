//! What is to be built, where and how.

use crate::Result;
use crate::table::{self, Recipe};
use std::env;
use std::path::{Path, PathBuf};

pub struct Settings {
    /// The workspace.
    pub root: PathBuf,
    /// The outer cargo's target directory. One cache there serves build, test and clippy.
    pub target: PathBuf,
    pub out: PathBuf,
    pub modules: Vec<Recipe>,
    pub skip: bool,
    /// Modules keep their functions' names.
    pub names: bool,
    /// Modules have debug assertions, and are not optimised.
    pub debug: bool,
}

impl Settings {
    pub fn read() -> Result<Self> {
        let folder =
            |name| env::var_os(name).map(PathBuf::from).ok_or(format!("{name} is not set"));
        let (package, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
        let root = package.ancestors().nth(2).ok_or("this crate is outside its workspace")?;
        // `out` is <target>/<profile>/build/<package>/out.
        let target = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target directory")?;
        let table = root.join("islands/modules.toml");
        [&table, &root.join("Cargo.lock"), &root.join("Cargo.toml")]
            .into_iter()
            .for_each(|file| watch(file));
        Ok(Self {
            modules: table::read(&table)?,
            root: root.to_owned(),
            target: target.to_owned(),
            out,
            skip: is_set("PARLOUR_SKIP_WASM"),
            names: is_set("PARLOUR_WASM_NAMES"),
            debug: is_set("PARLOUR_DEBUG_WASM"),
        })
    }

    /// Its name in the workspace's manifest.
    pub fn profile(&self) -> &'static str {
        if self.debug { "wasm-debug" } else { "wasm" }
    }

    /// The nested cargo's target directory.
    pub fn nested_target(&self) -> PathBuf {
        self.target.join("wasm")
    }

    /// Where the linked and the finished modules are kept.
    pub fn cache(&self) -> PathBuf {
        self.nested_target().join("modules").join(self.profile())
    }
}

/// Has cargo run this script again when the file changes.
pub fn watch(file: &Path) {
    println!("cargo::rerun-if-changed={}", file.display());
}

fn is_set(setting: &str) -> bool {
    println!("cargo::rerun-if-env-changed={setting}");
    env::var_os(setting).is_some()
}
