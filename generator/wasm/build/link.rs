//! Compiles a module's entry point, and links it with its libraries into one optimised whole.
//!
//! Cargo would need a package for each module, so rustc is asked directly.

use crate::Result;
use crate::crates::Libraries;
use crate::settings::Settings;
use crate::table::Recipe;
use crate::toolchain::TARGET;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Linked {
    pub wasm: Vec<u8>,
    /// It was linked in this run.
    pub is_new: bool,
}

pub fn link(
    settings: &Settings,
    rustc: &Path,
    module: &Recipe,
    libraries: &Libraries,
) -> Result<Linked> {
    let folder = settings.cache().join(&module.name);
    let (output, stamp) = (folder.join("linked.wasm"), folder.join("linked.stamp"));
    let (mut command, source) = (command(settings, rustc, module), module.entry_point());
    command.current_dir(&folder).args(["module.rs", "-o", "linked.wasm"]);
    // Cargo writes a library anew whenever it, or anything under it, has changed.
    let mut changed = Vec::new();
    for name in module.crates().into_iter().chain(["wasm_bindgen"]) {
        command.arg(joined(&format!("--extern={name}="), &libraries[name]));
        changed.push(fs::metadata(&libraries[name])?.modified()?);
    }
    let inputs = format!("{command:?} {source} {changed:?}");
    if fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs)
        && let Ok(wasm) = fs::read(&output)
    {
        return Ok(Linked { wasm, is_new: false });
    }
    fs::create_dir_all(&folder)?;
    fs::write(&stamp, "")?;
    fs::write(folder.join("module.rs"), source)?;
    if !command.stdout(Stdio::null()).status()?.success() {
        let name = &module.name;
        return Err(format!(
            "[{name}] in islands/modules.toml does not link; see the output below"
        )
        .into());
    }
    fs::write(&stamp, inputs)?;
    Ok(Linked { wasm: fs::read(output)?, is_new: true })
}

fn command(settings: &Settings, rustc: &Path, module: &Recipe) -> Command {
    let mut rustc = Command::new(rustc);
    rustc
        .args(["--edition=2024", "--crate-type=cdylib", "--target", TARGET])
        .args(["-Cpanic=abort", "-Cstrip=debuginfo"]);
    if !settings.debug {
        let level = module.opt_level.as_deref().unwrap_or("z");
        rustc.args(["-Clto", "-Ccodegen-units=1", &format!("-Copt-level={level}")]);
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
