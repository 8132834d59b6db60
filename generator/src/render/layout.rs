//! What pages have in common: the site's header and footer, and an island's surroundings.

use super::assets::Assets;
use super::{Built, book, home, plain, your_games};
use crate::paths;
use crate::read::{Content, Language};
use crate::site::{File, Offline, Origin};
use kit::island::{Place, Props, Translation};
use kit::listing::Listing;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// In bytes of markup.
const LONG_PAGE: usize = 100_000;

/// One page's place in the site.
pub struct Scene<'a> {
    pub content: &'a Content,
    pub assets: &'a Assets,
    pub language: &'a Language,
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
    /// The wasm module that the page's island needs.
    pub module: Option<&'a str>,
    /// A stylesheet of its own.
    pub style: Option<&'a String>,
    /// The page is of a kind that has an island, but needs none.
    pub ready: bool,
    pub script: Option<&'a str>,
    /// The text of a script that stands in the page, for the policy to allow.
    pub inline_script: Option<&'a str>,
    /// The game's table comes next, so its files are fetched ahead.
    pub leads_to_play: bool,
    pub class: &'a str,
    pub origin: Origin,
}

impl<'a> Scene<'a> {
    pub fn new(content: &'a Content, assets: &'a Assets, language: usize, local: &str) -> Self {
        let language = &content.languages[language];
        Self {
            content,
            assets,
            language,
            local: local.to_owned(),
            path: [&language.prefix, local].concat(),
        }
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

    /// This page's path in each language, or `None` where it has not been translated.
    pub(super) fn versions(&self) -> impl Iterator<Item = (&'a Language, Option<String>)> {
        let written = self.local != home::PATH && self.content.pages.contains_key(&self.path);
        self.content.languages.iter().map(move |language| {
            let path = [&*language.prefix, &self.local].concat();
            (language, (!written || self.content.pages.contains_key(&path)).then_some(path))
        })
    }

    fn translations(&self) -> Vec<Translation> {
        let translation = |(language, path): (&Language, Option<String>)| Translation {
            code: language.code.clone(),
            name: language.strings.get("site", "language-name").to_owned(),
            href: self.to_file(&path.unwrap_or_else(|| [&language.prefix, home::PATH].concat())),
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
                div.unstarted style="display:grid;gap:inherit" { (apology("failed")) }
                div.stopped style="display:grid;gap:inherit" hidden {
                    p role="heading" aria-level="1" { (self.word("site", "stopped")) }
                    button #restart.button.primary type="button" { (self.word("common", "reload")) }
                }
            }
            (PreEscaped(markup))
        }
    }

    pub fn page(&self, frame: Frame, main: &Markup) -> Built {
        let colour = frame.game.map(|game| format!("--game:{}", game.colour));
        let class = Some(frame.class).filter(|class| !class.is_empty());
        // A slow device would draw half of a page and then move it. Only a long one is worth showing early.
        let drawn_whole = frame.chrome != Chrome::Alone && main.0.len() < LONG_PAGE;
        let document = html! {
            (DOCTYPE)
            html lang=(self.language.code) data-ready[frame.ready] {
                head { (self.head(&frame)) @if drawn_whole { link rel="expect" href="#page-end" blocking="render"; } }
                body class=[frame.game.map(|game| game.slug)] style=[colour] {
                    @if frame.chrome == Chrome::Site { (self.header()) }
                    main #page-content class=[class] tabindex=[(frame.chrome == Chrome::Site).then_some("-1")] { (main) }
                    @if frame.chrome == Chrome::Site { (self.footer()) }
                    @if drawn_whole { div #page-end hidden {} }
                }
            }
        };
        let offline = if self.path == "404.html" {
            Offline::Everyone
        } else {
            Offline::Language(self.language.code.clone())
        };
        Ok((self.path.clone(), File::page(document.0, offline, frame.origin)))
    }

    fn header(&self) -> Markup {
        let pages = [
            (book::SEARCH, self.word("site", "search")),
            (your_games::PATH, self.word("menu", "games")),
            (plain::RECORDS, self.word("menu", "records")),
        ];
        html! {
            a.skip.button href="#page-content" { (self.word("site", "skip")) }
            header.site-head {
                a.brand href=(self.to(home::PATH)) {
                    img src=(self.to_file("icons/icon.svg")) alt="" width="30" height="30";
                    (self.content.settings.title)
                }
                nav aria-label=(self.word("site", "navigation")) {
                    @for (page, name) in pages {
                        a href=(self.to(page)) aria-current=[(page == self.local).then_some("page")] { (name) }
                    }
                }
            }
        }
    }

    fn footer(&self) -> Markup {
        let (footer, languages) = (&self.content.settings.footer, self.translations());
        html! {
            footer.site-foot {
                @if !footer.is_empty() { p { (footer) } }
                @if languages.len() > 1 {
                    nav.languages aria-label=(self.word("menu", "language")) {
                        @for Translation { code, name, href } in &languages {
                            a href=(href) lang=(code) hreflang=(code) aria-current=[(*code == self.language.code).then_some("true")] { (name) }
                        }
                    }
                }
                p #offline aria-live="polite" {
                    span.offline-ready { (self.word("site", "offline-ready")) }
                    button #offline-ask.button type="button" { (self.word("site", "offline-ask")) }
                }
                div.theme {
                    label for="theme" { (self.word("menu", "theme")) }
                    select #theme {
                        @for theme in ["system", "light", "dark"] { option value=(theme) { (self.word("menu", &format!("theme-{theme}"))) } }
                    }
                }
            }
        }
    }
}

/// SVG definitions for the rest of a page to use.
pub fn sprite(definitions: &str) -> Markup {
    html! { @if !definitions.is_empty() { svg.sprite aria-hidden="true" { defs { (PreEscaped(definitions)) } } } }
}
