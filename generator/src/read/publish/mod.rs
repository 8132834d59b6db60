//! The one decision on what is published, and why not.
//!
//! Whatever is left out here never reaches rendering. What is published for a few, behind a guard or with no
//! link to it, is noted in [`Published`], and lists, search, the zip and the rest ask [`Content`] about that.

mod candidate;
mod moves;
mod reach;
mod remarks;
mod uses;

pub use candidate::Occasion;

use super::content::{Content, Published};
use super::filter::Filter;
use super::guards::{Guards, HTACCESS};
use super::photos::{self, Cleaned};
use super::places::{Destination, Place, Role, destination};
use super::reason::Reason;
use super::text;
use crate::paths;
use crate::problem::{FileNote, Problem, Problems};
use candidate::Candidate;
use rayon::prelude::*;
use std::collections::HashMap;

/// `tags` are all the languages whose folders may be in the content.
pub fn decide(
    content: &mut Content,
    filter: &Filter,
    tags: &[String],
    occasion: Occasion,
) -> Result<(), Problems> {
    let mut all = candidates(content, filter, tags, occasion)?;
    hold_back_folders(&mut all, occasion);
    let guards = guards(content, &all)?;
    leave_out_unguarded(content, &mut all, &guards);
    leave_out_links(content, &mut all, &guards);
    let mut problems = Problems::default();
    let redirects = moves::follow(content, &mut all, &guards, &mut problems);
    note_places(content, &all);
    let unlinked = reach::follow(content, &mut all, &guards);
    leave_out_links(content, &mut all, &guards);
    clean_photos(content, &mut all, &mut problems);
    note_places(content, &all);
    content.published = Published { unlinked, guards, redirects, ..Published::default() };
    remarks::add(content, &all, filter);
    let prepared = all.par_iter_mut().map(|candidate| candidate.prepare(&content.sources));
    prepared.collect::<Vec<_>>().into_iter().for_each(|result| _ = problems.keep(result));
    all.into_iter().for_each(|candidate| _ = problems.keep(add(content, candidate)));
    problems.or(())
}

/// Every source that has a place in the site, with what its name and its front matter say of it.
fn candidates(
    content: &mut Content,
    filter: &Filter,
    tags: &[String],
    occasion: Occasion,
) -> Result<Vec<Candidate>, Problems> {
    let Content { sources, settings, listings, places, .. } = content;
    let filtered = sources.filtered.keys().filter(|source| !sources.files.contains_key(*source));
    let mut placed = Vec::new();
    for source in sources.files.keys().chain(filtered) {
        match destination(source, settings, listings, tags) {
            Destination::Setting => {}
            Destination::Nowhere => {
                let reason = sources.filtered.get(source).cloned().unwrap_or(Reason::NotChosen);
                places.insert(source.clone(), Place::LeftOut(reason));
            }
            Destination::Site { language, local, role } => {
                placed.push((source, language, local, role))
            }
        }
    }
    let read = placed.into_par_iter().map(|(source, language, local, role)| {
        let mut candidate = Candidate::new(source, settings.prefix(language) + &local);
        candidate.is_included = filter.includes(source, false);
        match sources.files.contains_key(source) {
            true => candidate.read(sources, (language, local, role), settings.future, occasion)?,
            false => candidate.left_out = sources.filtered.get(source).cloned(),
        }
        Ok::<_, Problems>(candidate)
    });
    let (read, mut problems): (Vec<_>, _) = (read.collect(), Problems::default());
    let all = read.into_iter().filter_map(|candidate| problems.keep(candidate)).collect();
    problems.or(all)
}

/// As in Hugo, a `cascade` holds back all the pages below it, and an `index.md` that is held back takes along
/// the parts of its bundle. Dated pages are no such parts, but posts under a list's introduction.
fn hold_back_folders(all: &mut [Candidate], occasion: Occasion) {
    let holds = all.iter().filter_map(|index| {
        let is_cascade = index.matter()?.has_draft_folder;
        let is_bundle = index.left_out.is_some()
            && index.page.as_ref().is_some_and(|page| page.role == Role::Own)
            && paths::markdown_stem(&index.source).is_some_and(|stem| stem.ends_with("/index"));
        (is_cascade || is_bundle)
            .then(|| (paths::parent(&index.path).to_owned(), index.source.clone(), is_cascade))
    });
    for (folder, source, is_cascade) in holds.collect::<Vec<_>>() {
        for page in all.iter_mut().filter(|it| it.path.starts_with(&folder)) {
            let is_owners = page.page.as_ref().is_none_or(|page| page.role == Role::Own);
            if is_owners && page.matter().is_some_and(|it| is_cascade || it.date.is_none()) {
                page.hold_back(Reason::Draft(format!("the front matter of {source}")), occasion);
            }
        }
    }
}

/// An `.htaccess` that is left out counts too, or its folder would be published with no guard at all.
fn guards(content: &Content, all: &[Candidate]) -> Result<Guards, Problem> {
    let mut guards = Guards::default();
    for Candidate { source, path, .. } in all {
        if let Some(folder) = path.strip_suffix(HTACCESS).filter(|&it| it == paths::parent(path)) {
            let file = content.sources.path(source);
            let bytes = std::fs::read(&file).map_err(|error| Problem::path(&file, error))?;
            guards.add(source, folder, &text::loosely(&bytes));
        }
    }
    Ok(guards)
}

