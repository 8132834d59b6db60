//! What each guess of a finished game achieved, in a margin beside its row.

use crate::flow::MastermindPlay;
use kit::browser::intl;
use kit::table::Table;
use kit::words::sentences;
use kit::{Action, Button, Text, count, flag, say, use_table, word};
use play::Match;
use rules::Ask;
use rules::mastermind::{Answer, Reviewed};
use sycamore::prelude::*;

const CHART: &str = "M4 4v16h16M8 14l4-5 3 3 5-6";

#[derive(Clone, Copy)]
pub struct Review {
    is_open: Signal<bool>,
    /// One for each row, once the engine has answered.
    found: Signal<Vec<Reviewed>>,
}

impl Review {
    /// It is about one game, and closes when another comes.
    pub fn provide(table: Table<MastermindPlay>) {
        let review = Self { is_open: create_signal(false), found: create_signal(Vec::new()) };
        create_effect(on(create_selector(move || table.read(Match::position)), move || {
            review.is_open.set(false);
            review.found.take();
        }));
        provide_context(review);
    }

    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    /// What there is to show beside a row.
    pub fn of_row(self, place: usize) -> Option<Reviewed> {
        self.found.with(|found| found.get(place).copied()).filter(|_| self.is_open())
    }
}

/// A row's margin, for those who cannot see it.
pub fn words(found: Reviewed) -> String {
    let key = if found.exact { "codes-left" } else { "codes-left-about" };
    sentences(&[count(key, left(found), &[]), slip(found, "contradicts")])
}

fn left(found: Reviewed) -> u32 {
    u32::try_from(found.left).unwrap_or(u32::MAX)
}

fn slip(found: Reviewed, key: &str) -> String {
    found.contradicts.map(|row| say(key, &[("row", &(row + 1).to_string())])).unwrap_or_default()
}

/// Opens and closes the margin, and reads it out.
#[component]
pub fn ReviewButton() -> View {
    let (table, review) = (use_table::<MastermindPlay>(), use_context::<Review>());
    let flip = move || {
        review.is_open.set(!review.is_open());
        if review.is_open() && review.found.with(Vec::is_empty) {
            table.ask(Ask::Review, move |answer| {
                if let Answer::Review(found) = answer {
                    review.found.set(found);
                }
            });
        }
    };
    let spoken = move || {
        let rows = (0..).map_while(|place| {
            let (row, left) = ((place + 1).to_string(), words(review.of_row(place)?));
            Some(say("review-row", &[("row", &row), ("left", &left)]))
        });
        sentences(&rows.collect::<Vec<_>>())
    };
    view! {
        Button(
            id="review",
            class="tool when-over",
            action=Action::new(move || table.is_over(), flip),
            label="review",
            icon=CHART,
            aria-pressed=review.is_open().to_string(),
            data-thinking=flag(table.engine.is_thinking()),
        )
        p(id="review-body", class="spoken", aria-live="polite") { Text(of=spoken) }
    }
}

/// The head of the margin.
#[component]
pub fn MarginHead() -> View {
    let title = word("review-left");
    view! { p(class="margin", aria-hidden="true") { (title) } }
}

/// The count, with a bar as long as its logarithm, and the earlier row that had ruled the guess out.
pub fn margin(found: Reviewed) -> View {
    let number = [if found.exact { "" } else { "≈" }, &intl::brief(left(found))].concat();
    let (bits, length) = (left(found).max(1).ilog2(), number.chars().count() as u32);
    let (style, slip) = (format!("--bits:{bits};--length:{length}"), slip(found, "review-slip"));
    view! { p(class="margin", style=style) { span(class="left") { (number) } span(class="slip") { (slip) } } }
}
