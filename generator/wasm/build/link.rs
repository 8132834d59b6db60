//! Links a compiled library into a wasm module.
//!
//! Cargo can do this for only one package a run, unless the manifests ask for a `cdylib`, which would
//! also be linked for the host and would cost the optimising of the whole module. So rustc is asked.

use crate::Result;
use crate::compile::Library;
use crate::settings::Settings;
use crate::toolchain::TARGET;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// A `cdylib` exports whatever its crates export, so it needs no code of its own.
const SOURCE: &str = "extern crate island;\n";

pub struct Linked {
    pub wasm: Vec<u8>,
    /// It was linked in this run.
    pub is_new: bool,
}

pub fn link(settings: &Settings, rustc: &Path, library: &Library) -> Result<Linked> {
    let folder = settings.cache().join(&library.name);
    let (output, stamp) = (folder.join("linked.wasm"), folder.join("linked.stamp"));
    let mut command = command(settings, rustc, library);
    command.current_dir(&folder).args(["module.rs", "-o", "linked.wasm"]);
    // Cargo writes a library anew whenever it, or anything under it, has changed.
    let inputs = format!("{command:?} {:?}", fs::metadata(&library.rlib)?.modified()?);
    if fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs)
        && let Ok(wasm) = fs::read(&output)
    {
        return Ok(Linked { wasm, is_new: false });
    }
    fs::create_dir_all(&folder)?;
    fs::write(&stamp, "")?;
    fs::write(folder.join("module.rs"), SOURCE)?;
    if !command.stdout(Stdio::null()).status()?.success() {
        return Err(format!("islands/{} does not link; see the output below", library.name).into());
    }
    fs::write(&stamp, inputs)?;
    Ok(Linked { wasm: fs::read(output)?, is_new: true })
}

fn command(settings: &Settings, rustc: &Path, library: &Library) -> Command {
    let mut rustc = Command::new(rustc);
    rustc
        .args(["--edition=2024", "--crate-type=cdylib", "--target", TARGET])
        .args(["-Cpanic=abort", "-Cstrip=debuginfo"])
        .arg(format!("-Copt-level={}", library.opt_level))
        .arg(joined("--extern=island=", &library.rlib));
    if !settings.debug {
        rustc.args(["-Clto", "-Ccodegen-units=1"]).args(shrink::LINK_FLAGS);
    }
    // The libraries under it, and the macros that they were made with.
    let nested = settings.nested_target();
    for folder in [nested.join(TARGET), nested] {
        rustc.arg(joined("-Ldependency=", &folder.join(settings.profile()).join("deps")));
    }
    rustc
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}
