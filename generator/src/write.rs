//! Replaces the site on disk, so that at every moment each page is whole and has its assets.
//!
//! Changed files are first written to a staging folder, where a full disk does no harm. They are then
//! renamed into place, assets before pages. Only then is anything deleted, and only what a manifest lists.

use crate::folders::Folders;
use crate::problem::{Problem, Problems};
use crate::read::litter::is_system_litter;
use crate::site::{Site, WORKER};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const MANIFEST: &str = ".parlour-manifest";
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
    let source = [folders.content(), folders.dice()].into_iter().find(overlaps);
    source.map_or(Ok(()), |source| {
        refuse(format!("it overlaps the source folder {}", source.display()))
    })
}

pub fn write(site: &Site, out: &Path) -> Result<(), Problems> {
    let _lock = lock(out)?;
    let old = earlier_files(out)?;
    let staging = out.join(STAGING);
    let _ = fs::remove_dir_all(&staging);
    at(&staging, fs::create_dir(&staging))?;
    let written = replace(site, out, &old, &staging);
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
    let manifest = fs::read_to_string(out.join(MANIFEST)).unwrap_or_default();
    let listed: BTreeSet<&str> = manifest.lines().collect();
    let name =
        |path: &Path| path.strip_prefix(out).unwrap_or(path).to_string_lossy().replace('\\', "/");
    let passed_over = |entry: &walkdir::DirEntry| {
        let name = name(entry.path());
        is_system_litter(&entry.file_name().to_string_lossy())
            || GUESTS.contains(&&*name) && !listed.contains(&*name)
    };
    for entry in
        WalkDir::new(out).min_depth(1).into_iter().filter_entry(|entry| !passed_over(entry))
    {
        let entry = entry.map_err(|error| Problem::path(out, error))?;
        let name = crate::paths::composed(&name(entry.path()));
        if entry.file_type().is_file() && listed.contains(&*name) {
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

fn replace(site: &Site, out: &Path, old: &BTreeSet<String>, staging: &Path) -> Result<(), Problem> {
    let changed = site
        .files
        .par_iter()
        .filter(|(path, file)| !old.contains(*path) || !file.body.is_at(&out.join(path)));
    let changed: Vec<_> = changed.collect();
    // Each thread has a folder of its own, as files are made in one folder only one at a time.
    let staged = changed
        .par_chunks(changed.len().div_ceil(rayon::current_num_threads()).max(1))
        .enumerate()
        .map(|(batch, files)| {
            let folder = staging.join(batch.to_string());
            at(&folder, fs::create_dir(&folder))?;
            let stage = |(number, &(path, file)): (usize, &(&String, &crate::site::File))| {
                let temporary = folder.join(number.to_string());
                at(&out.join(path), file.body.copy_to(&temporary))?;
                // Assets, then new pages, then the pages that may link to those, and last the worker that lists them all.
                Ok((
                    (path == WORKER, file.revision.is_some(), old.contains(path)),
                    path.clone(),
                    temporary,
                ))
            };
            files.iter().enumerate().map(stage).collect::<Result<Vec<_>, Problem>>()
        });
    let mut staged = staged.collect::<Result<Vec<_>, _>>()?.concat();
    staged.sort();
    list(out, staging, old.iter().chain(site.files.keys()).collect())?;
    let stale: Vec<&String> = old.iter().filter(|path| !site.files.contains_key(*path)).collect();
    // A stale file may stand where a new one goes: under a name that is now a folder's or the other
    // way round, or, on some disks, under the same name in another letter case.
    let mut stale = stale;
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
        staged.iter().filter_map(|file| folders_of(&file.1).last()).collect::<BTreeSet<_>>()
    {
        at(&out.join(folder), fs::create_dir_all(out.join(folder)))?;
    }
    for (_, path, temporary) in &staged {
        at(&out.join(path), fs::rename(temporary, out.join(path)))?;
    }
    stale.sort_by_key(|path| !path.ends_with(".html"));
    stale.into_iter().try_for_each(|path| remove(out, path))?;
    list(out, staging, site.files.keys().collect())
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

fn list(out: &Path, staging: &Path, paths: BTreeSet<&String>) -> Result<(), Problem> {
    let (temporary, manifest) = (staging.join(MANIFEST), out.join(MANIFEST));
    let text: String = paths.into_iter().flat_map(|path| [path, "\n"]).collect();
    at(&manifest, fs::write(&temporary, text).and_then(|()| fs::rename(&temporary, &manifest)))
}
