//! A built site: every file, ready to be written.

use crate::body::Body;
use crate::digest::{digest, path_with};
use crate::origin::Origin;
use crate::problem::{Problem, Problems, Remarks};
use std::collections::BTreeMap;

pub const ZIP: &str = "site.zip";
pub const WORKER: &str = "sw.js";
/// Where `parlour serve` answers as a relay.
pub const PREVIEW_RELAY: &str = "/.parlour/relay";

/// A file and its path in the site.
pub type Built = Result<(String, File), Problems>;

/// Which visitors store a file ahead, for offline play.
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

/// Whom a file is for. Reading decides that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Everyone,
    /// Those who know its address, as no open page leads to it. Nothing that the build writes gives that away.
    Unlinked,
    /// Those whom the host lets into this folder or file. Nothing of it is outside that.
    Guarded(String),
}

pub struct File {
    pub body: Body,
    /// That as a deflate stream, if the binary holds one.
    pub deflated: Option<&'static [u8]>,
    pub offline: Offline,
    pub audience: Audience,
    pub origin: Origin,
    /// For a page that the generator wrote: the mark at its end.
    pub revision: Option<String>,
    /// For wasm: the path of its copy as a script, which serves where a host refuses it.
    pub stand_in: Option<String>,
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
            audience: Audience::Everyone,
            origin: Origin::default(),
            revision: None,
            stand_in: None,
        }
    }

    /// A page ends in a mark of its contents, by which the service worker knows it to be whole and
    /// of this build even where a host has rewritten its links or stripped its comments.
    pub fn page(mut html: String, offline: Offline, origin: Origin) -> Self {
        let revision = digest(html.as_bytes());
        let end = html.rfind("</body>").unwrap_or(html.len());
        html.insert_str(end, &format!(r#"<template data-revision="{revision}"></template>"#));
        Self { origin, revision: Some(revision), ..Self::new(html, offline) }
    }

    /// A file in memory, after a path that holds its digest.
    pub fn named(self, stem: &str, ending: &str) -> (String, Self) {
        (path_with(stem, &digest(self.body.held().unwrap_or_default()), ending), self)
    }

    /// For a file at `path` that the generator has named by its contents: the hash in that name.
    pub fn hash_in<'a>(&self, path: &'a str) -> Option<&'a str> {
        let hash = path.rsplit('.').nth(1).filter(|_| self.origin.file.is_empty())?;
        (hash.len() == 10 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(hash)
    }
}

/// The page that the service worker shows, in one language, in place of a page that it has not stored.
pub struct NotStored {
    pub language: String,
    /// Empty, or ending in `/`.
    pub folder: String,
    pub page: String,
}

#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, File>,
    pub languages: Vec<String>,
    /// The links of `site.toml`.
    pub settings: Origin,
    /// Which parts came from the binary, for want of a folder.
    pub built_in: Vec<&'static str>,
    /// Whether the content has pages, files or a title of an owner's.
    pub is_owners: bool,
    pub remarks: Remarks,
    /// Whether [`ZIP`] is among the finished site's files.
    pub has_zip: bool,
    pub not_stored: Vec<NotStored>,
    /// What `parlour serve` adds to each page so that games are live through it. It is in no file.
    pub preview_head: String,
    /// What some files are too large for, in words, and their paths.
    pub too_large: Vec<(&'static str, Vec<String>)>,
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
