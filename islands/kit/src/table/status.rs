//! Saying how things stand, to the eye and to the ear.

use super::names::called;
use super::sharing::terms;
use super::state::{Island, use_table};
use crate::controls::{Action, Button, Region, Text};
use crate::words::{say, sentences, side_name, word};
use play::{Arrival, Match, Sides};
use rules::Game;
use sycamore::prelude::*;

/// The live region that says how things stand.
#[component]
pub fn Status<P: Island>() -> View {
    let table = use_table::<P>();
    let failed = create_selector(move || table.engine.has_failed());
    let told = create_selector(move || {
        let session = table.session();
        let inviter = session.friend().filter(|_| table.read(Match::arrival) == Arrival::Invited);
        let text = match inviter {
            _ if !table.is_ready() => word("loading"),
            _ if failed.get() => word("engine-failed"),
            Some(side) => {
                let named = session.names[side.index()].is_some();
                let colour =
                    session.game().colour(side.other()).filter(|_| P::SIDES == Sides::Seated);
                let key = [
                    if named { "invited" } else { "invited-by-friend" },
                    if colour.is_some() { "" } else { "-to-pick" },
                ];
                let colour = colour.map(side_name).unwrap_or_default();
                let about = [("name", &*called(&session, side)), ("side", &colour)];
                sentences(&[
                    say(&key.concat(), &about),
                    terms(&session),
                    P::status(&session, &table.game()),
                ])
            }
            None => P::status(&session, &table.game()),
        };
        (table.beat(), text)
    });
    let retry = move || {
        let retry = Action::always(move || {
            table.engine.retry();
            table.focus_home();
        });
        failed
            .get()
            .then(|| view! { Button(id="retry", class="button", action=retry, label="retry") })
            .into()
    };
    view! { Live::<P>(id="status", told=told) { Region(of=retry) } }
}

/// A live region for a beat and its text, followed by the table's remark. Its contents are replaced on
/// each beat and each remark, so that the same words twice are spoken twice.
#[component(inline_props)]
pub fn Live<P: Island>(
    id: &'static str,
    told: ReadSignal<(u32, String)>,
    children: Children,
) -> View {
    let remark = use_table::<P>().remark;
    let mut remarks = 0;
    // Until something has happened, the served line is kept and only its words change.
    let remarked = create_selector(move || {
        remarks += 1;
        if remark.with(String::is_empty) { 0 } else { remarks }
    });
    let beat = create_selector(move || told.with(|told| told.0));
    let line = move || {
        beat.track();
        remarked.track();
        view! { span { Text(of=move || sentences(&[told.get_clone().1, remark.get_clone()])) } }
    };
    view! { p(id=id, role="status", aria-live="polite", aria-atomic="true") { Region(of=line) (children) } }
}
