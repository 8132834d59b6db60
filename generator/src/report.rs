//! What the command says when all went well.

use crate::amounts::{counted, size};
use crate::problem::{FileNote, Problems};
use crate::site::{Site, ZIP};
use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

/// How many files of one kind a build names.
const NAMED: usize = 12;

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
    for (heading, paths) in site.too_large.iter().filter(|kind| !kind.1.is_empty()) {
        say(&format!("{heading}: {}.", some_of(paths, 3)));
    }
}

fn some_of(names: &[impl Borrow<str>], most: usize) -> String {
    let (named, more) = names.split_at(names.len().min(most));
    let more = if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
    named.join(", ") + &more
}

/// A line for each kind of file that was left out or is worth a look.
pub fn files(site: &Site) {
    let mut kinds: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for FileNote { heading, file, .. } in &site.remarks.files {
        heading.iter().for_each(|heading| kinds.entry(heading).or_default().push(file));
    }
    for (heading, files) in &kinds {
        say(&format!("{heading}: {}.", some_of(files, NAMED)));
    }
    if !kinds.is_empty() {
        say("`parlour check` lists each of these files, with its reason.");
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

/// The other sites that pages load from. Each of them learns of the visit.
pub fn hosts(site: &Site) {
    let embeds = site.files.values().flat_map(|file| &file.origin.embeds);
    let hosts: BTreeSet<&str> =
        embeds.filter_map(|embed| embed.1.strip_prefix("https://")).collect();
    if !hosts.is_empty() {
        say(&format!(
            "Your pages load from other sites, which learn of each visit: {}.",
            Vec::from_iter(hosts).join(", ")
        ));
    }
}

pub fn listed(problems: &Problems, all: bool) -> String {
    if all { format!("{problems:#}") } else { problems.to_string() }
}

pub fn warnings(problems: Problems, all: bool) {
    let (notes, warnings) = problems.notes_apart();
    let _ = std::io::stdout().write_all(listed(&notes, all).as_bytes());
    let _ = std::io::stderr().write_all(listed(&warnings, all).as_bytes());
}

pub fn previewed(site: &Site) {
    say(&format!("Built {}, drafts included. Nothing was written.", summary(site)));
}

pub fn checked(site: &Site) {
    for FileNote { file, why, .. } in &site.remarks.files {
        say(&format!("{file}: {why}"));
    }
    for copy in &site.remarks.behind {
        say(&format!("behind: {copy}"));
    }
    say(&format!("Checked {} and found no errors. Nothing was written.", summary(site)));
}
