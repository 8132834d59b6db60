//! The site's header and footer.

use super::menus::Item;
use super::scene::{Frame, Scene};
use crate::paths::HOME;
use crate::render::addresses::{RECORDS, RULE_BOOK, SEARCH, YOUR_GAMES};
use crate::site::ZIP;
use kit::island::Translation;
use maud::{Markup, html};

impl Scene<'_> {
    /// `start` is the id of the page's own part.
    pub(super) fn header(&self, start: &str) -> Markup {
        let pages =
            [(YOUR_GAMES, self.word("menu", "games")), (RECORDS, self.word("menu", "records"))];
        html! {
            a.skip.button href={ "#" (start) } { (self.word("site", "skip")) }
            header.site-head {
                a.brand href=(self.to(HOME)) {
                    @match &self.catalogue.logo {
                        Some(logo) => { img.logo src=(self.to_file(logo)) alt=""; }
                        None => { img src=(self.to_file(&self.assets.icons.svg)) alt="" width="30" height="30"; }
                    }
                    (self.identity().title)
                }
                nav aria-label=(self.word("site", "navigation")) {
                    (self.links(&self.catalogue.menus[self.place].header))
                    @for (page, name) in pages {
                        a href=(self.to(page)) aria-current=[(page == self.local).then_some("page")] { (name) }
                    }
                }
            }
        }
    }

    fn links(&self, items: &[Item]) -> Markup {
        html! {
            @for Item { text, file, rest } in items {
                @let is_here = file.as_ref() == Some(&self.path) && rest.is_empty();
                a href={ @if let Some(file) = file { (self.to_file(file)) } (rest) } aria-current=[is_here.then_some("page")] { (text) }
            }
        }
    }

    /// The rule book and the zip, which home offers.
    fn take_away(&self, frame: &Frame) -> Markup {
        let site = |key| self.word("site", key);
        html! {
            a href=(self.to(RULE_BOOK)) title=(site("rule-book-note")) { (site("rule-book")) }
            @if self.content.settings.zip {
                a.download id=(frame.free_id("download")) href=(self.to_file(ZIP)) download title=(site("download-note")) { (site("download")) }
            }
        }
    }

    pub(super) fn footer(&self, frame: &Frame) -> Markup {
        let (footer, links) = (&self.identity().footer, &self.catalogue.menus[self.place].footer);
        let languages =
            if self.content.languages.len() > 1 { self.translations() } else { Vec::new() };
        let theme = frame.free_id("theme");
        html! {
            footer.site-foot {
                @if !footer.is_empty() { p { (footer) } }
                nav.site-links aria-label=(self.word("reading", "footer-links")) {
                    (self.links(links))
                    a href=(self.to(SEARCH)) aria-current=[(self.local == SEARCH).then_some("page")] { (self.word("site", "search")) }
                    @if self.local == HOME { (self.take_away(frame)) }
                }
                @if !languages.is_empty() {
                    nav.languages aria-label=(self.word("menu", "language")) {
                        @for Translation { code, name, href } in &languages {
                            a href=(href) lang=(code) hreflang=(code) aria-current=[(*code == self.language.code).then_some("true")] { (name) }
                        }
                    }
                }
                p id=(frame.free_id("offline")) aria-live="polite" {
                    span.offline-ready { (self.word("site", "offline-ready")) }
                    button #offline-ask.button type="button" { (self.word("site", "offline-ask")) }
                }
                div.theme {
                    label for=(theme) { (self.word("menu", "theme")) }
                    select id=(theme) {
                        @for (value, key) in [("system", "theme-system"), ("light", "theme-light"), ("dark", "theme-dark")] {
                            option value=(value) { (self.word("menu", key)) }
                        }
                    }
                }
            }
        }
    }
}
