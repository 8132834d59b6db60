//! A built site, in memory.

use crate::origin::Origin;
use crate::problem::{Problem, Remarks};
use sha2::{Digest, Sha256};
use std::borrow::Cow;
use std::collections::BTreeMap;

pub const ZIP: &str = "site.zip";
pub const WORKER: &str = "sw.js";

/// Which visitors keep a file for offline play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offline {
    Everyone,
    Language(String),
    Nobody,
}

pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub offline: Offline,
    pub origin: Origin,
    /// For a page that the generator wrote: the mark at its end.
    pub revision: Option<String>,
}

impl File {
    /// Its text, if it is a page that the generator wrote.
    pub fn html(&self) -> Option<&str> {
        self.revision.as_ref().and_then(|_| str::from_utf8(self.body.held()?).ok())
    }

    pub fn new(bytes: impl Into<Cow<'static, [u8]>>, offline: Offline) -> Self {
        Self { bytes: bytes.into(), offline, origin: Origin::default(), revision: None }
    }

    /// A page ends in a mark of its contents, by which the service worker knows it to be whole and
    /// of this build even where a host has rewritten its links.
    pub fn page(mut html: String, offline: Offline, origin: Origin) -> Self {
        let revision = hash(html.as_bytes());
        html += &format!("<!--{revision}-->\n");
        Self { origin, revision: Some(revision), ..Self::new(html.into_bytes(), offline) }
    }
}

#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, File>,
    pub languages: Vec<String>,
    /// The links of `site.toml`.
    pub settings: Origin,
    /// Which parts came from the binary, for want of a folder.
    pub built_in: Vec<&'static str>,
    pub remarks: Remarks,
}

impl Site {
    pub fn add(&mut self, path: String, file: File) -> Result<(), Problem> {
        let Some(other) = self.files.get(&path) else {
            self.files.insert(path, file);
            return Ok(());
        };
        let mut sources = [&file, other]
            .into_iter()
            .map(|file| &*file.origin.file)
            .filter(|name| !name.is_empty());
        let culprit = sources.next().unwrap_or(&path);
        let rival = sources
            .next()
            .map_or("a file that the generator writes".to_owned(), |rival| format!("`{rival}`"));
        Err(Problem::new(
            culprit,
            format!("this would be published as `{path}`, and so would {rival}; rename it"),
        ))
    }

    pub fn pages(&self) -> impl Iterator<Item = (&String, &File)> {
        self.files.iter().filter(|(_, file)| file.revision.is_some())
    }
}

/// The first 40 bits of the SHA-256, in hex.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
