//! Follows every link that an owner has written: to a file, to an anchor, or to a game by its rules.

use crate::origin::{Link, Origin};
use crate::paths::HOME;
use crate::problem::{NEARBY, Problem, Problems, Severity, did_you_mean};
use crate::read::Content;
use crate::site::{File, Site, ZIP};
use crate::{html, paths};
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::OnceLock;

/// All the errors and warnings of content that could be rendered.
pub fn check(content: &Content, site: &Site) -> Problems {
    let target = |file| Target { file, scanned: OnceLock::new() };
    let files = site.files.iter().map(|(path, file)| (path.as_str(), target(file))).collect();
    let checker = Checker { content, files, by_lower_case: OnceLock::new() };
    let origins: Vec<&Origin> =
        site.files.values().map(|file| &file.origin).chain([&site.settings]).collect();
    let found = origins.into_par_iter().flat_map_iter(|origin| {
        let broken = origin.links.iter().filter_map(|link| checker.problem(origin, link));
        broken.chain(origin.problems.iter().cloned())
    });
    let mut problems = Problems::default();
    problems.extend(found.collect::<Vec<Problem>>());
    problems.extend(site.remarks.problems.iter().cloned());
    problems
}

struct Target<'a> {
    file: &'a File,
    /// All of a page's anchors, sorted. Most links lead to a heading, and need no such reading.
    scanned: OnceLock<Vec<String>>,
}

struct Checker<'a> {
    content: &'a Content,
    files: HashMap<&'a str, Target<'a>>,
    by_lower_case: OnceLock<HashMap<String, &'a str>>,
}

impl Checker<'_> {
    fn problem(&self, origin: &Origin, link: &Link) -> Option<Problem> {
        let broken = |cause| {
            (
                cause,
                Severity::warning_if(
                    link.is_warning_only || self.content.settings.spares_broken_links,
                ),
            )
        };
        let (cause, severity) = match self.files.get(link.target.as_str()) {
            None if link.target == ZIP && self.content.settings.zip => return None,
            None => match self.content.why_missing(&link.target) {
                // Unlike a link to its source, this one is still a link.
                Some((cause, _)) => (cause, Severity::Warning),
                None => broken(self.missing(&link.target)),
            },
            Some(_) if link.fragment.is_empty() => return None,
            Some(target) => match self.game_check(link) {
                Some(checked) => (checked.err()?, Severity::Warning),
                None => broken(target.missing_anchor(link)?),
            },
        };
        let cause = format!("broken link `{:.200}`: {cause}", link.written);
        Some(Problem::at(&origin.file, link.line, cause).with(severity))
    }

    fn missing(&self, target: &str) -> String {
        let cased = self
            .by_lower_case
            .get_or_init(|| self.files.keys().map(|&path| (path.to_lowercase(), path)).collect());
        let cased = cased.get(&target.to_lowercase());
        let hint = cased.map(|file| format!("; letter case matters: there is `{file}`"));
        format!("the site has no `{target:.200}`{}", hint.unwrap_or_default())
    }

    /// What the rules make of the fragment, where it describes a game and not a place.
    fn game_check(&self, link: &Link) -> Option<Result<(), String>> {
        let (folder, file) = link.target.rsplit_once('/')?;
        let (prefix, slug) = folder.split_at(folder.rfind('/').map_or(0, |slash| slash + 1));
        self.content.languages.iter().find(|language| language.prefix == prefix)?;
        let game = self.content.games().find(|game| game.slug == slug)?;
        let page = game.pages.iter().find(|page| page.file() == file);
        let is_form = file == HOME && link.fragment.contains('=');
        (page.is_some() || is_form || file == "play.html")
            .then(|| game.check_link(page, &link.fragment))
    }
}

impl Target<'_> {
    fn missing_anchor(&self, link: &Link) -> Option<String> {
        // Text to highlight may follow the anchor.
        let anchor = paths::decode(link.fragment.split(":~:").next()?);
        if matches!(&*anchor, "" | "top") || self.file.origin.has_anchor(&anchor) {
            return None;
        }
        let page = self.file.html()?;
        let anchors = self.scanned.get_or_init(|| {
            let (tags, _) = html::tags(page);
            let mut anchors: Vec<String> =
                tags.iter().flat_map(html::Tag::anchors).map(str::to_owned).collect();
            anchors.sort_unstable();
            anchors
        });
        let place = anchors.binary_search(&anchor).err()?;
        let nearby = anchors.iter().skip(place.saturating_sub(NEARBY)).take(2 * NEARBY);
        let hint = did_you_mean(&anchor, nearby.map(String::as_str));
        Some(format!("`{}` has no anchor `{anchor:.200}`{hint}", link.target))
    }
}
