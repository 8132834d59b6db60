//! What is shown when a link cannot be played, or the engine cannot answer.

use super::state::{Island, use_table};
use crate::controls::{Action, Button, Region, Word, flag};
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
            Region(of=move || failed.get().then(|| view! { p(role="alert") { Word(key="engine-failed") } }).into())
            Button(id="retry", class="button", hidden=move || !failed.get(), action=retry, label="retry")
        }
    }
}
