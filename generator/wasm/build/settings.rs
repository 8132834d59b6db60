//! What is to be built, where and how.

use crate::Result;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Settings {
    /// The workspace.
    pub root: PathBuf,
    /// The outer cargo's target directory. One cache there serves build, test and clippy.
    pub target: PathBuf,
    pub out: PathBuf,
    /// The folders under `islands/` that are modules.
    pub modules: Vec<String>,
    pub skip: bool,
    /// Shrunk modules keep their functions' names.
    pub names: bool,
    /// Modules have debug assertions, and are neither optimised whole nor shrunk.
    pub debug: bool,
}

impl Settings {
    pub fn read() -> Result<Self> {
        let folder =
            |name| env::var_os(name).map(PathBuf::from).ok_or(format!("{name} is not set"));
        let (package, out) = (folder("CARGO_MANIFEST_DIR")?, folder("OUT_DIR")?);
        let root = package.parent().ok_or("this crate is outside its workspace")?;
        // `out` is <target>/<profile>/build/<package>/out.
        let target = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target directory")?;
        // A new crate under `islands/` shows in the lock file.
        watch(&root.join("Cargo.lock"));
        watch(&root.join("Cargo.toml"));
        Ok(Self {
            modules: modules(root)?,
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

fn modules(root: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("islands"))? {
        let entry = entry?;
        let path = entry.path().join("Cargo.toml");
        let Ok(manifest) = fs::read_to_string(&path) else { continue };
        watch(&path);
        if manifest.lines().any(|line| line.starts_with("[package.metadata.module]")) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}
