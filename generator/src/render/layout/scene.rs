//! One page's place in the site, and what it asks of its frame.

use super::catalogue::Catalogue;
use crate::origin::Origin;
use crate::paths::{self, HOME};
use crate::read::{Content, Identity, Language};
use crate::render::assets::Assets;
use kit::island::{Props, Translation, Whereabouts};
use kit::listing::Listing;

/// One page's place in the site.
pub struct Scene<'a> {
    pub content: &'a Content,
    pub assets: &'a Assets,
    pub catalogue: &'a Catalogue<'a>,
    pub language: &'a Language,
    /// That language's place among the published ones.
    pub place: usize,
    /// The page's path within its language.
    pub local: String,
    /// Its path in the site.
    pub path: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Chrome {
    /// The site's header and footer.
    #[default]
    Site,
    /// A play page, which has the window to itself.
    Table,
    /// A page that must work as a single file.
    Alone,
}

/// What a page has to do with the relay, if the site names one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum RelayUse {
    #[default]
    None,
    /// It only says whether there is one.
    Mentions,
    Calls,
}

#[derive(Default)]
pub struct Frame<'a> {
    /// Empty on the home page, which has the site's.
    pub title: &'a str,
    pub description: &'a str,
    pub chrome: Chrome,
    pub game: Option<&'a Listing>,
    /// The name of its island, by which the wasm module is found.
    pub island: Option<&'a str>,
    /// It has a diagram that a touch wakes.
    pub is_live: bool,
    /// It tells how the day's puzzles stand.
    pub has_dailies: bool,
    pub relay: RelayUse,
    /// A stylesheet of its own.
    pub style: Option<&'a String>,
    /// The page is of a kind that has an island, but needs none.
    pub ready: bool,
    pub script: Option<&'a str>,
    /// The text of a script that stands in the page, for the policy to allow.
    pub inline_script: Option<&'a str>,
    /// The game's table comes next, so its files are fetched ahead.
    pub leads_to_play: bool,
    /// It is no game, tool or rules page, so it is not stored ahead for offline play.
    pub stored_as_read: bool,
    pub class: &'a str,
    /// The path in the site of the feed that it belongs to.
    pub feed: Option<String>,
    pub origin: Origin,
}

impl Frame<'_> {
    /// An id for a part of the layout, which gives way to the anchors of the page's own text.
    pub fn free_id(&self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while self.origin.has_anchor(&id) {
            id.insert_str(0, "site-");
        }
        id
    }
}

impl<'a> Scene<'a> {
    pub fn new(
        content: &'a Content,
        assets: &'a Assets,
        catalogue: &'a Catalogue,
        place: usize,
        local: &str,
    ) -> Self {
        let language = &content.languages[place];
        let (local, path) = (local.to_owned(), [&language.prefix, local].concat());
        Self { content, assets, catalogue, language, place, local, path }
    }

    pub fn word(&self, section: &str, key: &str) -> &'a str {
        self.language.strings.get(section, key)
    }

    /// A string of the site's that has the game's title in it.
    pub fn about(&self, key: &str, game: &Listing) -> String {
        kit::words::fill(self.word("site", key), &[("game", self.word(game.slug, "title"))])
    }

    /// The address of a file of the site.
    pub fn to_file(&self, path: &str) -> String {
        paths::relative(&self.path, path)
    }

    /// The address of a page in this language.
    pub fn to(&self, local: &str) -> String {
        self.to_file(&[&self.language.prefix, local].concat())
    }

    /// The title, footer and links of this language.
    pub fn identity(&self) -> &'a Identity {
        &self.content.settings.identities[self.place]
    }

    /// This page's path in each language, or `None` where it has not been translated.
    pub(super) fn versions(&self) -> impl Iterator<Item = (&'a Language, Option<String>)> {
        let languages = self.content.languages.iter().enumerate();
        languages.map(|(place, language)| {
            (language, self.content.version(self.language, &self.local, place))
        })
    }

    pub(super) fn translations(&self) -> Vec<Translation> {
        let translation = |(language, path): (&Language, Option<String>)| Translation {
            code: language.code.clone(),
            name: language.strings.get("site", "language-name").to_owned(),
            href: self.to_file(&path.unwrap_or_else(|| [&language.prefix, HOME].concat())),
        };
        self.versions().map(translation).collect()
    }

    /// An island's props, with the strings of these sections.
    pub fn props<T>(&self, sections: &[&str], data: T) -> Props<T> {
        let strings = &self.language.strings;
        let folder = &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)];
        let base = self.content.settings.base_url.as_deref();
        let published = base.map(|base| [base, &paths::encode(folder)].concat());
        Props {
            language: self.language.code.clone(),
            words: strings.words(&[&["menu", "common"], sections].concat()),
            place: Whereabouts {
                root: paths::up(&self.path),
                published,
                translations: self.translations(),
            },
            data,
        }
    }
}
