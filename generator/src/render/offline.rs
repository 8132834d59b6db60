//! The service worker, with the list of what it stores.

use super::tighten::tighten_script;
use crate::paths;
use crate::site::{Offline, Site, hash, hash_of};
use serde_json::json;

pub fn worker(site: &Site) -> std::io::Result<String> {
    let files = site.files.iter().filter_map(|(path, file)| {
        let language = match &file.offline {
            Offline::AsRead | Offline::Nobody => return None,
            Offline::Everyone => "",
            Offline::Language(code) => code,
        };
        let mark = file.revision.clone().map_or_else(|| hash_of(&file.body), Ok);
        Some(mark.map(|mark| {
            json!([paths::encode(path), mark, language, u8::from(file.revision.is_some())])
        }))
    });
    let files = serde_json::Value::Array(files.collect::<Result<_, _>>()?).to_string();
    let script = tighten_script(include_str!("../../scripts/worker.js"));
    let version = hash([&*files, &script].concat().as_bytes());
    Ok(format!("const BUILD={{version:\"{version}\",files:{files}}};\n{script}"))
}
