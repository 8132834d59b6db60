//! What the command says when all went well.

use crate::amounts::{counted, size};
use crate::problem::Problems;
use crate::site::{LeftOut, Site, ZIP};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

/// Prints a line. A reader that has gone away is no reason to fail.
pub fn say(line: &str) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

fn summary(site: &Site) -> String {
    if !site.built_in.is_empty() {
        say(&format!(
            "Using the built-in {}. `parlour init` writes them out for editing.",
            site.built_in.join(" and ")
        ));
    }
    format!("{} ({})", counted(site.pages().count(), "page"), site.languages.join(", "))
}

pub fn built(site: &Site, out: &Path, took: Duration) {
    let total: u64 = site.files.values().map(|file| file.body.length()).sum();
    let zip = site.files.get(ZIP).filter(|_| site.has_zip).map(|zip| size(zip.body.length()));
    let zip = zip.map(|zip| format!(", of which the zip for download is {zip}"));
    say(&format!(
        "Built {} into {} in {} ms: {}, {}{}.",
        summary(site),
        out.display(),
        took.as_millis(),
        counted(site.files.len(), "file"),
        size(total),
        zip.unwrap_or_default(),
    ));
    for LeftOut { of, limit, paths } in site.left_out.iter().filter(|list| !list.paths.is_empty()) {
        let (count, limit) = (counted(paths.len(), "file"), size(*limit));
        let (named, more) = paths.split_at(paths.len().min(3));
        let (named, more) = (named.join(", "), if more.is_empty() { "" } else { " and others" });
        say(&format!("To stay under {limit}, {of} leaves out {count}: {named}{more}."));
    }
}

pub fn how_to_open(out: &Path) {
    let index = out.join("index.html");
    let index = std::path::absolute(&index).unwrap_or(index);
    let serve =
        if std::env::var_os("CARGO").is_some() { "cargo run -- serve" } else { "parlour serve" };
    say(&format!(
        "Open {} in a browser, or run `{serve}`. To publish, upload the folder.",
        index.display()
    ));
}

pub fn warnings(warnings: &Problems) {
    let _ = std::io::stderr().write_all(warnings.to_string().as_bytes());
}

pub fn previewed(site: &Site) {
    say(&format!("Built {}, drafts included. Nothing was written.", summary(site)));
}

pub fn checked(site: &Site) {
    for copy in &site.remarks.behind {
        say(&format!("behind: {copy}"));
    }
    if !site.remarks.behind.is_empty() {
        say(
            "These still work. To compare them with today's: `parlour init --content new-content --dice new-dice`.",
        );
    }
    say(&format!("Checked {} and found no errors. Nothing was written.", summary(site)));
}
