//! Replaces the site on disk, so that at every moment each page is whole and has its assets.
//!
//! Changed files are first written to a staging folder, where a full disk does no harm. They are then
//! renamed into place, assets before pages. Only then is anything deleted, and only what a manifest lists.

use crate::folders::Folders;
use crate::manifest::{MANIFEST, Manifest};
use crate::problem::{Problem, Problems};
use crate::read::litter::is_system_litter;
use crate::site::{File, Site, WORKER};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const LOCK: &str = ".parlour-lock";
const STAGING: &str = ".parlour-staging";
/// What may lie at the top of the output without any build having listed it.
const GUESTS: [&str; 6] = [".git", ".nojekyll", "CNAME", MANIFEST, LOCK, STAGING];

fn at<T>(path: &Path, result: std::io::Result<T>) -> Result<T, Problem> {
    result.map_err(|error| Problem::path(path, error))
}

/// The real place of a path, even where its last parts do not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    path.components().fold(PathBuf::new(), |mut place, part| {
        match part {
            std::path::Component::ParentDir => _ = place.pop(),
            _ => place.push(part),
        }
        place.canonicalize().unwrap_or(place)
    })
}

/// The output may not hold the current folder, nor hold or lie within a source.
pub fn refuse_overlap(folders: &Folders) -> Result<(), Problem> {
    let out = resolved(&folders.out);
    let refuse = |why: String| {
        Err(Problem::path(
            &folders.out,
            format!("refusing to write here, as {why}; choose another --out"),
        ))
    };
    if resolved(Path::new(".")).starts_with(&out) {
        return refuse("it holds the current folder".to_owned());
    }
    let overlaps =
        |source: &PathBuf| resolved(source).starts_with(&out) || out.starts_with(resolved(source));
    let source = folders.sources().into_iter().map(|folder| folder.path).find(overlaps);
    source.map_or(Ok(()), |source| {
        refuse(format!("it overlaps the source folder {}", source.display()))
    })
}

pub fn write(site: &Site, folders: &Folders) -> Result<(), Problems> {
    let out = &folders.out;
    let _lock = lock(out)?;
    let old = earlier_files(out)?;
    let staging = out.join(STAGING);
    let _ = fs::remove_dir_all(&staging);
    at(&staging, fs::create_dir(&staging))?;
    let written = replace(site, folders, &old, &staging);
    let _ = fs::remove_dir_all(&staging);
    Ok(written?)
}

/// Waits for any other build of this folder. A folder that is refused is left without a lock file.
fn lock(out: &Path) -> Result<fs::File, Problem> {
    let path = out.join(LOCK);
    if !path.exists()
        && let Err(refusal) = earlier_files(out)
        // Another build may have begun while the folder was being read.
        && !path.exists()
    {
        return Err(refusal);
    }
    at(out, fs::create_dir_all(out))?;
    // Windows locks only a file that is open for reading or writing, which appending is not.
    let mut options = fs::OpenOptions::new();
    let file = at(&path, options.create(true).write(true).truncate(false).open(&path))?;
    at(&path, file.lock())?;
    Ok(file)
}

/// The files that earlier builds left. Any other file is a reason to refuse.
fn earlier_files(out: &Path) -> Result<BTreeSet<String>, Problem> {
    let mut files = BTreeSet::new();
    if !out.exists() {
        return Ok(files);
    }
    if !out.is_dir() {
        return Err(Problem::path(out, "this is a file, and --out needs a folder"));
    }
    let manifest = Manifest::read(out);
    let name =
        |path: &Path| path.strip_prefix(out).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let passed_over = |entry: &walkdir::DirEntry| {
        let name = name(entry.path());
        is_system_litter(&entry.file_name().to_string_lossy())
            || GUESTS.contains(&&*name) && !manifest.lists(&name)
    };
    for entry in
        WalkDir::new(out).min_depth(1).into_iter().filter_entry(|entry| !passed_over(entry))
    {
        let entry = entry.map_err(|error| Problem::path(out, error))?;
        let name = crate::paths::composed(&name(entry.path()));
        if entry.file_type().is_file() && manifest.lists(&name) {
            files.insert(name);
        } else if !entry.file_type().is_dir() {
            let cause = format!(
                "refusing to write here, as no build wrote `{name}`; move it, or choose another --out"
            );
            return Err(Problem::path(out, cause));
        }
    }
    Ok(files)
}

/// When a file is put in place: assets, then new pages, then the pages that may link to those, and last the
/// worker that lists them.
type Turn = (bool, bool, bool);

/// A staged file or folder: its turn, its path in the site, and where it waits.
type Staged<'a> = (Turn, &'a str, PathBuf);

