//! The service worker, with the list of what it stores.

use super::tighten::tighten_script;
use crate::paths;
use crate::site::{Offline, Site, hash};
use serde_json::json;

/// An owner's file above this size is left on the network.
const LARGEST_KEPT: usize = 5_000_000;

/// Files that are for hosts and crawlers may not be served at all, and one missing file stops the storing.
pub fn is_worth_keeping(path: &str) -> bool {
    let for_hosts = ["CNAME", "robots.txt", "sitemap.xml", "icons/preview.png"].contains(&path);
    !for_hosts && !path.starts_with(['.', '_']) && !path.contains("/.")
}

pub fn worker(site: &Site) -> String {
    let kept = site.files.iter().filter(|(_, file)| file.bytes.len() <= LARGEST_KEPT);
    let files = kept.filter_map(|(path, file)| {
        let language = match &file.offline {
            Offline::Nobody => return None,
            Offline::Everyone => "",
            Offline::Language(code) => code,
        };
        let mark = file.revision.clone().unwrap_or_else(|| hash(&file.bytes));
        Some(json!([paths::encode(path), mark, language, u8::from(file.revision.is_some())]))
    });
    let files = serde_json::Value::Array(files.collect()).to_string();
    let script = tighten_script(include_str!("../../scripts/worker.js"));
    let version = hash([&*files, &script].concat().as_bytes());
    format!("const BUILD={{version:\"{version}\",files:{files}}};\n{script}")
}
