//! How each side played. A count leads to the errors that it counts.

use super::masthead::Token;
use super::state::use_page;
use super::{lesson, wording};
use crate::model::Errors;
use kit::browser::intl;
use kit::{Action, Button, Text, Word, word};
use rules::Side;
use rules::analysis::{self, Grade};
use study::BoardGame;
use sycamore::prelude::*;

#[component]
pub fn Summary() -> View {
    let page = use_page();
    let head = |side| {
        view! { th(scope="col") { Token(side=side) bdi { Text(of=move || page.name(side)) } } }
    };
    let heads: Vec<View> = Side::BOTH.map(head).into();
    let grades: Vec<View> = Grade::ALL.map(|grade| view! { ErrorCounts(grade=grade) }).into();
    let lessons: Vec<View> = Side::BOTH.map(|side| view! { td { Learn(side=side) } }).into();
    let lost = if page.kind == BoardGame::Othello { "lost-discs" } else { "lost-chance" };
    let label = word("summary");
    view! {
        table(id="summary", class="summary", aria-label=label, hidden=page.analysis().study().end() == 0) {
            thead { tr { td {} (heads) } }
            tbody {
                (grades)
                Figures(label=lost, figure=|summary| intl::decimal(f64::from(summary.cost) / f64::from(summary.moves.max(1)), "decimal", "1"))
                Figures(label="best-moves", figure=|summary| format!("{} / {}", summary.best, summary.moves))
            }
            tfoot { tr { td {} (lessons) } }
        }
    }
}

#[component(inline_props)]
fn Figures(label: &'static str, figure: fn(analysis::Summary) -> String) -> View {
    let page = use_page();
    let cell =
        |side| view! { td { Text(of=move || figure(page.review.get_clone().summary(side))) } };
    let cells: Vec<View> = Side::BOTH.map(cell).into();
    view! { tr { th(scope="row") { Word(key=label) } (cells) } }
}

#[component(inline_props)]
fn ErrorCounts(grade: Grade) -> View {
    let page = use_page();
    let cell = |side: Side| {
        let count = move || page.review.get_clone().summary(side).errors[grade as usize];
        let next = move || page.analysis().error_of(&page.review.get_clone(), side, grade);
        let go = Action::new(move || count() > 0, move || _ = next().inspect(|&id| page.go(id)));
        let digit = side.digit();
        view! {
            td { Button(class="tally", action=go.repeating(), data-of=digit) { Text(of=move || count().to_string()) } }
        }
    };
    let (cells, digit): (Vec<View>, _) = (Side::BOTH.map(cell).into(), wording::grade_digit(grade));
    let (name, mark) = (word(&["grades-", digit].concat()), wording::mark(grade));
    view! { tr(data-grade=digit) { th(scope="row") { (name) " " span(aria-hidden="true") { (mark) } } (cells) } }
}

#[component(inline_props)]
fn Learn(side: Side) -> View {
    let (page, id) = (use_page(), ["learn-1", "learn-2"][side.index()]);
    view! {
        Button(id=id, class="button", action=lesson::begin(page, move || Errors::Of(Some(side))), label="learn-side") {
            span(class="spoken") { ": " Text(of=move || page.name(side)) }
        }
    }
}