/// The new folders that hold only files of one turn. Each is staged whole and takes one renaming, where a
/// renaming for each file would be much of a large build's time.
fn whole_folders<'a>(changed: &[(Turn, &'a str, &File)], out: &Path) -> BTreeMap<&'a str, Turn> {
    // On some disks, folders that differ only in letter case are one.
    let mut found: BTreeMap<String, Option<(&str, Turn)>> = BTreeMap::new();
    for &(turn, path, _) in changed {
        for (height, folder) in folders_of(path).rev().enumerate() {
            let alike = (height == 0).then_some((folder, turn));
            let entry = found.entry(folder.to_lowercase()).or_insert(alike);
            *entry = entry.filter(|_| *entry == alike);
        }
    }
    let is_new = |folder: &str| out.join(folder).symlink_metadata().is_err();
    found.into_values().flatten().filter(|(folder, _)| is_new(folder)).collect()
}

/// Writes the changed files to the staging folder. They are returned in their turns.
fn stage<'a>(
    site: &'a Site,
    out: &Path,
    old: &BTreeSet<String>,
    staging: &Path,
) -> Result<Vec<Staged<'a>>, Problem> {
    let changed = site.files.par_iter().filter_map(|(path, file)| {
        let is_old = old.contains(path);
        let turn = (path == WORKER, file.revision.is_some(), is_old);
        (!is_old || !file.body.is_at(&out.join(path))).then_some((turn, path.as_str(), file))
    });
    let changed: Vec<_> = changed.collect();
    let mut whole = BTreeMap::new();
    for (number, (folder, turn)) in whole_folders(&changed, out).into_iter().enumerate() {
        let temporary = staging.join(format!("whole-{number}"));
        at(&temporary, fs::create_dir(&temporary))?;
        whole.insert(folder, (turn, folder, temporary));
    }
    // Each thread has a folder for its other files, as files are made in one folder only one at a time.
    let batches = changed.par_chunks(changed.len().div_ceil(rayon::current_num_threads()).max(1));
    let staged = batches.enumerate().map(|(batch, files)| {
        let (folder, mut staged) = (staging.join(batch.to_string()), Vec::new());
        at(&folder, fs::create_dir(&folder))?;
        for &(turn, path, file) in files {
            let (within, name) = path.rsplit_once('/').unwrap_or_default();
            let temporary = if let Some((_, _, folder)) = whole.get(within) {
                folder.join(name)
            } else {
                let temporary = folder.join(staged.len().to_string());
                staged.push((turn, path, temporary.clone()));
                temporary
            };
            at(&out.join(path), file.body.copy_to(&temporary))?;
        }
        Ok(staged)
    });
    let mut staged = staged.collect::<Result<Vec<_>, Problem>>()?.concat();
    staged.extend(whole.into_values());
    staged.sort_by_key(|&(turn, path, _)| (turn, path));
    Ok(staged)
}

fn replace(
    site: &Site,
    folders: &Folders,
    old: &BTreeSet<String>,
    staging: &Path,
) -> Result<(), Problem> {
    let out = &folders.out;
    let staged = stage(site, out, old, staging)?;
    let mut stale: Vec<&String> =
        old.iter().filter(|path| !site.files.contains_key(*path)).collect();
    list(out, staging, &Manifest::of(site, folders).with(&stale))?;
    // A stale file may stand where a new one goes: under a name that is now a folder's or the other
    // way round, or, on some disks, under the same name in another letter case.
    if !stale.is_empty() {
        let taken: BTreeSet<String> = site
            .files
            .keys()
            .flat_map(|path| folders_of(path).chain([&**path]))
            .map(str::to_lowercase)
            .collect();
        let in_the_way = |path: &mut &String| {
            taken.contains(&path.to_lowercase())
                || folders_of(path).any(|folder| site.files.contains_key(folder))
        };
        stale.extract_if(.., in_the_way).try_for_each(|path| remove(out, path))?;
    }
    for folder in
        staged.iter().filter_map(|file| folders_of(file.1).last()).collect::<BTreeSet<_>>()
    {
        at(&out.join(folder), fs::create_dir_all(out.join(folder)))?;
    }
    for (_, path, temporary) in &staged {
        at(&out.join(path), fs::rename(temporary, out.join(path)))?;
    }
    stale.sort_by_key(|path| !path.ends_with(".html"));
    stale.into_iter().try_for_each(|path| remove(out, path))?;
    list(out, staging, &Manifest::of(site, folders))
}

fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

/// Removes a file, and the folders that this leaves empty.
fn remove(out: &Path, path: &str) -> Result<(), Problem> {
    at(&out.join(path), fs::remove_file(out.join(path)))?;
    let _ = folders_of(path).rev().try_for_each(|folder| fs::remove_dir(out.join(folder)));
    Ok(())
}

fn list(out: &Path, staging: &Path, manifest: &Manifest) -> Result<(), Problem> {
    let (temporary, path) = (staging.join(MANIFEST), out.join(MANIFEST));
    at(&path, fs::write(&temporary, manifest.text()).and_then(|()| fs::rename(&temporary, &path)))
}
