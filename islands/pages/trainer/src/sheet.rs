//! The chart's own page. Where the two rules differ, a cell holds the play of each, and the styles show the
//! one that the address asks for.

use crate::chart::{Legend, mark, mark_of, tables};
use crate::strategy::{Cell, PARTS, Soft17};
use kit::{Word, say, word};
use maud::{PreEscaped, html};
use sycamore::prelude::*;
use sycamore::web::NoHydrate;

fn plays(cell: Cell) -> View {
    let [standing, hitting] = Soft17::ALL.map(|rule| cell.gains(rule));
    if mark_of(standing) == mark_of(hitting) {
        return mark(cell, standing, None);
    }
    Vec::from(Soft17::ALL.map(|rule| mark(cell, cell.gains(rule), Some(rule.name())))).into()
}

fn chart() -> View {
    let tables = tables(&plays);
    view! { (tables) Legend { li { span(class="differs") " " Word(key="differs") } } }
}

/// Of how many bets the house keeps one, to the nearest ten.
fn one_in(rule: Soft17) -> String {
    ((PARTS / f64::from(rule.edge()) / 10.0).round() * 10.0).to_string()
}

pub fn sheet() -> String {
    let chart = sycamore::render_to_string(|| view! { NoHydrate(children=Children::new(chart)) });
    let key = |rule: Soft17| format!("soft17={}", rule.name());
    let page = html! {
        @for rule in Soft17::ALL { span.rule-anchor id=(key(rule)) {} }
        div.sheet-top {
            nav.rule-choice aria-label=(word("soft17")) {
                @for rule in Soft17::ALL {
                    a.button href={ "#" (key(rule)) } data-rule=(rule.name()) { (word(&format!("soft17-{}", rule.name()))) }
                }
            }
            p.sheet-ways {
                @for rule in Soft17::ALL {
                    a.button.primary data-only=(rule.name()) href={ "trainer.html#" (key(rule)) } { (word("practise")) }
                }
                button #print.button type="button" { (word("print-page")) }
            }
        }
        p.conditions {
            @for rule in Soft17::ALL { strong data-only=(rule.name()) { (word(&format!("soft17-{}", rule.name()))) "." } }
            " " (word("conditions"))
        }
        div #strategy {
            (PreEscaped(chart))
            div.notes {
                p { (word("reading")) }
                p {
                    strong { (word("no-money")) } " "
                    @for rule in Soft17::ALL { span data-only=(rule.name()) { (say("edge", &[("bets", &one_in(rule))])) } }
                }
            }
        }
    };
    page.0
}
