//! The chart over the table, with the player's weak cells marked on it.

use super::state::use_page;
use crate::chart::{Legend, mark, tables};
use crate::model::drill::Drill;
use crate::model::{Correction, Trainer};
use blackjack::coach::hand_name;
use kit::browser::element;
use kit::controls::{Popup, served_only, shortcut};
use kit::{Action, Button, Region, Text, Word, count, word};
use strategy::Cell;
use sycamore::prelude::*;

const MOST_NAMED: usize = 5;

/// The panel, and how often it has been opened. The chart is drawn then, so that a hand need not wait for it.
#[derive(Clone, Copy)]
pub struct OwnChart {
    panel: NodeRef,
    openings: Signal<u32>,
}

impl OwnChart {
    pub fn new() -> Self {
        Self { panel: create_node_ref(), openings: create_signal(0) }
    }
}

#[component(inline_props)]
pub fn ChartButton(chart: OwnChart) -> View {
    let page = use_page();
    let open = move || {
        chart.openings.set(chart.openings.get() + 1);
        element::pop(chart.panel, true);
    };
    let action = shortcut("c", Action::new(move || page.is_ready(), open));
    view! { Button(id="chart-button", class="button", action=action, label="your-chart", aria-haspopup="dialog") }
}

#[component(inline_props)]
pub fn ChartPanel(chart: OwnChart) -> View {
    let page = use_page();
    let drawn = move || match chart.openings.get() {
        0 => View::new(),
        _ => untrack(|| tables(&|cell| marked(&page.trainer(), cell)).into()),
    };
    let rule = move || word(&["soft17-", page.trainer().terms.soft17.name()].concat());
    let summary = move || match page.trainer().weak.len() as u32 {
        0 => word("weak-none"),
        weak => count("weak-some", weak, &[]),
    };
    // Their cells may lie below the fold.
    let named = move || {
        let weak = &page.trainer().weak;
        let name = |weak: &(Cell, _)| hand_name(weak.0, None);
        let more = (weak.len() > MOST_NAMED).then(|| "…".to_owned());
        weak.iter().take(MOST_NAMED).map(name).chain(more).collect::<Vec<_>>().join(" · ")
    };
    let drill = Action::always(move || {
        element::pop(chart.panel, false);
        page.set_drill(Drill::Missed);
    });
    let sheet = move || {
        let weak = Cell::list(page.trainer().weak.iter().map(|weak| weak.0));
        format!("strategy.html#{}&weak={weak}", page.trainer().terms.pairs().text())
    };
    view! {
        Popup(id="own-chart", title="your-chart", node=chart.panel) {
            div(class="summary") {
                p { strong { Text(of=rule) "." } " " Text(of=summary) " " small(id="weak-names") { Text(of=named) } }
                Button(id="drill-weak", class="button primary", action=drill, label="drill-weak", hidden=move || page.trainer().weak.is_empty())
            }
            div(id="strategy") {
                Region(of=drawn)
                Key {}
                p(class="notes") { a(id="to-sheet", href=sheet) { Word(key="to-sheet") } }
            }
        }
    }
}

#[component]
fn Key() -> View {
    served_only(|| {
        view! { Legend { li { span(class="weak") { small { "2" } } " " Word(key="weak-key") } } }
    })
}

/// A weak cell carries its misses, and the cell of the verdict on show is ringed.
fn marked(trainer: &Trainer, cell: Cell) -> View {
    let mut held = mark(cell, cell.gains(trainer.terms), None);
    if let Some((_, standing)) = trainer.weak.iter().find(|weak| weak.0 == cell) {
        let (misses, shown) = (standing.misses.to_string(), standing.misses.min(99).to_string());
        let spoken = count("missed", standing.misses, &[]);
        held = view! {
            span(class="weak", data-weak=misses) { (held) small(aria-hidden="true") { (shown) } span(class="spoken") { " " (spoken) } }
        };
    } else if matches!(trainer.verdict, Some(Correction::Play { faced, .. }) if faced.cell == cell)
    {
        held = view! { span(class="here") { (held) } };
    }
    held
}
