//! What can be begun from the position on show.

use super::choice::Choice;
use super::state::{AnalysisPage, use_page};
use crate::model::{Analysis, Findings};
use kit::browser::{self, address};
use kit::device::use_store;
use kit::{Action, Button, word};
use play::LEVEL;
use play::store::value;
use rand::Rng;
use rules::parse_digits;
use study::BoardGame;
use sycamore::prelude::*;

const LEVELS: [&str; 5] = ["1", "2", "3", "4", "5"];

/// Opens the position on show at the table, with the player to move.
pub fn play_on(page: AnalysisPage) -> Action {
    let level = page.level;
    let go = move || {
        let link =
            page.analysis().study().play_on_link(parse_digits(&level.get_clone()).unwrap_or(1));
        link.inspect(|link| address::go(&["play.html#", link].concat()));
    };
    Action::new(move || page.is_exploring() && page.turn().is_some(), go)
}

#[component]
pub fn Tools() -> View {
    let page = use_page();
    let level = page.level;
    on_mount(move || {
        let last = use_store().get(&value::key("switch", &format!("{}-level", page.kind.slug())));
        last.filter(|last| LEVELS.contains(&&**last)).inspect(|last| level.set(last.clone()));
    });
    let levels = LEVELS.map(|it| (it.to_owned(), word(&["level-", it].concat())));
    let edit = Action::new(move || page.ready.get(), move || page.change_and_show(Analysis::edit));
    let clear = Action::new(
        move || page.ready.get(),
        move || page.change_and_show(|it| it.start_anew(&[])),
    );
    let opening = (page.kind == BoardGame::Othello).then(|| view! { RandomOpening {} });
    view! {
        div(class="options") {
            Choice(key=LEVEL, options=levels.into(), value=*level, choose=move |chosen| level.set(chosen))
            Button(id="play-on", class="button", action=play_on(page), label="play-on")
        }
        div(class="options") {
            Button(id="edit", class="button", action=edit, label="edit")
            Button(id="new-board", class="button", action=clear, label="new-board")
            (opening)
        }
    }
}

#[component]
fn RandomOpening() -> View {
    let page = use_page();
    let usable = move || page.ready.get() && !page.findings.with(Findings::seeks_opening);
    let seek = move || {
        page.findings.update(|findings| findings.seek_opening(browser::rng().next_u64()));
        super::thinking::try_again(page);
        page.change_and_show(Analysis::explore);
    };
    view! { Button(id="random-opening", class="button", action=Action::new(usable, seek), label="random-opening") }
}
