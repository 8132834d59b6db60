//! Compiles the islands to wasm and embeds them, with the default content and dice, so that the
//! binary needs no toolchain and its markup always matches its wasm.

mod embed;
mod islands;
mod shrink;
mod toolchain;

#[path = "../src/read/litter.rs"]
mod litter;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let package =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").ok_or("CARGO_MANIFEST_DIR is not set")?);
    let root = package.parent().ok_or("the generator is outside its workspace")?;
    for input in ["islands", "content", "dice", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed=../{input}");
    }
    for setting in ["PARLOUR_SKIP_WASM", "PARLOUR_WASM_NAMES"] {
        println!("cargo::rerun-if-env-changed={setting}");
    }
    // `out` is <target>/<profile>/build/<package>/out. One cache above the profile serves build, test and clippy.
    let cache = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target directory")?;
    let modules = match env::var_os("PARLOUR_SKIP_WASM") {
        Some(_) => Vec::new(),
        None => islands::build(root, cache, &out)?,
    };
    Ok(fs::write(out.join("embedded.rs"), embed::source(root, &out, &modules)?)?)
}
