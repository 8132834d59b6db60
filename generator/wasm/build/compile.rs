//! Compiles the modules' crates as libraries, in one nested cargo, so that what they share is compiled once.

use crate::settings::{Settings, watch};
use crate::toolchain::TARGET;
use crate::{Result, progress};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// A module's crate, compiled for wasm32.
pub struct Library {
    pub name: String,
    pub rlib: PathBuf,
    pub opt_level: String,
}

pub fn libraries(settings: &Settings, rustc: &Path) -> Result<Vec<Library>> {
    let mut cargo = cargo(settings, rustc)?.stdout(Stdio::piped()).spawn()?;
    let messages = BufReader::new(cargo.stdout.take().ok_or("cargo has no output")?).lines();
    let mut libraries = Vec::new();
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
    for name in &settings.modules {
        let library = libraries.iter().find(|library| library.name == *name);
        watch_sources(&library.ok_or(format!("islands/{name} has no library"))?.rlib)?;
    }
    Ok(libraries)
}

fn cargo(settings: &Settings, rustc: &Path) -> Result<Command> {
    let mut cargo = Command::new(env::var_os("CARGO").ok_or("CARGO is not set")?);
    cargo
        .current_dir(&settings.root)
        .args(["build", "--quiet", "--locked", "--lib", "--message-format=json-render-diagnostics"])
        .args(["--profile", settings.profile(), "--target", TARGET])
        .args(settings.modules.iter().map(|name| format!("--package=parlour-{name}")))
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

/// The library that one of cargo's messages is about, if it is a module's.
fn library(settings: &Settings, message: &Value) -> Option<Library> {
    let folder = Path::new(message["manifest_path"].as_str()?).parent()?;
    let name = settings.modules.iter().find(|name| folder.ends_with(format!("islands/{name}")))?;
    let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
    Some(Library {
        name: name.clone(),
        rlib: files.find(|file| file.ends_with(".rlib"))?.into(),
        opt_level: message["profile"]["opt_level"].as_str()?.to_owned(),
    })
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
