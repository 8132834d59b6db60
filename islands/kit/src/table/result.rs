//! How a game ended, and the ways on from there.

use super::state::{Island, Table, called, use_table};
use super::tools::AgainButton;
use crate::browser::element;
use crate::controls::{Arriving, Text, Word, use_arrival};
use crate::words::{say, sentences, word};
use play::store::ledger::{Entry, Kind, Ledger};
use play::{Match, Play, Session};
use rules::{Outcome, Side};
use std::rc::Rc;
use sycamore::prelude::*;
use sycamore::web::StringAttribute;
use web_sys::MouseEvent;

/// How much there is to celebrate.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    Loss,
    #[default]
    Even,
    Win,
    Jackpot,
}

/// What the panel says of a finished game.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Verdict {
    /// A few words, for one line.
    pub headline: String,
    /// By how much, or a streak. The panel itself adds that a best was set.
    pub detail: String,
    pub mood: Mood,
}

impl Verdict {
    /// Who won a game between two seats, and how their series stands.
    pub fn between_seats<P: Play>(session: &Session<P>) -> Self {
        let (headline, mood) = match (session.outcome(), session.lone_side()) {
            (Some(Outcome::Won(side)), Some(mine)) if side == mine => {
                (word("result-you"), Mood::Win)
            }
            (Some(Outcome::Won(side)), mine) => (
                say("result-winner", &[("name", &called(session, side))]),
                if mine.is_some() { Mood::Loss } else { Mood::Win },
            ),
            _ => (word("result-draw"), Mood::Even),
        };
        let [one, two] = Side::BOTH.map(|side| session.wins(side).to_string());
        let detail = match session.series {
            [0, 0] => String::new(),
            _ => say("result-series", &[("one", &one), ("two", &two)]),
        };
        Self { headline, detail, mood }
    }
}

/// `#result`, which shows once the game is over and keeps its room until then. The children are a
/// game's further ways on. One with the class `leading` stands first, in place of Play again.
/// Whatever has the class `until-over` gives way to the panel.
#[component(inline_props)]
pub fn ResultPanel<P: Island>(children: Children) -> View {
    let table = use_table::<P>();
    let verdict = create_selector(move || match table.is_over() {
        true => P::result(&table.session(), &table.records()),
        false => Verdict::default(),
    });
    let best = new_best(table);
    let detail = move || {
        let best = if best.get() { word("result-best") } else { String::new() };
        sentences(&[verdict.get_clone().detail, best])
    };
    let mood = move || {
        let mood = ["loss", "even", "win", "jackpot"][verdict.with(|it| it.mood) as usize];
        table.is_over().then_some(mood)
    };
    // What stood here until the end must not take the focus away with it.
    let (panel, over) = (create_node_ref(), create_selector(move || table.is_over()));
    create_effect(move || {
        if over.get() && element::has_focus_within(".until-over, #first-time") {
            on_mount(move || element::focus(panel));
        }
    });
    let label = word("result");
    view! {
        div(id="result", class="when-over", role="group", aria-label=label, tabindex="-1", r#ref=panel, data-mood=mood) {
            div(class="verdict") {
                p(class="headline") { Text(of=move || verdict.get_clone().headline) }
                p(class="detail", aria-live="polite") { Text(of=detail) }
            }
            div(class="ways") {
                Arriving(shown=move || table.is_over()) { AgainButton::<P> {} (children) WayOn(id="go-home", label="home", href="../index.html") }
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
        let is_new = |entry: &Entry| {
            matches!(entry.kind, Kind::High | Kind::Low)
                && before.get(entry.kind, &entry.name).map(|old| old.number) != Some(entry.number)
        };
        if now != position {
            best = table.is_over() && table.beat() > 0 && records.entries().iter().any(is_new);
        }
        (position, before) = (now, records);
        best
    })
}
