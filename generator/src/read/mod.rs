//! Reading: folders become checked, plain data. Pictures and other such files stay on the disk.

mod dates;
mod defaults;
mod folder;
mod front_matter;
mod identity;
mod languages;
mod layers;
mod lists;
pub mod litter;
mod matter;
mod places;
mod releases;
mod settings;
mod strings;
mod text;
mod translations;

pub use dates::Date;
pub use folder::Folder;
pub use identity::{Identity, Link};
pub use languages::Language;
pub use lists::{List, ON_HOME, PER_PAGE};
pub use places::{Kind, Page, Place};
pub use settings::{SETTINGS, Settings};
pub use strings::Strings;
pub use text::source;

use crate::body::Body;
use crate::folders::Folders;
use crate::problem::{Problem, Problems, Remarks};
use crate::{embedded, games};
use kit::listing::Listing;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use translations::Translations;

/// The site's own stylesheets in the content.
pub const STYLES: [&str; 3] = ["style/base.css", "style/pages.css", "style/prose.css"];
/// The home page of a language, and the index of a folder.
pub const HOME: &str = "index.html";
pub const NOT_FOUND: &str = "404.html";

pub struct Content {
    pub folder: Folder,
    pub dice: Folder,
    pub settings: Settings,
    /// Every game, published or not: any page may have any game's diagrams.
    pub listings: Vec<Listing>,
    pub languages: Vec<Language>,
    /// By their paths in the site.
    pub pages: BTreeMap<String, Page>,
    /// By path in the content, for all but the files that the generator itself reads.
    pub places: BTreeMap<String, Place>,
    /// The paths in the site that drafts have, or would have.
    pub drafts: BTreeSet<String>,
    /// The new paths in the site of files that have given way to the generator's, by their old ones.
    pub moved: BTreeMap<String, String>,
    pub lists: Vec<List>,
    /// The paths in the site of all their pages.
    list_pages: HashSet<String>,
    translations: Translations,
    pub remarks: Remarks,
}

/// With `drafts`, those are published too.
pub fn read(folders: &Folders, drafts: bool) -> Result<Content, Problems> {
    let mut problems = Problems::default();
    let folder = problems.keep(Folder::read(folders.content(), folders.content.is_some()));
    let dice = problems.keep(Folder::read(folders.dice(), folders.dice.is_some()));
    let Some((mut folder, mut dice)) = folder.zip(dice) else {
        return Err(problems);
    };
    let mut listings = games::all();
    let slugs: Vec<&str> = listings.iter().map(|game| game.slug).collect();
    let found = languages::find(&folder, &slugs)?;
    let written = folder.text(SETTINGS)?.unwrap_or_default();
    let settings = settings::parse(&written, &folder.name(SETTINGS), &mut listings, &found)?;
    let codes = [found.usual, settings.languages.clone()].concat();
    let mut remarks = Remarks::default();
    layers::underlay(&mut folder, &settings, &mut remarks);
    for &(path, picture) in embedded::DICE {
        if !dice.files.contains_key(path) {
            dice.borrow(path, picture);
        }
    }
    let languages =
        problems.keep(languages::read(&folder, &settings, &mut remarks)).unwrap_or_default();
    let mut content = Content {
        folder,
        dice,
        settings,
        listings,
        languages,
        pages: BTreeMap::new(),
        places: BTreeMap::new(),
        drafts: BTreeSet::new(),
        moved: BTreeMap::new(),
        lists: Vec::new(),
        list_pages: HashSet::new(),
        translations: Translations::default(),
        remarks,
    };
    content.place_files(&codes, drafts, &mut problems);
    problems.extend(content.empty_pictures());
    problems.or(content).map(Content::related)
}

impl Content {
    /// With the lists that its pages stand in, and their translations.
    fn related(mut self) -> Self {
        let published = self.places.values().filter_map(|place| match place {
            Place::Published { path } => Some(path.to_lowercase()),
            Place::Withheld => None,
        });
        let (published, mut warnings) = (published.collect(), Vec::new());
        let lists = |language| lists::gather(&self, language, &published);
        self.lists = (0..self.languages.len()).flat_map(lists).collect();
        for list in &self.lists {
            let prefix = &self.languages[list.language].prefix;
            self.list_pages.extend(list.pages.iter().map(|page| [prefix, &**page].concat()));
        }
        self.translations = Translations::gather(&self, &mut warnings);
        self.remarks.warnings.extend(warnings);
        self
    }

    /// The published games, in order.
    pub fn games(&self) -> impl Iterator<Item = &Listing> {
        self.settings
            .games
            .iter()
            .filter_map(|slug| self.listings.iter().find(|game| game.slug == slug))
    }

    /// A published picture or other asset, by its path in the site.
    pub fn asset(&self, file: &str) -> Option<&Body> {
        let in_language = self.languages.iter().filter_map(|language| {
            Some(format!("{}/{}", language.code, file.strip_prefix(&language.prefix)?))
        });
        let is_it = |source: &String| matches!(self.places.get(source), Some(Place::Published { path }) if path == file);
        let own = || self.folder.files.get(&in_language.chain([file.to_owned()]).find(is_it)?);
        file.strip_prefix("dice/").and_then(|die| self.dice.files.get(die)).or_else(own)
    }

    /// The list of a folder, which is empty for the top of the language or else like `news/`.
    pub fn list(&self, language: usize, folder: &str) -> Option<&List> {
        let found = self
            .lists
            .binary_search_by_key(&(language, folder), |list| (list.language, &list.folder));
        found.ok().map(|place| &self.lists[place])
    }

    /// Whether a path in the site is an owner's page or a list of them, which a language may lack.
    pub fn is_owners(&self, path: &str) -> bool {
        self.pages
            .get(path)
            .map_or_else(|| self.list_pages.contains(path), |page| page.kind == Kind::Own)
    }

    /// The path in the site of a language's page in another language, if it has been translated.
    pub fn version(&self, from: &Language, local: &str, language: usize) -> Option<String> {
        let [path, same] = [from, &self.languages[language]].map(|of| [&of.prefix, local].concat());
        match self.translations.of(&path, language) {
            Some(named) => Some(named.to_owned()),
            None => (!self.is_owners(&path) || self.is_owners(&same)).then_some(same),
        }
    }

    fn empty_pictures(&self) -> Vec<Problem> {
        let pictures = self.games().flat_map(|game| &game.pictures);
        let empty = pictures
            .filter(|picture| self.dice.files.get(*picture).is_none_or(|body| body.length() == 0));
        let cause = "this picture is empty; remove it to use the built-in one";
        empty.map(|picture| Problem::new(&self.dice.name(picture), cause)).collect()
    }
}
