//! A source folder, with its text read and its other files only listed.

use super::litter::is_litter;
use crate::amounts::size;
use crate::body::Body;
use crate::paths;
use crate::problem::{Problem, Problems};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const LARGEST_TEXT: u64 = 2_000_000;
const LARGEST_FILE: u64 = 100_000_000;
const DEEPEST_FOLDER: usize = 16;

pub struct Folder {
    root: PathBuf,
    pub files: BTreeMap<String, Body>,
    /// There is no such folder, so all of its files are built in.
    pub is_built_in: bool,
    /// The files that are not the owner's.
    borrowed: BTreeSet<String>,
}

impl Folder {
    /// Reads `root`. If nobody `chose` it, it need not exist.
    pub fn read(root: PathBuf, chose: bool) -> Result<Self, Problems> {
        let borrowed = BTreeSet::new();
        if !chose && root.symlink_metadata().is_err() {
            return Ok(Self { root, files: BTreeMap::new(), is_built_in: true, borrowed });
        }
        if !root.is_dir() {
            return Err(Problem::path(&root, "there is no such folder").into());
        }
        let mut problems = Problems::default();
        let found: Vec<PathBuf> = walk(&root).filter_map(|found| problems.keep(found)).collect();
        let loaded: Vec<_> = found.par_iter().map(|path| load(&root, path)).collect();
        let files = loaded.into_iter().filter_map(|file| problems.keep(file)).collect();
        problems.or(Self { root, files, is_built_in: false, borrowed })
    }

    /// Puts a built-in file at `path`.
    pub fn borrow(&mut self, path: &str, bytes: &'static [u8]) {
        self.files.insert(path.to_owned(), bytes.into());
        self.borrowed.insert(path.to_owned());
    }

    /// A file's name as messages give it.
    pub fn name(&self, path: &str) -> String {
        let name = self.root.join(path).display().to_string();
        if self.borrowed.contains(path) { name + " (built in)" } else { name }
    }

    /// A file as clean text, or `None` if there is no such file.
    pub fn text(&self, path: &str) -> Result<Option<String>, Problem> {
        let decode = |body: &Body| super::text::decode(&body.read()?, &self.name(path));
        self.files.get(path).map(decode).transpose()
    }
}

fn walk(root: &Path) -> impl Iterator<Item = Result<PathBuf, Problem>> {
    let litter =
        |path: &Path| path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy()));
    let walk = WalkDir::new(root)
        .min_depth(1)
        .max_depth(DEEPEST_FOLDER + 1)
        .follow_links(true)
        .into_iter();
    walk.filter_entry(move |entry| !litter(entry.path())).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() => Some(Ok(entry.into_path())),
        Ok(entry) if !entry.file_type().is_dir() => {
            Some(Err(Problem::path(entry.path(), "this is not an ordinary file")))
        }
        Ok(entry) if entry.depth() > DEEPEST_FOLDER => Some(Err(Problem::path(
            entry.path(),
            format!("folders nest more than {DEEPEST_FOLDER} deep, which is the limit"),
        ))),
        Ok(_) => None,
        // An editor's lock file is a link to nowhere.
        Err(error) if error.path().is_some_and(litter) => None,
        Err(error) => {
            let path = error.path().unwrap_or(root);
            let cause = match error.io_error() {
                None => "this link leads back to a folder that holds it, making a loop".to_owned(),
                Some(error) if path.is_symlink() => {
                    format!("this link cannot be followed: {error}")
                }
                Some(error) => error.to_string(),
            };
            Some(Err(Problem::path(path, cause)))
        }
    })
}

fn load(root: &Path, path: &Path) -> Result<(String, Body), Problem> {
    let name = path
        .strip_prefix(root)
        .ok()
        .and_then(Path::to_str)
        .filter(|name| !name.contains(char::is_control));
    let name = name
        .ok_or_else(|| Problem::path(path, "this file's name is not printable UTF-8; rename it"))?;
    let name = paths::composed(&name.replace(std::path::MAIN_SEPARATOR, "/"));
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
        return Ok((name, Body::OnDisk { path: path.to_owned(), length }));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut bytes).map_err(failed)?;
    Ok((name, bytes.into()))
}
