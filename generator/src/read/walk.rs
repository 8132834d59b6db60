//! Listing a source folder, without following a symbolic link out of it.

use super::filter::Filter;
use super::reason::Reason;
use crate::paths;
use crate::problem::Problem;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const DEEPEST_FOLDER: usize = 16;

pub struct Found {
    /// Its path within the folder. That of a folder which is left out whole ends in `/`.
    pub name: String,
    pub path: PathBuf,
    pub left_out: Option<Reason>,
    /// The name of the file that it really is, if a symbolic link within the folder led to it.
    pub target: Option<String>,
}

pub fn walk(root: &Path, filter: &Filter) -> Vec<Result<Found, Problem>> {
    let real_root = root.canonicalize().unwrap_or_default();
    let real_name = |path: &Path| name_in(&real_root, &path.canonicalize().ok()?);
    let mut entries = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
    // The depth of the outermost link on the way to the entry in hand.
    let (mut all, mut linked_at) = (Vec::new(), None);
    while let Some(entry) = entries.next() {
        let path = match &entry {
            Ok(entry) => entry.path().to_owned(),
            Err(error) => error.path().unwrap_or(root).to_owned(),
        };
        let name = name_in(root, &path).unwrap_or_default();
        let is_folder = entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir());
        let mut found =
            Found { left_out: filter.reason(&name, is_folder), name, path, target: None };
        let entry = match entry {
            Ok(entry) => entry,
            // An editor's lock file is a link to nowhere.
            Err(_) if found.left_out.is_some() => continue,
            Err(error) => {
                all.push(Err(unreadable(&found.path, &error)));
                continue;
            }
        };
        linked_at = linked_at.filter(|&depth| depth < entry.depth());
        linked_at = linked_at.or(entry.path_is_symlink().then_some(entry.depth()));
        found.target = linked_at.and_then(|_| real_name(&found.path));
        let leads_outside = entry.path_is_symlink()
            && found.target.is_none()
            && !filter.includes(&found.name, is_folder);
        if leads_outside {
            found.left_out.get_or_insert(Reason::LeadsOutside);
        }
        let is_tools = matches!(found.left_out, Some(Reason::Litter))
            && !filter.leads_through(&entry.file_name().to_string_lossy());
        if is_folder {
            if !leads_outside && !is_tools && entry.depth() <= DEEPEST_FOLDER {
                continue;
            }
            entries.skip_current_dir();
            found.name.push('/');
        }
        let fault = fault(&entry).filter(|_| found.left_out.is_none());
        all.push(fault.map_or(Ok(found), |cause| Err(Problem::path(entry.path(), cause))));
    }
    all
}

fn name_in(root: &Path, path: &Path) -> Option<String> {
    let name = path.strip_prefix(root).ok()?.to_string_lossy();
    Some(paths::composed(&name.replace(std::path::MAIN_SEPARATOR, "/")))
}

/// What is wrong with an entry that the walk goes no further into.
fn fault(entry: &DirEntry) -> Option<String> {
    let name = entry.path().iter().rev().take(entry.depth()).map(|part| part.to_str());
    if entry.file_type().is_dir() {
        Some(format!("folders nest more than {DEEPEST_FOLDER} deep, which is the limit"))
    } else if !entry.file_type().is_file() {
        Some("this is not an ordinary file".to_owned())
    } else if !name
        .into_iter()
        .all(|part| part.is_some_and(|part| !part.contains(char::is_control)))
    {
        Some("this file's name is not printable UTF-8; rename it".to_owned())
    } else {
        None
    }
}

fn unreadable(path: &Path, error: &walkdir::Error) -> Problem {
    let cause = match error.io_error() {
        None => "this link leads back to a folder that holds it, making a loop".to_owned(),
        Some(error) if path.is_symlink() => format!("this link cannot be followed: {error}"),
        Some(error) => error.to_string(),
    };
    Problem::path(path, cause)
}
