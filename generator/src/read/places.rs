//! Where each file of the content goes in the site.

use super::front_matter::{self, Text};
use super::{Content, HOME, NOT_FOUND, SETTINGS, STYLES, languages};
use crate::paths;
use crate::problem::{Problem, Problems};
use rayon::prelude::*;

/// The generator has come to write this since the first release, as it has the games' further pages.
const LATER_PAGE: &str = "games.html";

pub enum Place {
    Published {
        path: String,
    },
    /// It belongs to a game or a language that is not published, or is a draft.
    Withheld,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The top of the home page.
    Home,
    Rules,
    NotFound,
    Own,
}

pub struct Page {
    /// Its path in the content.
    pub source: String,
    pub kind: Kind,
    pub language: usize,
    /// Its path within its language's folder of the site.
    pub path: String,
    pub text: Text,
}

/// A file that belongs to a published language and game.
struct Placed {
    /// Its path in the site.
    path: String,
    /// The path that an earlier release gave it, if that is another.
    former: Option<String>,
    page: Option<Page>,
    is_draft: bool,
    warnings: Vec<Problem>,
}

impl Content {
    /// `codes` are all the languages whose folders may be here. With `drafts`, those are published too.
    pub(super) fn place_files(&mut self, codes: &[String], drafts: bool, problems: &mut Problems) {
        let is_own = |path: &&String| {
            ![SETTINGS, "custom.css"].contains(&path.as_str()) && !STYLES.contains(&path.as_str())
        };
        let files: Vec<&String> = self.folder.files.keys().filter(is_own).collect();
        let placed: Vec<_> = files
            .into_par_iter()
            .map(|source| (source.clone(), self.place(source, codes)))
            .collect();
        for (source, placed) in placed {
            let place = match problems.keep(placed).flatten() {
                None => Place::Withheld,
                Some(Placed { path, former, page, is_draft, warnings }) => {
                    self.remarks.warnings.extend(warnings);
                    self.moved.extend(former.map(|former| (former, path.clone())));
                    if is_draft {
                        self.drafts.insert(path.clone());
                    }
                    if is_draft && !drafts {
                        Place::Withheld
                    } else {
                        problems.keep(page.map_or(Ok(()), |page| self.add_page(&path, page)));
                        Place::Published { path }
                    }
                }
            };
            self.places.insert(source, place);
        }
    }

    fn add_page(&mut self, path: &str, page: Page) -> Result<(), Problem> {
        let Some(other) = self.pages.insert(path.to_owned(), page) else { return Ok(()) };
        let other = self.folder.name(&other.source);
        let cause =
            format!("this would be published as `{path}`, and so would `{other}`; rename it");
        Err(Problem::new(&self.folder.name(&self.pages[path].source), cause))
    }

    fn place(&self, source: &str, codes: &[String]) -> Result<Option<Placed>, Problem> {
        let (language, within) =
            match source.split_once('/').filter(|parts| codes.iter().any(|code| code == parts.0)) {
                None => (0, source),
                Some((code, within)) => {
                    match self.settings.languages.iter().position(|published| published == code) {
                        Some(language) if within != languages::STRINGS => (language, within),
                        _ => return Ok(None),
                    }
                }
            };
        let (stem, mut warnings) = (paths::markdown_stem(within), Vec::new());
        let game = stem.filter(|stem| self.listings.iter().any(|game| game.slug == *stem));
        let (kind, mut local) = match (game, stem) {
            (Some(slug), _) if self.games().all(|game| game.slug != slug) => return Ok(None),
            (Some(slug), _) => (Kind::Rules, format!("{slug}/rules.html")),
            (_, Some("index")) => (Kind::Home, HOME.to_owned()),
            (_, Some("404")) => (Kind::NotFound, NOT_FOUND.to_owned()),
            _ => (Kind::Own, stem.map_or_else(|| within.to_owned(), |stem| format!("{stem}.html"))),
        };
        let prefix = languages::prefix(&self.settings, language);
        let former = self.is_later_page(&local).then(|| [&*prefix, &local].concat());
        if former.is_some() {
            let moved = local.replace(".html", &format!("{}.html", self.free_ending(source)));
            let cause = format!(
                "the generator writes `{local}`, so this is published as `{moved}`; rename it"
            );
            warnings.push(Problem::new(&self.folder.name(source), cause));
            local = moved;
        }
        let path = prefix + &local;
        let is_in_drafts = within.split('/').rev().skip(1).any(|folder| folder == "_drafts");
        if stem.is_none() {
            return Ok(Some(Placed { path, former, page: None, is_draft: is_in_drafts, warnings }));
        }
        let mut text = front_matter::split(
            self.folder.text(source)?.unwrap_or_default(),
            &self.folder.name(source),
        )?;
        warnings.append(&mut text.warnings);
        match text.draft.take_if(|_| kind == Kind::Rules) {
            Some(problem) if problem.is_warning() => warnings.push(problem),
            Some(problem) => return Err(problem),
            None => {}
        }
        let is_draft = is_in_drafts || text.draft.is_some();
        let page = Page { source: source.to_owned(), kind, language, path: local, text };
        Ok(Some(Placed { path, former, page: Some(page), is_draft, warnings }))
    }

    /// What to add to a file's stem, so that no file beside it has that stem.
    fn free_ending(&self, source: &str) -> String {
        let (stem, mut ending) =
            (source.rsplit_once('.').map_or(source, |parts| parts.0), "-page".to_owned());
        let is_taken =
            |start: String| self.folder.files.keys().any(|file| file.starts_with(&start));
        while is_taken(format!("{stem}{ending}.")) {
            ending.push('_');
        }
        ending
    }

    /// Whether the generator writes a page whose name an owner may have had first.
    fn is_later_page(&self, local: &str) -> bool {
        let Some((slug, file)) = local.split_once('/') else { return local == LATER_PAGE };
        self.games()
            .filter(|game| game.slug == slug)
            .flat_map(|game| game.further())
            .any(|(name, _)| file.strip_suffix(".html") == Some(name))
    }
}
