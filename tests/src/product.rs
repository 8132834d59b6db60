//! The program under test, and the site that it builds.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use serde_json::Value;

use crate::process::{CleanUp, announce};

/// The root of the repository.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the tests are inside the workspace")
}

pub(crate) fn target_dir() -> PathBuf {
    workspace().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The `parlour` binary: `PARLOUR_BIN`, or else built once.
pub fn parlour_bin() -> &'static Path {
    static BIN: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("PARLOUR_BIN").map_or_else(compile, |path| workspace().join(path))
    });
    &BIN
}

fn compile() -> PathBuf {
    announce("Building parlour for the tests.");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo
        .args(["build", "--bin=parlour", "--message-format=json-render-diagnostics"])
        .current_dir(workspace());
    // Cargo sets these for a test. Build scripts that watch them would run again, and once more
    // at the next `cargo run`.
    let set_for_tests = ["CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_CRATE_", "CARGO_BIN_", "OUT_DIR"];
    for (name, _) in env::vars_os() {
        if set_for_tests.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    let output = cargo.stderr(Stdio::inherit()).output().expect("cargo starts");
    assert!(output.status.success(), "`cargo build` failed");
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter(|message| message["target"]["name"] == "parlour")
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .expect("`cargo build` makes the parlour binary")
}

/// A new empty folder under the target directory, removed when the tests end.
pub fn scratch(name: &str) -> PathBuf {
    static ROOT: LazyLock<(PathBuf, CleanUp)> = LazyLock::new(|| {
        let root = target_dir().join("scratch").join(std::process::id().to_string());
        let _ = fs::remove_dir_all(&root);
        let clean_up = CleanUp::folder(&root);
        (root, clean_up)
    });
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let folder = ROOT.0.join(format!("{name}-{}", MADE.fetch_add(1, Ordering::Relaxed)));
    fs::create_dir_all(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    folder
}

/// Runs `parlour` in a folder, and returns the `dist` that it wrote there.
pub fn build_site(folder: &Path) -> PathBuf {
    let output = Command::new(parlour_bin()).current_dir(folder).output().expect("parlour starts");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder.join("dist")
}

/// A file of `tests/fixtures/photos`.
pub fn photo(name: &str) -> Vec<u8> {
    fs::read(workspace().join("tests/fixtures/photos").join(name)).expect(name)
}

/// A new folder whose `content` is what the first release's `init` wrote.
pub fn released_project() -> PathBuf {
    project_of("tests/fixtures/released-content")
}

/// A new folder whose `content` is one of the example sites.
pub fn example_project(name: &str) -> PathBuf {
    project_of(&format!("examples/{name}"))
}

/// A new folder whose `content` has these files.
pub fn project_with(files: &[(&str, impl AsRef<[u8]>)]) -> PathBuf {
    let folder = scratch("project");
    for (name, bytes) in files {
        let path = folder.join("content").join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(path, bytes)).expect(name);
    }
    folder
}

fn project_of(content: &str) -> PathBuf {
    fn copy(from: &Path, to: &Path) -> std::io::Result<()> {
        if from.is_file() {
            return fs::copy(from, to).map(drop);
        }
        fs::create_dir(to)?;
        fs::read_dir(from)?
            .flatten()
            .try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())))
    }
    let folder = scratch("project");
    copy(&workspace().join(content), &folder.join("content")).expect("the content can be copied");
    folder
}

/// The site with its built-in content, built once. Tests share it, so none may change it.
pub fn site() -> &'static Path {
    static SITE: LazyLock<PathBuf> = LazyLock::new(|| build_site(&scratch("site")));
    &SITE
}
