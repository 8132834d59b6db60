//! What a table says of its link and its place in storage.

use super::state::{Island, use_table};
use crate::browser::intl;
use crate::controls::{Action, Button, CROSS, Region, Word};
use crate::words::{explain, say, sentences, word};
use play::store::{MOST_UNFINISHED, Saved};
use play::{Arrival, Match, Stage};
use rules::{Dial, Game, ReadError, Settings};
use sycamore::prelude::*;

/// What a refused number could have been, under the usual rules.
fn range_for<P: Island>(error: &ReadError) -> String {
    let dials = <P::Game as Game>::Settings::DIALS;
    let words = |&Dial { min, max, step, .. }| {
        let key = if step == 1 { "fault-range" } else { "fault-range-even" };
        say(key, &[("least", &min.to_string()), ("most", &max.to_string())])
    };
    dials.iter().find(|dial| *error == ReadError::key(dial.key)).map(words).unwrap_or_default()
}

#[component]
pub fn BadLink<P: Island>() -> View {
    let table = use_table::<P>();
    let cause = create_selector(move || {
        table.read(|game| match game.stage() {
            Stage::BadLink(ReadError::CutShort) => word("link-cut-short"),
            Stage::BadLink(error) => sentences(&[explain(error), range_for::<P>(error)]),
            _ => String::new(),
        })
    });
    let refusal = move || {
        let cause = Some(cause.get_clone()).filter(|cause| !cause.is_empty())?;
        Some(view! {
            div(class="refusal", role="alert") {
                p(role="heading", aria-level="1") { Word(key="bad-link") }
                p { (cause) }
                a(class="button primary", href="index.html") { Word(key="to-form") }
            }
        })
    };
    view! { Region(of=move || refusal().into()) }
}

/// A word on how the game was found, or the question of what to remove when there is no room for it.
#[component]
pub fn GameNotice<P: Island>() -> View {
    let table = use_table::<P>();
    let about = create_selector(move || {
        table.read(|game| (game.crowding().map(|oldest: &Saved| oldest.played), game.arrival()))
    });
    let act = move |change: fn(&mut Match<P>)| {
        Action::always(move || {
            table.change(&change);
            table.focus_home();
        })
    };
    let notice = move || {
        let (text, offer) = match about.get() {
            (Some(oldest), _) => {
                let (most, when) = (MOST_UNFINISHED.to_string(), intl::moment(oldest));
                (
                    say("crowded", &[("most", &most), ("when", &when)]),
                    Some(("make-room", act(Match::make_room))),
                )
            }
            (_, Arrival::Older) => {
                (word("older-link"), Some(("as-linked", act(Match::open_as_linked))))
            }
            (_, Arrival::Parted) => (word("parted"), None),
            (_, Arrival::Second) => (word("second-game"), None),
            (_, Arrival::Reseated) => {
                (word("reseated"), Some(("other-seat", act(Match::take_other_seat))))
            }
            (_, Arrival::Gone) => (word("gone"), None),
            (_, Arrival::Plain | Arrival::Invited) => return None,
        };
        let offer = offer.map(
            |(key, action)| view! { Button(id=key, class="button", action=action, label=key) },
        );
        let last = match about.get().0 {
            Some(_) => view! { a(class="button", href="../games.html") { Word(key="games") } },
            None => {
                view! { Button(class="tool", action=act(Match::dismiss_arrival), label="close", icon=CROSS) }
            }
        };
        Some(
            view! { div(id="game-notice", class="notice", data-shown="") { p { (text) } (offer) (last) } },
        )
    };
    view! { div(role="status") { Region(of=move || notice().into()) } }
}
