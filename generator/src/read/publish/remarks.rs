//! What an owner is told of the decision.

use super::candidate::Candidate;
use crate::problem::{FileNote, Problem, Severity};
use crate::read::content::Content;
use crate::read::filter::Filter;
use crate::read::places::Place;
use crate::read::private::is_for_hosts;
use crate::read::settings::SETTINGS;
use crate::read::sources::DICE;
use std::collections::{BTreeMap, BTreeSet};

pub fn add(content: &mut Content, all: &[Candidate], filter: &Filter) {
    let Content { sources, places, published, remarks, .. } = content;
    let decided = places.iter().filter_map(|(source, place)| match place {
        Place::LeftOut(reason) if sources.is_owners(source) => Some((source, reason)),
        _ => None,
    });
    // A built-in file may have taken the place of one that was filtered out.
    let left_out: BTreeMap<_, _> = decided.chain(&sources.filtered).collect();
    remarks.files.extend(left_out.into_iter().map(|(source, reason)| FileNote {
        heading: reason.heading(),
        file: sources.path(source).display().to_string(),
        why: format!("left out, as {reason}"),
    }));

    let shown = all.iter().filter(|it| it.left_out.is_none());
    remarks.files.extend(shown.clone().filter(|it| it.is_stray).map(|stray| FileNote {
        heading: Some("Published, though no page links to them"),
        file: sources.name(&stray.source),
        why: "published, though no page links to it, and so not in the zip; to leave it out, name it in `exclude` in site.toml".to_owned(),
    }));
    let is_exposed = |it: &&Candidate| {
        let is_for_few =
            published.unlinked.contains(&it.path) && !it.is_stray && !is_for_hosts(&it.path);
        is_for_few && published.guards.scope(&it.path).is_none()
    };
    remarks.files.extend(shown.clone().filter(is_exposed).map(|exposed| FileNote {
        heading: Some("Published with no guard, though only guarded pages link to them"),
        file: sources.name(&exposed.source),
        why: "published with no guard, though only guarded pages link to it; move it into their folder".to_owned(),
    }));
    let guarded = shown.filter(|it| !is_for_hosts(&it.path));
    let scopes: BTreeSet<&str> =
        guarded.filter_map(|it| published.guards.scope(&it.path)).collect();
    remarks.files.extend(scopes.into_iter().map(|scope| FileNote {
        heading: Some("Guarded, on a host that reads .htaccess"),
        file: scope.to_owned(),
        why: "guarded by an .htaccess, and so in no list, search, feed or zip; a host that ignores .htaccess shows it to all".to_owned(),
    }));

    // A slip in a pattern would publish what it was to hold back.
    let names = sources.filtered.keys().chain(sources.files.keys());
    let names = names.map(|source| source.strip_prefix(DICE).unwrap_or(source));
    for pattern in filter.exclude.iter().filter(|it| !names.clone().any(|name| it.covers(name))) {
        let cause = format!("\"{}\" in `exclude` matches no file", pattern.written);
        // A wildcard may be there for files to come.
        let severity =
            if pattern.written.contains('*') { Severity::Note } else { Severity::Warning };
        remarks
            .problems
            .push(Problem::at(&sources.name(SETTINGS), pattern.line, cause).with(severity));
    }
}
