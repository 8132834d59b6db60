//! Today, on home: each game's puzzle of the day. `today.js` adds the ticks, the streak and the past days.

use crate::paths::HOME;
use crate::render::layout::Scene;
use kit::controls::CROSS;
use kit::listing::Daily;
use maud::{Markup, html};
use serde_json::Value;

pub fn is_shown(scene: &Scene) -> bool {
    scene.content.games().any(|game| game.daily.is_some())
}

pub fn section(scene: &Scene) -> Markup {
    let (settings, word) = (&scene.content.settings, |key| scene.word("today", key));
    let words: Value = scene.language.strings.words(&["today"]).into_iter().collect();
    let home = [&scene.language.prefix, HOME].concat();
    let published = settings.base_url.as_ref().map(|_| settings.address(&home));
    html! {
        section #today aria-labelledby="today-title" data-words=(words) data-site=(scene.identity().title) data-published=[published] {
            h2 #today-title { (word("title")) }
            p #today-streak { (word("lead")) }
            ul {
                @for game in scene.content.games() {
                    @if let Some(Daily { page, ledger }) = &game.daily {
                        li { a data-game=(game.slug) data-ledger=(ledger) style={ "--game:" (game.colour) } href={ (scene.to(&[game.slug, page].join("/"))) "#daily=today" } {
                            span { (scene.word(game.slug, "title")) } span.spoken {}
                        } }
                    }
                }
            }
            p.actions {
                button #today-share type="button" popovertarget="today-sharing" hidden { (scene.word("menu", "share")) }
                button #today-past type="button" popovertarget="today-days" { (word("past")) }
            }
        }
        (popup(scene, "today-sharing", scene.word("menu", "share"), html! {
            div.outbox {
                textarea #share-text readonly aria-label=(scene.word("menu", "share-text")) {}
                p role="status" data-copied=(scene.word("common", "copied")) data-shared=(scene.word("common", "shared")) data-selected=(scene.word("common", "copy-by-hand")) {}
            }
        }))
        (popup(scene, "today-days", word("past"), html! {
            p.aside { (word("past-note")) }
            ol {}
            button #today-earlier.button type="button" { (word("earlier")) }
        }))
    }
}

fn popup(scene: &Scene, id: &str, title: &str, body: Markup) -> Markup {
    html! {
        div.popup id=(id) popover role="dialog" tabindex="-1" autofocus aria-label=(title) {
            div.popup-head {
                p { (title) }
                button.tool type="button" popovertarget=(id) popovertargetaction="hide" aria-label=(scene.word("menu", "close")) {
                    svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(CROSS) {} }
                }
            }
            (body)
        }
    }
}
