//! Compiles the crates that the modules are made of, in one nested cargo, so that what they share is compiled once.

use crate::settings::{Settings, watch};
use crate::toolchain::TARGET;
use crate::{Result, progress};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// The file of each library that was compiled for wasm32, by its name in code.
pub type Libraries = BTreeMap<String, PathBuf>;

pub fn compile(settings: &Settings, rustc: &Path) -> Result<Libraries> {
    let mut cargo = cargo(settings, rustc)?.stdout(Stdio::piped()).spawn()?;
    let messages = BufReader::new(cargo.stdout.take().ok_or("cargo has no output")?).lines();
    let mut libraries = Libraries::new();
    for message in messages {
        // A macro may print lines of its own among cargo's.
        let message: Value = serde_json::from_str(&message?).unwrap_or_default();
        if message["reason"] != "compiler-artifact"
            || message["target"]["kind"][0] == "custom-build"
        {
            continue;
        }
        if let (Some(name), Some(false)) =
            (message["target"]["name"].as_str(), message["fresh"].as_bool())
        {
            progress::say("Compiled", &format!("{name}, for the wasm modules"));
        }
        libraries.extend(library(settings, &message));
    }
    if !cargo.wait()?.success() {
        return Err(format!("the islands do not compile for {TARGET}; see the output below").into());
    }
    for name in wanted(settings) {
        watch_sources(
            libraries.get(name).ok_or(format!("no crate has a library named `{name}`"))?,
        )?;
    }
    Ok(libraries)
}

fn wanted(settings: &Settings) -> BTreeSet<&str> {
    settings.modules.iter().flat_map(|module| module.crates()).collect()
}

fn cargo(settings: &Settings, rustc: &Path) -> Result<Command> {
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("CARGO is not set")?);
    cargo
        .current_dir(&settings.root)
        .args(["build", "--quiet", "--locked", "--lib", "--message-format=json-render-diagnostics"])
        .args(["--profile", settings.profile(), "--target", TARGET])
        .args(
            wanted(settings)
                .iter()
                .map(|name| format!("--package=parlour-{}", name.replace('_', "-"))),
        )
        .arg("--target-dir")
        .arg(settings.nested_target())
        .env("CARGO_BUILD_BUILD_DIR", settings.nested_target())
        .env("CARGO_ENCODED_RUSTFLAGS", hidden_paths(&settings.root).join("\x1f"))
        .env("RUSTC", rustc);
    // The host's flags and clippy must not reach this build, and its dependency files need whole paths.
    for leak in [
        "RUSTC_WORKSPACE_WRAPPER",
        "CLIPPY_ARGS",
        "RUSTFLAGS",
        "CARGO_BUILD_TARGET",
        "CARGO_BUILD_DEP_INFO_BASEDIR",
    ] {
        cargo.env_remove(leak);
    }
    Ok(cargo)
}

/// Flags that keep this machine's paths out of the wasm.
fn hidden_paths(root: &Path) -> Vec<String> {
    let home =
        env::var_os("CARGO_HOME").map(Into::into).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries =
        home.iter().flat_map(|home| fs::read_dir(home.join("registry/src"))).flatten().flatten();
    let hidden =
        home.iter().cloned().chain([root.to_owned()]).chain(registries.map(|entry| entry.path()));
    hidden.map(|path| format!("--remap-path-prefix={}=", path.display())).collect()
}

/// The library that one of cargo's messages is about, if it is for wasm32. Its manifest is then watched.
fn library(settings: &Settings, message: &Value) -> Option<(String, PathBuf)> {
    let mut files =
        message["filenames"].as_array()?.iter().filter_map(Value::as_str).map(Path::new);
    let folder = settings.nested_target().join(TARGET);
    let rlib = files
        .find(|file| file.starts_with(&folder) && file.extension() == Some("rlib".as_ref()))?;
    watch(Path::new(message["manifest_path"].as_str()?));
    Some((message["target"]["name"].as_str()?.to_owned(), rlib.to_owned()))
}

/// Watches just the files that went into a library, so that editing styles or tests leaves the wasm alone.
/// Cargo lists them beside it, as a rule of a makefile.
fn watch_sources(rlib: &Path) -> Result<()> {
    let path = rlib.with_extension("d");
    let rule = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let rule = rule.trim_end().replace("\\ ", "\0");
    rule.split(' ').skip(1).for_each(|file| watch(Path::new(&file.replace('\0', " "))));
    Ok(())
}
