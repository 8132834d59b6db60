//! Finds, or installs, a compiler that has the wasm32 standard library.

use crate::{Result, progress};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const RUSTUP_LIMIT: Duration = Duration::from_secs(60);
const CONDA_LIMIT: Duration = Duration::from_secs(900);

pub fn find(cache: &Path) -> Result<PathBuf> {
    let own = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let prefix = cache.join("wasm-toolchain");
    let conda = prefix.join(if cfg!(windows) { "Library/bin/rustc.exe" } else { "bin/rustc" });
    if let Some(ready) = [&own, &conda].into_iter().find(|rustc| has_target(rustc)) {
        return Ok(ready.clone());
    }
    let advice = format!("Parlour needs Rust's {TARGET} target. Run: rustup target add {TARGET}");
    if env::var_os("PARLOUR_NO_INSTALL").is_some() {
        return Err(
            format!("{advice}\nNothing was installed, as PARLOUR_NO_INSTALL is set.").into()
        );
    }
    if exists("rustup") {
        announce(&format!(
            "installing the {TARGET} target with rustup (PARLOUR_NO_INSTALL=1 forbids this)"
        ));
        if run(Command::new("rustup").args(["target", "add", TARGET]), RUSTUP_LIMIT)
            && has_target(&own)
        {
            return Ok(own);
        }
    }
    if let Some(manager) =
        ["micromamba", "mamba", "conda"].into_iter().find(|manager| exists(manager))
    {
        announce(&format!(
            "installing Rust with the {TARGET} target from conda-forge into {}",
            prefix.display()
        ));
        // What an interrupted attempt left would be refused as a prefix.
        let _ = fs::remove_dir_all(&prefix);
        let mut create = Command::new(manager);
        create
            .args([
                "create",
                "--yes",
                "--override-channels",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(&prefix);
        if run(create.args(CONDA_PACKAGES), CONDA_LIMIT) && has_target(&conda) {
            return Ok(conda);
        }
    }
    Err(format!("{advice}\nWhere rustup cannot download it, install micromamba and build again.")
        .into())
}

fn has_target(rustc: &Path) -> bool {
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let files =
        asked.and_then(|output| fs::read_dir(String::from_utf8_lossy(&output.stdout).trim()));
    files.is_ok_and(|files| {
        files.flatten().any(|file| file.file_name().to_string_lossy().starts_with("libstd-"))
    })
}

fn exists(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

/// Says it at once on the terminal, and afterwards in cargo's own output.
fn announce(message: &str) {
    println!("cargo::warning={message}");
    progress::say("Note", message);
}

/// Whether the command succeeds within the limit.
fn run(command: &mut Command, limit: Duration) -> bool {
    let Ok(mut child) = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn() else {
        return false;
    };
    let start = Instant::now();
    while matches!(child.try_wait(), Ok(None)) && start.elapsed() < limit {
        thread::sleep(Duration::from_millis(100));
    }
    let _ = child.kill();
    child.wait().is_ok_and(|status| status.success())
}
