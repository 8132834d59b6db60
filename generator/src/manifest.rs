//! The list that a build leaves in the output folder: where its sources were, and which files it wrote.
//!
//! It is uploaded with the site, so it has only a digest of each path that is not for everyone.

use crate::digest::digest;
use crate::folders::{Folders, SourceFolder};
use crate::problem::Problem;
use crate::site::{Audience, Site};
use std::collections::BTreeSet;
use std::path::{Component, Path};

pub const MANIFEST: &str = ".parlour-manifest";

/// Its lines. One that begins with `/` names no file, but a source folder.
#[derive(Default)]
pub struct Manifest(BTreeSet<String>);

impl Manifest {
    /// It is empty where no build has been.
    pub fn read(out: &Path) -> Self {
        let text = std::fs::read_to_string(out.join(MANIFEST)).unwrap_or_default();
        Self(text.lines().map(str::to_owned).collect())
    }

    pub fn of(site: &Site, folders: &Folders) -> Self {
        let mut manifest = Self::default();
        for (path, file) in &site.files {
            let is_open = file.audience == Audience::Everyone;
            manifest.0.insert(if is_open { path.clone() } else { digest(path.as_bytes()) });
        }
        for folder @ SourceFolder { option, path, .. } in &folders.sources() {
            if path != Path::new(option) || *option == "content" && site.is_owners {
                manifest.0.insert(format!("/{option} {}", shown(folder)));
            }
        }
        manifest
    }

    /// With further files, for as long as they are yet to be removed.
    pub fn with(mut self, paths: &[&String]) -> Self {
        self.0.extend(paths.iter().map(|path| digest(path.as_bytes())));
        self
    }

    pub fn lists(&self, path: &str) -> bool {
        self.0.contains(path) || self.0.contains(&digest(path.as_bytes()))
    }

    pub fn text(&self) -> String {
        self.0.iter().flat_map(|line| [line, "\n"]).collect()
    }

    /// A command that names no folder may not put another site in the place of one that was built from some.
    pub fn refuse_other_sources(&self, folders: &Folders) -> Result<(), Problem> {
        for folder in folders.sources().iter().filter(|folder| !folder.is_chosen) {
            let (option, start) = (folder.option, format!("/{} ", folder.option));
            let earlier = self.0.iter().find_map(|line| line.strip_prefix(&start));
            if let Some(earlier) =
                earlier.filter(|&it| Path::new(it) != folder.path || folder.is_built_in())
            {
                let cause = format!(
                    "refusing to replace this site, as it was built from the folder `{earlier}`, and this \
                     command would not use that; add `--{option} {earlier}` to build it again. For another \
                     site, choose another --out, or remove this folder first"
                );
                return Err(Problem::path(&folders.out, cause));
            }
        }
        Ok(())
    }
}

/// A folder as it was typed. Of one outside the current folder, only its own name is told.
fn shown(SourceFolder { path, .. }: &SourceFolder) -> String {
    let is_within = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let names = path.components().filter_map(|part| match part {
        Component::Normal(name) => Some(name.to_string_lossy()),
        _ => None,
    });
    let names: Vec<_> = names.collect();
    match names.last() {
        None => ".".to_owned(),
        Some(_) if path.components().all(is_within) => names.join("/"),
        Some(name) => format!("…/{name}"),
    }
}
