//! The files of the content and of the dice. Their text is read, and the rest is only listed.

use super::filter::Filter;
use super::reason::Reason;
use super::text::decode;
use super::walk::{Found, walk};
use crate::amounts::size;
use crate::body::Body;
use crate::folders::Folders;
use crate::paths;
use crate::problem::{Problem, Problems};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};

/// A source is named by its path from the top of the content, and the dice stand beside that.
pub const DICE: &str = "../dice/";
const LARGEST_TEXT: u64 = 2_000_000;
const LARGEST_FILE: u64 = 100_000_000;

pub struct Sources {
    folders: Folders,
    /// Those that passed the filter, and the built-in ones that lie under them.
    pub files: BTreeMap<String, Body>,
    /// Those that did not. A folder that was not entered ends in `/`.
    pub filtered: BTreeMap<String, Reason>,
    /// What each source that was reached through a symbolic link really is.
    pub link_targets: BTreeMap<String, String>,
    /// The files that are not the owner's.
    borrowed: BTreeSet<String>,
}

impl Sources {
    pub fn read(folders: &Folders, filter: &Filter) -> Result<Self, Problems> {
        let (files, filtered, link_targets, borrowed) = Default::default();
        let mut sources =
            Self { folders: folders.clone(), files, filtered, link_targets, borrowed };
        let (mut problems, mut wanted) = (Problems::default(), Vec::new());
        for (start, folder) in ["", DICE].into_iter().zip(folders.sources()) {
            if folder.is_built_in() {
                continue;
            }
            if !folder.path.is_dir() {
                problems.push(Problem::path(&folder.path, "there is no such folder"));
                continue;
            }
            let found = walk(&folder.path, filter).into_iter();
            for Found { name, path, left_out, target } in found.flat_map(|one| problems.keep(one)) {
                let source = [start, &name].concat();
                let target = target.map(|target| (source.clone(), [start, &target].concat()));
                sources.link_targets.extend(target);
                match left_out {
                    Some(reason) => _ = sources.filtered.insert(source, reason),
                    None => wanted.push((source, path)),
                }
            }
        }
        let loaded = wanted.into_par_iter().map(|(source, path)| Ok((source, load(&path)?)));
        let loaded: Vec<Result<_, Problem>> = loaded.collect();
        sources.files = loaded.into_iter().filter_map(|file| problems.keep(file)).collect();
        problems.or(sources)
    }

    /// Puts a built-in file at `source`.
    pub fn borrow(&mut self, source: &str, bytes: &'static [u8]) {
        self.files.insert(source.to_owned(), bytes.into());
        self.borrowed.insert(source.to_owned());
    }

    pub fn is_owners(&self, source: &str) -> bool {
        !self.borrowed.contains(source)
    }

    /// The options of the folders that come from the binary, for want of one on the disk.
    pub fn built_in(&self) -> Vec<&'static str> {
        let folders = self.folders.sources().into_iter();
        folders.filter(|folder| folder.is_built_in()).map(|folder| folder.option).collect()
    }

    /// Where a source is on the disk.
    pub fn path(&self, source: &str) -> PathBuf {
        let [content, dice] = self.folders.sources();
        source
            .strip_prefix(DICE)
            .map_or_else(|| content.path.join(source), |die| dice.path.join(die))
    }

    /// A source's name as messages give it.
    pub fn name(&self, source: &str) -> String {
        let name = self.path(source).display().to_string();
        if self.is_owners(source) { name } else { name + " (built in)" }
    }

    /// A file as clean text, or `None` if there is no such file.
    pub fn text(&self, source: &str) -> Result<Option<String>, Problem> {
        let decode = |body: &Body| decode(&body.read()?, &self.name(source));
        self.files.get(source).map(decode).transpose()
    }
}

/// A file of text is held in memory, and any other stays on the disk.
pub fn load(path: &Path) -> Result<Body, Problem> {
    let name = path.to_string_lossy();
    let is_text =
        paths::markdown_stem(&name).is_some() || name.ends_with(".toml") || name.ends_with(".css");
    let limit = if is_text { LARGEST_TEXT } else { LARGEST_FILE };
    let failed = |error| Problem::path(path, error);
    let file = std::fs::File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length > limit {
        return Err(Problem::path(
            path,
            format!("this file is {length} bytes, and the limit is {}", size(limit)),
        ));
    }
    if !is_text {
        return Ok(Body::on_disk(path, length));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes.into())
}
