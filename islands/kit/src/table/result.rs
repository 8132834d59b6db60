//! How a game ended, and the ways on from there.

use super::game_result::GameResult;
use super::state::{Island, Table, use_table};
use super::tools::AgainButton;
use crate::browser::element;
use crate::controls::{Arriving, Text, Word, use_arrival};
use crate::words::{sentences, word};
use play::Match;
use play::store::ledger::{Entry, EntryKind, Ledger};
use std::rc::Rc;
use sycamore::prelude::*;
use sycamore::web::StringAttribute;
use web_sys::MouseEvent;

/// `#result`, which shows once the game is over and keeps its room until then. The children are a
/// game's further ways on. One with the class `leading` stands first, in place of Play again.
/// Whatever has the class `until-over` gives way to the panel.
#[component(inline_props)]
pub fn ResultPanel<P: Island>(children: Children) -> View {
    let table = use_table::<P>();
    let result = create_selector(move || match table.is_over() {
        true => P::result(&table.session(), &table.records()),
        false => GameResult::default(),
    });
    let best = new_best(table);
    let detail = move || {
        let best = if best.get() { word("result-best") } else { String::new() };
        sentences(&[best, result.get_clone().detail])
    };
    let mood = move || {
        let mood = ["loss", "even", "win", "jackpot"][result.with(|it| it.mood) as usize];
        table.is_over().then_some(mood)
    };
    // What stood here until the end must not take the focus away with it.
    let (panel, over) = (create_node_ref(), create_selector(move || table.is_over()));
    create_effect(move || {
        if over.get() && element::has_focus_within(".until-over, #first-time") {
            on_mount(move || element::focus(panel));
        }
    });
    let part = |index: usize| move || result.with(|it| it.headline_part(index));
    let label = word("result");
    view! {
        div(id="result", class="when-over", role="group", aria-label=label, tabindex="-1", r#ref=panel, data-mood=mood) {
            div(class="verdict") {
                p(class="headline") { Text(of=part(0)) span(class="winner") { Text(of=part(1)) } Text(of=part(2)) }
                p(class="detail", aria-live="polite") { Text(of=detail) }
            }
            div(class="ways") {
                Arriving(shown=move || table.is_over()) { AgainButton::<P> {} (children) }
            }
        }
    }
}

/// A link among the ways on, which ignores the tail of a double tap as the buttons do.
#[component(inline_props)]
pub(super) fn WayOn(
    id: &'static str,
    label: &'static str,
    #[prop(setter(into))] href: StringAttribute,
) -> View {
    let arrived = use_arrival();
    let click = move |event: MouseEvent| {
        if arrived() || event.detail() > 1 {
            event.prevent_default();
        }
    };
    view! {
        a(id=id, class="button", href=href, aria-disabled=arrived().then_some("true"), on:click=click) {
            Word(key=label)
        }
    }
}

/// Whether the move that ended the game put a best in the records that was not there before it.
fn new_best<P: Island>(table: Table<P>) -> ReadSignal<bool> {
    let (mut position, mut before, mut best) = (None, Rc::<Ledger>::default(), false);
    create_selector(move || {
        let (now, records) = (Some(table.read(Match::position)), table.records());
        let played = table.session().played;
        let is_new = |entry: &Entry| {
            matches!(entry.kind, EntryKind::High | EntryKind::Low)
                && entry.when >= played
                && before.get(entry.kind, &entry.name).map(|old| old.number) != Some(entry.number)
        };
        if now != position {
            best = table.is_over() && table.beat() > 0 && records.entries().iter().any(is_new);
        }
        (position, before) = (now, records);
        best
    })
}
