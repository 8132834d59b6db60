//! All that reading gives: checked, plain data, from which the site is rendered.

use super::guards::Guards;
use super::languages::Language;
use super::lists::List;
use super::places::{Page, Place, Role};
use super::reason::Reason;
use super::settings::{Identity, Settings};
use super::sources::{DICE, Sources};
use super::translations::Translations;
use crate::body::Body;
use crate::embedded;
use crate::problem::{Remarks, Severity};
use crate::site::Audience;
use kit::listing::Listing;
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub struct Content {
    pub sources: Sources,
    pub settings: Settings,
    /// Every game, published or not: any page may have any game's diagrams.
    pub listings: Vec<Listing>,
    pub languages: Vec<Language>,
    /// By source, for all but the files that the generator itself reads.
    pub places: BTreeMap<String, Place>,
    pub published: Published,
    pub lists: Vec<List>,
    /// The paths in the site of all their pages.
    pub(super) list_pages: HashSet<String>,
    pub(super) translations: Translations,
    pub remarks: Remarks,
}

/// The outcome of the decision, by path in the site.
#[derive(Default)]
pub struct Published {
    pub pages: BTreeMap<String, Page>,
    /// The source of each file that is copied.
    pub files: BTreeMap<String, String>,
    /// The source of each page or file that would be there, had it not been left out.
    pub missing: BTreeMap<String, String>,
    /// The files that no page which is open to all leads to.
    pub unlinked: BTreeSet<String>,
    /// The pages that only a preview of drafts shows.
    pub drafts: BTreeSet<String>,
    pub guards: Guards,
    pub redirects: BTreeMap<String, Redirect>,
}

/// An address that leads on to a page.
pub struct Redirect {
    pub to: String,
    /// The source and the line of its alias. One that nobody asked for gives way to any other file.
    pub asked_in: Option<(String, usize)>,
}

impl Content {
    /// The published games, in order.
    pub fn games(&self) -> impl Iterator<Item = &Listing> {
        self.settings
            .games
            .iter()
            .filter_map(|slug| self.listings.iter().find(|game| game.slug == slug))
    }

    /// Whether it has a title, a page or a file that the built-in content lacks.
    pub fn has_own_work(&self) -> bool {
        let is_own =
            |source: &String| !source.starts_with(DICE) && embedded::content(source).is_none();
        self.settings.identities[0].title != Identity::default().title
            || self.sources.files.keys().any(is_own)
    }

    /// A published picture or other asset, by its path in the site.
    pub fn asset(&self, path: &str) -> Option<&Body> {
        self.sources.files.get(self.published.files.get(path)?)
    }

    /// An asset as a `data:` address, if it is small and may be shown at `from`.
    pub fn embedded(&self, from: &str, path: &str) -> Option<String> {
        self.asset(path).filter(|_| self.may_show(from, path))?.data_address(path)
    }

    /// Whether the file at `from` may show or name anything of the one at `path`.
    pub fn may_show(&self, from: &str, path: &str) -> bool {
        self.published.guards.allow(from, path)
    }

    /// Whom the file at a path of the site is for, whoever wrote it.
    pub fn audience(&self, path: &str) -> Audience {
        match self.published.guards.scope(path) {
            Some(scope) => Audience::Guarded(scope.to_owned()),
            None if self.published.unlinked.contains(path) => Audience::Unlinked,
            None => Audience::Everyone,
        }
    }

    /// A source and its place, or those of the folder that was left out whole with it inside.
    pub fn place(&self, source: &str) -> Option<(&String, &Place)> {
        within(&self.places, source)
    }

    /// Why the site lacks a path, if that is because its source was left out.
    pub fn why_missing(&self, path: &str) -> Option<(String, Severity)> {
        self.why_left_out(within(&self.published.missing, path)?.1)
    }

    /// What to say of a link to a source that was left out. One to a draft is no fault, as it will work in time.
    pub fn why_left_out(&self, source: &str) -> Option<(String, Severity)> {
        let Place::LeftOut(reason) = self.places.get(source)? else { return None };
        let is_expected = reason.is_pages_own() || matches!(reason, Reason::NotChosen);
        let severity = if is_expected { Severity::Note } else { Severity::Warning };
        Some((format!("{} is left out, as {reason}", self.sources.name(source)), severity))
    }

    /// The list of a folder, which is empty for the top of the language or else like `news/`.
    pub fn list(&self, language: usize, folder: &str) -> Option<&List> {
        let found = self
            .lists
            .binary_search_by_key(&(language, folder), |list| (list.language, &list.folder));
        found.ok().map(|place| &self.lists[place])
    }

    /// The path in the site of a list's feed, if it has one. A feed needs the site's address and a dated page,
    /// and gives way to an owner's file of its name.
    pub fn feed(&self, list: &List) -> Option<String> {
        self.settings.base_url.as_ref()?;
        self.published.pages[list.leaves.first()?].text.matter.date?;
        let path = [&*self.languages[list.language].prefix, &list.folder, "feed.xml"].concat();
        self.asset(&path).is_none().then_some(path)
    }

    /// Whether a path in the site is an owner's page or a list of them, which a language may lack.
    pub fn is_owners(&self, path: &str) -> bool {
        let page = self.published.pages.get(path);
        page.map_or_else(|| self.list_pages.contains(path), |page| page.role == Role::Own)
    }

    /// The path in the site of a language's page in another language, if it has been translated.
    pub fn version(&self, from: &Language, local: &str, language: usize) -> Option<String> {
        let [path, same] = [from, &self.languages[language]].map(|of| [&of.prefix, local].concat());
        let version = match self.translations.of(&path, language) {
            Some(named) => named.to_owned(),
            None if !self.is_owners(&path) => return Some(same),
            None => self.is_owners(&same).then_some(same)?,
        };
        // Whoever may read one guarded page may know of its translation.
        (self.may_show(&path, &version) || !self.may_show("", &path)).then_some(version)
    }
}

/// The entry of a path, or else that of a folder around it.
fn within<'a, T>(map: &'a BTreeMap<String, T>, path: &str) -> Option<(&'a String, &'a T)> {
    let mut folders = path.rmatch_indices('/').map(|(slash, _)| &path[..=slash]);
    map.get_key_value(path).or_else(|| folders.find_map(|folder| map.get_key_value(folder)))
}
