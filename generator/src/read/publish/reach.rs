//! Following links from pages to files, to find the files that go with a draft and those that nothing leads to.

use super::candidate::Candidate;
use super::uses;
use crate::embedded;
use crate::paths::{self, HOME};
use crate::read::content::Content;
use crate::read::guards::Guards;
use crate::read::places::Role;
use crate::read::private::is_for_hosts;
use crate::read::reason::Reason;
use crate::read::sources::DICE;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// The files that each candidate leads to, all by their places in the list of candidates.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    /// These files, and all that they lead to by way of files that are `passable`.
    fn reach(&self, mut open: Vec<usize>, passable: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let mut reached = BTreeSet::new();
        while let Some(file) = open.pop() {
            if passable(file) && reached.insert(file) {
                open.extend(&self.0[file]);
            }
        }
        reached
    }
}

/// Leaves out the files that only pages which are left out use, and marks the strays. Returns the paths of
/// the files that no open page leads to.
pub fn follow(content: &Content, all: &mut [Candidate], guards: &Guards) -> BTreeSet<String> {
    let is_file =
        |it: &Candidate| it.page.is_none() && it.left_out.is_none() && !is_sites_own(content, it);
    let files: BTreeMap<&str, usize> = all
        .iter()
        .enumerate()
        .filter(|(_, it)| is_file(it))
        .map(|(place, it)| (&*it.path, place))
        .collect();
    if files.is_empty() {
        return BTreeSet::new();
    }
    let known =
        |paths: Vec<String>| paths.iter().filter_map(|path| files.get(&**path).copied()).collect();
    // Parsing every page once more would slow a large site by a fifth, and most pages name no file at all.
    let endings: BTreeSet<&str> = files.keys().map(|path| ending_in_links(path)).collect();
    let leads = |candidate: &Candidate| match &candidate.page {
        Some(page)
            if candidate.left_out.is_none()
                && !endings.iter().any(|it| page.text.body.contains(it)) =>
        {
            Vec::new()
        }
        _ => known(leads(content, candidate)),
    };
    let graph = Graph(all.par_iter().map(leads).collect());
    let from_pages = |is_wanted: &dyn Fn(&Candidate) -> bool| {
        let pages =
            all.iter().zip(&graph.0).filter(|(it, _)| it.page.is_some() && it.left_out.is_none());
        let mut start: Vec<usize> = known(uses::of_settings(content));
        start.extend(pages.filter(|(page, _)| is_wanted(page)).flat_map(|page| page.1));
        graph.reach(start, |file| is_wanted(&all[file]))
    };
    let linked = from_pages(&|_| true);
    let open = from_pages(&|it| guards.scope(&it.path).is_none());

    let mut doubtful = doubtful(content, all, &files, &graph);
    let sure = files
        .values()
        .copied()
        .filter(|file| linked.contains(file) || !doubtful.contains_key(file));
    let used = graph.reach(sure.collect(), |_| true);
    doubtful.retain(|file, _| !used.contains(file));

    let mut unlinked = BTreeSet::new();
    for file in files.into_values().collect::<Vec<usize>>() {
        let candidate = &mut all[file];
        candidate.left_out = doubtful.remove(&file);
        candidate.is_stray = !linked.contains(&file) && !is_for_hosts(&candidate.path);
        unlinked.extend((!open.contains(&file)).then(|| candidate.path.clone()));
    }
    unlinked
}

/// The files that are left out unless something published uses them: those that a page which is left out
/// links to or, as an index, lies beside; and the dice of games that are not published.
fn doubtful(
    content: &Content,
    all: &[Candidate],
    files: &BTreeMap<&str, usize>,
    graph: &Graph,
) -> BTreeMap<usize, Reason> {
    let mut doubtful = BTreeMap::new();
    for (page, leads) in
        all.iter().zip(&graph.0).filter(|(it, _)| it.left_out.is_some() && it.matter().is_some())
    {
        let is_home = page.page.as_ref().is_some_and(|page| page.role == Role::Home);
        let folder = paths::parent(&page.path);
        let mut start = leads.clone();
        if page.path == [folder, HOME].concat() && !is_home && !folder.is_empty() {
            start.extend(
                files
                    .range(folder..)
                    .take_while(|file| file.0.starts_with(folder))
                    .map(|file| file.1),
            );
        }
        for file in graph.reach(start, |file| !is_for_hosts(&all[file].path)) {
            doubtful
                .entry(file)
                .or_insert_with(|| Reason::GoesWith(content.sources.name(&page.source)));
        }
    }
    let dice = content.listings.iter().flat_map(|game| &game.pictures);
    let spare = dice.filter_map(|die| files.get(&*format!("dice/{die}")));
    doubtful.extend(spare.map(|&die| (die, Reason::NotChosen)));
    doubtful
}

/// What any link to a file must hold. A page may be named without its ending.
fn ending_in_links(path: &str) -> &str {
    let ending = path.rfind('.').map_or("", |dot| &path[dot..]);
    let is_plain = ending.bytes().skip(1).all(|byte| byte.is_ascii_alphanumeric());
    if is_plain && !paths::is_html(path) { ending } else { "" }
}

fn leads(content: &Content, candidate: &Candidate) -> Vec<String> {
    let Candidate { source, path, page, left_out, .. } = candidate;
    let Some(page) = page else { return uses::of_file(content, source, path) };
    let mut paths = uses::of_page(content, page, path);
    if left_out.is_some() {
        paths.extend(uses::written_in(content, page, path, &page.text.matter.others));
    }
    paths
}

/// The icons, and the dice of the published games, which the generator's own pages use.
fn is_sites_own(content: &Content, Candidate { source, .. }: &Candidate) -> bool {
    match source.strip_prefix(DICE) {
        Some(die) => content.games().flat_map(|game| &game.pictures).any(|rolled| rolled == die),
        None => embedded::content(source).is_some(),
    }
}
