//! Today, on home: each game's puzzle of the day. `today.js` adds the ticks, the streak and the calendar.

use crate::paths::HOME;
use crate::render::layout::Scene;
use kit::controls::CROSS;
use kit::listing::Daily;
use kit::table::{STEP_BACK, STEP_FORWARD};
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
                    @if let Some(Daily { page, .. }) = &game.daily {
                        li { a data-game=(game.slug) style={ "--game:" (game.colour) } href={ (scene.to(&[game.slug, page].join("/"))) "#daily=today" } {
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
        (popup(scene, "today-days", word("calendar"), html! {
            div.day-ending {
                p { strong #day-streak {} " " span #tomorrow data-words=(word("tomorrow")) {} }
                button #day-share.button.primary type="button" popovertarget="today-sharing" hidden { (scene.word("menu", "share")) }
            }
            div.month {
                button #today-earlier.tool type="button" aria-label=(word("earlier")) { (icon(STEP_BACK)) }
                p #month aria-live="polite" {}
                button #later-month.tool type="button" aria-label=(word("later")) { (icon(STEP_FORWARD)) }
            }
            div #weekdays aria-hidden="true" {}
            div #calendar role="group" aria-labelledby="month" {}
            div #chosen-day {}
            p.aside { (word("past-note")) }
        }))
    }
}

fn icon(outline: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(outline) {} } }
}

fn popup(scene: &Scene, id: &str, title: &str, body: Markup) -> Markup {
    html! {
        div.popup id=(id) popover role="dialog" tabindex="-1" autofocus aria-label=(title) {
            div.popup-head {
                p { (title) }
                button.tool type="button" popovertarget=(id) popovertargetaction="hide" aria-label=(scene.word("menu", "close")) {
                    (icon(CROSS))
                }
            }
            (body)
        }
    }
}
