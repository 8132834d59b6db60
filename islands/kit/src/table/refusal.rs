//! What is shown when a link cannot be played, or the engine cannot answer.

use super::state::{Island, use_table};
use crate::controls::{Action, Button, Text, Word, flag};
use crate::words::explain;
use play::{Match, Stage};
use sycamore::prelude::*;

#[component]
pub fn BadLink<P: Island>() -> View {
    let table = use_table::<P>();
    let cause = create_selector(move || {
        table.read(|game| match game.stage() {
            Stage::BadLink(error) => explain(error),
            _ => String::new(),
        })
    });
    view! {
        if cause.with(|cause| !cause.is_empty()) {
            div(class="refusal", role="alert") {
                p(role="heading", aria-level="1") { Word(key="bad-link") }
                p { Text(of=move || cause.get_clone()) }
                a(class="button primary", href="index.html") { Word(key="to-form") }
            }
        }
    }
}

#[component]
pub fn EngineFailure<P: Island>() -> View {
    let table = use_table::<P>();
    let failed = create_selector(move || table.read(Match::has_engine_failed));
    let retry = Action::always(move || {
        table.change(&Match::retry);
        table.focus_home();
    });
    view! {
        div(class="notice", data-shown=flag(failed.get())) {
            if failed.get() { p(role="alert") { Word(key="engine-failed") } }
            Button(id="retry", class="button", hidden=move || !failed.get(), action=retry) {
                Word(key="retry")
            }
        }
    }
}
