//! What pages have in common: their frame, and an island's surroundings.

mod ahead;
mod catalogue;
mod chrome;
mod head;
mod menus;
mod scene;

pub use catalogue::Catalogue;
pub use head::{FEED_TYPE, POLICY, relay_tag};
pub use menus::Summary;
pub use scene::{Chrome, Frame, RelayUse, Scene};

use super::addresses::RULE_BOOK;
use super::marks;
use crate::paths::NOT_FOUND;
use crate::site::{Built, File, Offline};
use kit::listing::Listing;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// In bytes of markup.
const LONG_PAGE: usize = 100_000;

impl Scene<'_> {
    /// An island's markup, with what is said in its place if it cannot start.
    pub fn island(&self, markup: String, game: Option<&Listing>) -> Markup {
        let rules =
            self.to(&game.map_or(RULE_BOOK.to_owned(), |game| format!("{}/rules.html", game.slug)));
        let refusal = |key| html! { p role="heading" aria-level="1" { (self.word("site", key)) } a.button href=(rules) { (self.word("site", "read-rules")) } };
        html! {
            noscript { div.refusal { (refusal("no-script")) } }
            div #failure.refusal aria-live="assertive" {
                div.unstarted style="display:grid;gap:inherit" data-no-wasm=(self.word("site", "no-wasm")) { (refusal("failed")) }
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
            html lang=(self.language.code) dir=[self.language.direction()] data-ready[frame.ready] {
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
        Ok((self.path.clone(), File::page(document.0, offline, frame.origin)))
    }
}

/// SVG definitions for the rest of a page to use.
pub fn sprite(definitions: &str) -> Markup {
    html! { @if !definitions.is_empty() { svg.sprite aria-hidden="true" { defs { (PreEscaped(definitions)) } } } }
}
