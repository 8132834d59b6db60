//! A built site: every file, ready to be written.

use crate::body::Body;
use crate::origin::Origin;
use crate::problem::{Problem, Remarks};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::io;

pub const ZIP: &str = "site.zip";
pub const WORKER: &str = "sw.js";

/// Which visitors store a file ahead, for offline play. `render::offline` holds that to a budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offline {
    /// The games need it in every language.
    Everyone,
    /// It belongs to the games, their tools or their rules in this language.
    Language(String),
    /// It is an owner's, or made from their pages. Only those who read it keep it, and the zip may leave it out.
    AsRead,
    /// It is for hosts, or for a copy on a disk.
    Nobody,
}

impl Offline {
    pub fn is_ahead(&self) -> bool {
        matches!(self, Self::Everyone | Self::Language(_))
    }

    pub fn language(&self) -> Option<&str> {
        if let Self::Language(code) = self { Some(code) } else { None }
    }
}

pub struct File {
    pub body: Body,
    /// That as a deflate stream, if the binary holds one.
    pub deflated: Option<&'static [u8]>,
    pub offline: Offline,
    pub origin: Origin,
    /// For a page that the generator wrote: the mark at its end.
    pub revision: Option<String>,
    /// It is a page with an island, and so is stored ahead before any page of prose.
    pub has_island: bool,
}

impl File {
    /// Its text, if it is a page that the generator wrote.
    pub fn html(&self) -> Option<&str> {
        self.revision.as_ref().and_then(|_| str::from_utf8(self.body.held()?).ok())
    }

    pub fn new(body: impl Into<Body>, offline: Offline) -> Self {
        Self {
            body: body.into(),
            deflated: None,
            offline,
            origin: Origin::default(),
            revision: None,
            has_island: false,
        }
    }

    /// A page ends in a mark of its contents, by which the service worker knows it to be whole and
    /// of this build even where a host has rewritten its links or stripped its comments.
    pub fn page(mut html: String, offline: Offline, origin: Origin) -> Self {
        let revision = hash(html.as_bytes());
        let end = html.rfind("</body>").unwrap_or(html.len());
        html.insert_str(end, &format!(r#"<template data-revision="{revision}"></template>"#));
        Self { origin, revision: Some(revision), ..Self::new(html, offline) }
    }

    /// For a file at `path` that the generator has named by its contents: the hash in that name.
    pub fn hash_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        let hash = path.rsplit('.').nth(1).filter(|_| self.origin.file.is_empty())?;
        (hash.len() == 10 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(hash)
    }
}

/// The page that the service worker shows, in one language, in place of a page that it has not stored.
pub struct Apology {
    pub language: String,
    /// Empty, or ending in `/`.
    pub folder: String,
    pub page: String,
}

/// The files that something has no room for, largest first.
pub struct LeftOut {
    pub of: &'static str,
    pub limit: u64,
    pub paths: Vec<String>,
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
    /// Whether [`ZIP`] is among the finished site's files.
    pub has_zip: bool,
    pub apologies: Vec<Apology>,
    pub left_out: Vec<LeftOut>,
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
    short(&Sha256::digest(bytes))
}

/// The same for a file that need not fit in memory.
pub fn hash_of(body: &Body) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut body.open()?, &mut hasher)?;
    Ok(short(&hasher.finalize()))
}

fn short(digest: &[u8]) -> String {
    format!("{:010x}", digest[..5].iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
}
