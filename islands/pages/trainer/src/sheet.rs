//! The chart's own page. It holds all four charts at once: whatever differs names in `data-only` the charts that
//! it is in, and the styles show the one that the address asks for.

use crate::chart::{Legend, mark, mark_of, tables};
use kit::{Word, say, word};
use maud::{Markup, PreEscaped, html};
use rules::blackjack::Soft17;
use strategy::{Cell, PARTS, Terms};
use sycamore::prelude::*;
use sycamore::web::NoHydrate;

fn name(terms: Terms) -> String {
    [terms.soft17.name(), if terms.surrender { "-late" } else { "" }].concat()
}

/// The fragment that asks for a chart.
fn anchor(terms: Terms) -> String {
    if terms.surrender { terms.pairs().text() } else { format!("soft17={}", terms.soft17.name()) }
}

fn plays(cell: Cell) -> View {
    let mark_under = |terms| mark_of(cell.gains(terms));
    if Terms::all().all(|terms| mark_under(terms) == mark_under(Terms::default())) {
        return mark(cell, cell.gains(Terms::default()), None);
    }
    let one = |terms: Terms| {
        let [standing, hitting] = Soft17::ALL.map(|soft17| mark_under(Terms { soft17, ..terms }));
        let only = name(terms) + if standing == hitting { "" } else { " differs" };
        mark(cell, cell.gains(terms), Some(only))
    };
    Terms::all().map(one).collect::<Vec<_>>().into()
}

fn chart() -> View {
    let tables = tables(&plays);
    view! {
        (tables)
        Legend {
            li { span(class="differs") " " Word(key="differs") }
            li(class="weak-key") { span(data-weak="") " " Word(key="weak-cells") }
        }
    }
}

/// Of how many bets the house keeps one, to the nearest ten.
fn one_in(terms: Terms) -> String {
    ((PARTS / f64::from(terms.edge()) / 10.0).round() * 10.0).to_string()
}

fn ways(terms: Terms) -> Markup {
    let link = |rule: &str, label: &str, to: Terms| {
        html! { a.button href={ "#" (anchor(to)) } data-rule=(rule) aria-current=[(to == terms).then_some("true")] { (word(label)) } }
    };
    html! {
        div.sheet-top data-only=(name(terms)) {
            nav.rule-choice aria-label=(word("soft17")) {
                @for soft17 in Soft17::ALL { (link(soft17.name(), &format!("soft17-{}", soft17.name()), Terms { soft17, ..terms })) }
            }
            nav.rule-choice aria-label=(word("surrender")) {
                @for (rule, surrender) in Terms::SURRENDER_NAMES.into_iter().zip([false, true]) {
                    (link(rule, &format!("surrender-{rule}"), Terms { surrender, ..terms }))
                }
            }
            p.sheet-ways {
                a.button.primary href={ "trainer.html#" (terms.pairs().text()) } { (word("practise")) }
                button.print.button type="button" { (word("print-page")) }
            }
        }
        p.conditions data-only=(name(terms)) {
            strong { (word(&format!("soft17-{}", terms.soft17.name()))) "." } " "
            (word(if terms.surrender { "conditions-late" } else { "conditions" }))
        }
    }
}

pub fn sheet() -> String {
    let chart = sycamore::render_to_string(|| view! { NoHydrate(children=Children::new(chart)) });
    let page = html! {
        @for terms in Terms::all() { span.rule-anchor id=(anchor(terms)) data-chart=(name(terms)) {} }
        @for terms in Terms::all() { (ways(terms)) }
        div #strategy {
            (PreEscaped(chart))
            div.notes {
                p { strong #insurance { (word("why-never-insure")) } " " (word("reading")) }
                p {
                    strong { (word("no-money")) } " "
                    @for terms in Terms::all() { span data-only=(name(terms)) { (say("edge", &[("bets", &one_in(terms))])) } }
                }
            }
        }
    };
    page.0
}