/// What was meant to be guarded, and on the host would not be.
fn leave_out_unguarded(content: &Content, all: &mut [Candidate], guards: &Guards) {
    let sources = &content.sources;
    let prefixes: Vec<&str> = content.languages.iter().map(|language| &*language.prefix).collect();
    let with_own: Vec<String> =
        all.iter().filter_map(|it| Some(it.path.strip_suffix(HTACCESS)?.to_owned())).collect();
    let reason = |path: &str| {
        let mut over = guards.over(path).map(|(guard, _)| &guard.source);
        if let Some(guard) = over.find(|guard| !sources.files.contains_key(*guard)) {
            return Some(Reason::Unguarded(sources.name(guard)));
        }
        let own = prefixes.iter().rfind(|prefix| path.starts_with(**prefix))?;
        prefixes.iter().filter(|&other| other != own).find_map(|other| {
            let there = [other, &path[own.len()..]].concat();
            let (guard, scope) = guards.over(&there).find(|guard| guard.1.len() > other.len())?;
            let is_decided = guards.scope(path).is_some()
                || with_own.contains(&[own, &scope[other.len()..]].concat());
            (!is_decided).then(|| Reason::GuardedElsewhere(sources.name(&guard.source)))
        })
    };
    for candidate in all
        .iter_mut()
        .filter(|it| !with_own.is_empty() && sources.is_owners(&it.source) && !it.is_needed())
    {
        candidate.left_out = candidate.left_out.take().or_else(|| reason(&candidate.path));
    }
}

/// A symbolic link may show only what its own readers could see anyway.
fn leave_out_links(content: &Content, all: &mut [Candidate], guards: &Guards) {
    let sources = &content.sources;
    if sources.link_targets.is_empty() {
        return;
    }
    let by_source: HashMap<&str, &Candidate> = all.iter().map(|it| (&*it.source, it)).collect();
    let reason = |link: &Candidate| {
        let target = sources.link_targets.get(&link.source)?;
        let is_shown = match by_source.get(&**target) {
            Some(target) => target.left_out.is_none() && guards.allow(&link.path, &target.path),
            None => matches!(content.places.get(target), Some(Place::LeftOut(Reason::NotChosen))),
        };
        (!is_shown).then(|| Reason::LeadsTo(sources.name(target)))
    };
    let reasons: Vec<Option<Reason>> = all.iter().map(reason).collect();
    for (link, reason) in all.iter_mut().zip(reasons) {
        link.left_out = link.left_out.take().or(reason);
    }
}

/// One at a time, so that only one is in memory.
fn clean_photos(content: &mut Content, all: &mut [Candidate], problems: &mut Problems) {
    for file in all.iter_mut().filter(|it| it.left_out.is_none() && it.page.is_none()) {
        let name = content.sources.name(&file.source);
        match problems.keep(photos::clean(&content.sources.files[&file.source], &name)) {
            None | Some(Cleaned::Other) => {}
            Some(Cleaned::Photo(body)) => file.body = Some(body),
            Some(Cleaned::Impossible) if !file.is_included => file.left_out = Some(Reason::NotCleanable),
            Some(Cleaned::Impossible | Cleaned::Unchecked) => content.remarks.files.push(FileNote {
                heading: Some("Published with any metadata that they have"),
                why: "published as it is, as only JPEG, PNG and WebP can be cleaned; it may tell where it was taken".to_owned(),
                file: name,
            }),
        }
    }
}

fn note_places(content: &mut Content, all: &[Candidate]) {
    for Candidate { source, path, left_out, .. } in all {
        let place = left_out
            .clone()
            .map_or_else(|| Place::Published { path: path.clone() }, Place::LeftOut);
        content.places.insert(source.clone(), place);
    }
}

fn add(content: &mut Content, candidate: Candidate) -> Result<(), Problem> {
    let Content { sources, published, .. } = content;
    let (is_needed, Candidate { source, path, page, body, left_out, is_previewed, .. }) =
        (candidate.is_needed(), candidate);
    let rival = match (left_out, page) {
        (Some(reason), _) if is_needed => {
            let cause = format!(
                "a game's rules cannot be left out, but {reason}; to leave the game out, take it from `games` in site.toml"
            );
            return Err(Problem::new(&sources.name(&source), cause));
        }
        (Some(_), _) => {
            published.missing.insert(path, source);
            return Ok(());
        }
        (None, Some(page)) => published.pages.insert(path.clone(), page).map(|rival| rival.source),
        (None, None) => published.files.insert(path.clone(), source.clone()),
    };
    sources.files.extend(body.map(|body| (source.clone(), body)));
    published.drafts.extend(is_previewed.then(|| path.clone()));
    rival.map_or(Ok(()), |rival| {
        let rival = sources.name(&rival);
        let cause =
            format!("this would be published as `{path}`, and so would `{rival}`; rename it");
        Err(Problem::new(&sources.name(&source), cause))
    })
}
