//! Compiles and binds each crate under `islands/` that has a browser entry.

use crate::{Result, shrink, toolchain};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

/// Leaves `<name>.wasm` and `<name>.js` in `out` for each module, and returns the names.
pub fn build(root: &Path, cache: &Path, out: &Path) -> Result<Vec<String>> {
    let rustc = toolchain::find(cache)?;
    let target = cache.join("wasm");
    let names = modules(root)?;
    for name in &names {
        compile(root, &target, &rustc, name)?;
        let compiled = target
            .join(toolchain::TARGET)
            .join("wasm")
            .join(name.replace('-', "_"))
            .with_extension("wasm");
        let mut bindgen = Bindgen::new();
        bindgen
            .input_path(&compiled)
            .no_modules(true)?
            .typescript(false)
            .omit_default_module_path(true);
        let mut bound = bindgen.remove_producers_section(true).generate_output()?;
        let glue = bound.js().to_owned();
        let (wasm, glue) = shrink::shrink(&fs::read(compiled)?, bound.wasm_mut(), &glue)?;
        fs::write(out.join(format!("{name}.wasm")), wasm)?;
        fs::write(out.join(format!("{name}.js")), glue)?;
    }
    Ok(names)
}

/// The folders whose manifest has a `[package.metadata.module]` table.
fn modules(root: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join("islands"))? {
        let entry = entry?;
        let manifest = fs::read_to_string(entry.path().join("Cargo.toml")).unwrap_or_default();
        if manifest.contains("[package.metadata.module]") {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}

fn compile(root: &Path, target: &Path, rustc: &Path, name: &str) -> Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("CARGO is not set")?);
    cargo.current_dir(root).args([
        "rustc",
        "--quiet",
        "--locked",
        "--lib",
        "--crate-type=cdylib",
        "--profile=wasm",
    ]);
    cargo
        .arg(format!("--package=parlour-{name}"))
        .arg("--target")
        .arg(toolchain::TARGET)
        .arg("--target-dir")
        .arg(target)
        .arg("--")
        .args(shrink::LINK_FLAGS);
    // The host's flags and clippy must not reach this build, nor this machine's paths the wasm.
    let home =
        env::var_os("CARGO_HOME").map(Into::into).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let hidden =
        home.iter().flat_map(|home| fs::read_dir(home.join("registry/src"))).flatten().flatten();
    let hidden =
        home.iter().cloned().chain([root.to_owned()]).chain(hidden.map(|registry| registry.path()));
    let flags: Vec<String> =
        hidden.map(|path| format!("--remap-path-prefix={}=", path.display())).collect();
    cargo
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env("RUSTC", rustc)
        .env("CARGO_BUILD_BUILD_DIR", target);
    for leak in ["RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "RUSTFLAGS", "CARGO_BUILD_TARGET"] {
        cargo.env_remove(leak);
    }
    match cargo.stdout(Stdio::null()).status()?.success() {
        true => Ok(()),
        false => Err(format!(
            "islands/{name} does not compile for {}; see the output below",
            toolchain::TARGET
        )
        .into()),
    }
}
