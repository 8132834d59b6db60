//! The builds that are measured.

use parlour_tests::{scratch, site, workspace};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

pub struct Build {
    pub name: &'static str,
    pub site: PathBuf,
}

/// This build, and then the one that `PARLOUR_BENCH_AGAINST` names.
pub static BUILDS: LazyLock<Vec<Build>> = LazyLock::new(|| {
    let other = std::env::var_os("PARLOUR_BENCH_AGAINST")
        .map(|path| Build { name: "other", site: site_of(workspace().join(path)) });
    [Build { name: "this", site: site().to_owned() }].into_iter().chain(other).collect()
});

fn site_of(path: PathBuf) -> PathBuf {
    if path.join("index.html").is_file() {
        return path;
    }
    let folder = scratch("other");
    let built = Command::new(&path).current_dir(&folder).output();
    let is_built = built.is_ok_and(|built| built.status.success());
    assert!(is_built, "{} is neither a built site nor a working parlour", path.display());
    folder.join("dist")
}

impl Build {
    /// The name of a row. It has the build's name where there are two.
    pub fn row(&self, subject: &str) -> String {
        if BUILDS.len() > 1 {
            format!("{subject}, {} build", self.name)
        } else {
            subject.to_owned()
        }
    }
}
