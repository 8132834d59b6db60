//! The script that watches a page from the inside, in the same way in every engine.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::scratch;

pub(crate) const FILE: &str = "test-probe.js";
pub(crate) const SCRIPT: &str = include_str!("scripts/probe.js");

/// Has a page load the script at `address` before any of its own.
pub(crate) fn inject(page: &[u8], address: &str) -> Vec<u8> {
    let head = format!(r#"<head><script charset="utf-8" src="{address}"></script>"#);
    String::from_utf8_lossy(page).replacen("<head>", &head, 1).into_bytes()
}

/// A copy of a site whose pages load `script` from the disk.
pub(crate) fn watched_copy(site: &Path, script: &str) -> std::io::Result<PathBuf> {
    let copy = scratch("disk copy");
    for entry in WalkDir::new(site).min_depth(1) {
        let entry = entry?;
        let to = copy.join(entry.path().strip_prefix(site).expect("the walk stays inside"));
        if entry.file_type().is_dir() {
            fs::create_dir(to)?;
        } else if to.extension().is_some_and(|extension| extension == "html") {
            let address = "../".repeat(entry.depth() - 1) + FILE;
            fs::write(to, inject(&fs::read(entry.path())?, &address))?;
        } else {
            fs::hard_link(entry.path(), &to).or_else(|_| fs::copy(entry.path(), &to).map(drop))?;
        }
    }
    fs::write(copy.join(FILE), script)?;
    Ok(copy)
}
