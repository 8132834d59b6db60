//! The checkers that come from npm, installed on first use.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, io};

use parlour_tests::workspace;

/// Where `package.json` is.
const SCRIPTS: &str = "generator/scripts";
const AXE: &str = "node_modules/axe-core/axe.min.js";
const VALIDATOR: &str = "node_modules/html-validate/bin/html-validate.mjs";

static INSTALLED: LazyLock<Result<(), String>> = LazyLock::new(|| {
    if [AXE, VALIDATOR].iter().all(|file| workspace().join(SCRIPTS).join(file).is_file()) {
        return Ok(());
    }
    if env::var_os("PARLOUR_NO_INSTALL").is_some() {
        return Err(
            "These tests need axe-core and html-validate: run `npm ci` in generator/scripts."
                .into(),
        );
    }
    // Written directly, as the test runner would hold back `eprintln!`.
    let _ = writeln!(
        io::stderr(),
        "\nRunning `npm ci` for axe-core and html-validate. Set PARLOUR_NO_INSTALL to forbid this."
    );
    let output = Command::new("npm").arg("ci").current_dir(workspace().join(SCRIPTS)).output();
    let output = output.map_err(|error| missing("npm", &error))?;
    let complaint = || format!("`npm ci` failed: {}", String::from_utf8_lossy(&output.stderr));
    output.status.success().then_some(()).ok_or_else(complaint)
});

fn missing(program: &str, error: &io::Error) -> String {
    format!(
        "Cannot run {program} ({error}). These tests need Node.js 20.19 or later, with npm: \
         run `apt-get install nodejs npm`, or install nodejs from conda-forge."
    )
}

fn installed(file: &str) -> PathBuf {
    if let Err(advice) = &*INSTALLED {
        panic!("{advice}");
    }
    workspace().join(SCRIPTS).join(file)
}

pub fn axe_source() -> String {
    std::fs::read_to_string(installed(AXE)).expect("axe-core is installed")
}

/// What the HTML validator has against the pages in a folder.
pub fn validate_html(folder: &Path) -> Result<(), String> {
    let output = Command::new("node")
        .arg(installed(VALIDATOR))
        .args(["--formatter", "text", "--max-warnings", "0", "--config"])
        .arg(workspace().join("tests/browser/access/html-validate.json"))
        .arg(".")
        .current_dir(folder)
        .output()
        .unwrap_or_else(|error| panic!("{}", missing("node", &error)));
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    output.status.success().then_some(()).ok_or(report)
}
