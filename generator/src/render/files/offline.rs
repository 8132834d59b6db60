//! The service worker, with the list of what it stores ahead.

use crate::digest::{digest, digest_of};
use crate::paths;
use crate::problem::Problem;
use crate::render::assets::minify;
use crate::site::{Audience, NotStored, Site};
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub fn worker(site: &Site) -> Result<String, Problem> {
    let listed = site
        .files
        .iter()
        .filter(|(_, file)| file.offline.is_ahead() && file.audience == Audience::Everyone);
    let files = listed.map(|(path, file)| {
        let mark = match file.revision.as_deref().or_else(|| file.hash_in(path)) {
            Some(mark) => mark.to_owned(),
            None => {
                file.body.open().and_then(digest_of).map_err(|error| Problem::new(path, error))?
            }
        };
        let (language, is_page) = (file.offline.language(), u8::from(file.revision.is_some()));
        let mut entry = vec![
            json!(paths::encode(path)),
            json!(mark),
            json!(language.unwrap_or_default()),
            json!(is_page),
        ];
        entry.extend(file.stand_in.as_deref().map(Value::from));
        Ok(Value::from(entry))
    });
    let files: Value = files.collect::<Result<_, Problem>>()?;
    let languages = site.not_stored.iter();
    let languages: Value = languages
        .map(|NotStored { language, folder, page }| json!([language, folder, page]))
        .collect();
    let script = minify(include_str!("../../../scripts/worker.js"));
    // Anyone can read the worker, so it has no name of what is guarded.
    let guarded = site.files.values().filter_map(|file| match &file.audience {
        Audience::Guarded(scope) => {
            Some(digest(paths::without_html(scope).to_lowercase().as_bytes()))
        }
        _ => None,
    });
    let guarded = json!(guarded.collect::<BTreeSet<_>>());
    let rest = format!("files:{files},guarded:{guarded},languages:{languages}}};\n{script}");
    Ok(format!("const BUILD={{version:\"{}\",{rest}", digest(rest.as_bytes())))
}
