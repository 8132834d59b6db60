//! What pages have in common: their place in the site, their frame, and an island's surroundings.

use super::assets::Assets;
use super::library::Library;
use super::{Built, book, marks};
use crate::origin::Origin;
use crate::paths::{self, HOME, NOT_FOUND};
use crate::read::{Content, Identity, Language};
use crate::site::{File, Offline};
use kit::island::{Place, Props, Translation};
use kit::listing::Listing;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// In bytes of markup.
const LONG_PAGE: usize = 100_000;

/// One page's place in the site.
pub struct Scene<'a> {
    pub content: &'a Content,
    pub assets: &'a Assets,
    pub library: &'a Library<'a>,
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
        library: &'a Library,
        place: usize,
        local: &str,
    ) -> Self {
        let language = &content.languages[place];
        let (local, path) = (local.to_owned(), [&language.prefix, local].concat());
        Self { content, assets, library, language, place, local, path }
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
            place: Place {
                root: paths::up(&self.path),
                published,
                translations: self.translations(),
            },
            data,
        }
    }

    /// An island's markup, with what is said in its place if it cannot start.
    pub fn island(&self, markup: String, game: Option<&Listing>) -> Markup {
        let rules = self
            .to(&game
                .map_or(book::RULE_BOOK.to_owned(), |game| format!("{}/rules.html", game.slug)));
        let apology = |key| html! { p role="heading" aria-level="1" { (self.word("site", key)) } a.button href=(rules) { (self.word("site", "read-rules")) } };
        html! {
            noscript { div.refusal { (apology("no-script")) } }
            div #failure.refusal aria-live="assertive" {
                div.unstarted style="display:grid;gap:inherit" data-no-wasm=(self.word("site", "no-wasm")) { (apology("failed")) }
                div.stopped style="display:grid;gap:inherit" hidden {
                    p role="heading" aria-level="1" { (self.word("site", "stopped")) }
                    button #restart.button.primary type="button" { (self.word("common", "reload")) }
                }
            }
            (PreEscaped(marks::noted(&markup)))
        }
    }

    pub fn page(&self, frame: Frame, main: &Markup) -> Built {
        let colour = frame.game.map(|game| format!("--game:{}", game.colour));
        let class = Some(frame.class).filter(|class| !class.is_empty());
        // A slow device would draw half of a page and then move it. Only a long one is worth showing early.
        let drawn_whole = frame.chrome != Chrome::Alone && main.0.len() < LONG_PAGE;
        let [start, end] = ["page-content", "page-end"].map(|id| frame.free_id(id));
        let document = html! {
            (DOCTYPE)
            html lang=(self.language.code) data-ready[frame.ready] {
                head { (self.head(&frame)) @if drawn_whole { link rel="expect" href={ "#" (end) } blocking="render"; } }
                body class=[frame.game.map(|game| game.slug)] style=[colour] {
                    @if frame.chrome == Chrome::Site { (self.header(&start)) }
                    main id=(start) class=[class] data-island=[frame.island] tabindex=[(frame.chrome == Chrome::Site).then_some("-1")] { (main) }
                    @if frame.chrome == Chrome::Site { (self.footer(&frame)) }
                    @if drawn_whole { div id=(end) hidden {} }
                }
            }
        };
        let offline = if frame.stored_as_read {
            Offline::AsRead
        } else if self.local == NOT_FOUND {
            Offline::Nobody
        } else {
            Offline::Language(self.language.code.clone())
        };
        let file = File::page(document.0, offline, frame.origin);
        Ok((self.path.clone(), File { has_island: frame.island.is_some(), ..file }))
    }
}

/// SVG definitions for the rest of a page to use.
pub fn sprite(definitions: &str) -> Markup {
    html! { @if !definitions.is_empty() { svg.sprite aria-hidden="true" { defs { (PreEscaped(definitions)) } } } }
}
