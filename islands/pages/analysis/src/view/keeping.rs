//! Opening the page's link, following other tabs, and remembering the study in hand: in the history entry for a
//! reload, and in the tab for a change of language.

use super::import::Inbox;
use super::state::AnalysisPage;
use kit::browser::events::{create_timer, on_window};
use kit::browser::{self, address};
use kit::{tab, word};
use play::store::value;
use study::library::OpenStudy;
use sycamore::prelude::*;

/// Safari refuses to rewrite a history entry more than 100 times in this long.
const SPELL_MS: u64 = 10_000;
/// So that many changes are remembered at once, and any more after a pause.
const AT_ONCE: u32 = 70;
const PAUSE_MS: u32 = 400;

pub fn keep(page: AnalysisPage, inbox: Inbox) {
    let (timer, mut spell, mut changes) = (create_timer(), 0, 0);
    on_mount(move || {
        open(page, inbox);
        page.ready.set(true);
        let memory = create_selector(move || page.analysis().memory());
        create_effect(on(memory, move || {
            if browser::now().abs_diff(spell) > SPELL_MS {
                (spell, changes) = (browser::now(), 0);
            }
            changes += 1;
            if changes <= AT_ONCE {
                remember(page)
            } else {
                timer.start(PAUSE_MS, move || remember(page))
            }
        }));
        browser::announce_ready();
    });
    on_window("popstate", move |_| open(page, inbox));
    on_window("hashchange", move |_| {
        if !address::fragment().is_empty() {
            open(page, inbox);
        }
    });
    for event in ["storage", "pageshow"] {
        on_window(event, move |_| page.catch_up());
    }
}

fn tab_key(page: AnalysisPage) -> String {
    value::key(page.kind.slug(), "analysis")
}

fn remember(page: AnalysisPage) {
    let memory = page.analysis().memory();
    address::remember(&memory);
    tab::remember(&tab_key(page), &memory);
}

fn open(page: AnalysisPage, inbox: Inbox) {
    match address::fragment().as_str() {
        "" => recall(page, address::remembered()),
        "import" => {
            recall(page, None);
            inbox.invite();
        }
        tab::RESUME => recall(page, tab::recall(&tab_key(page))),
        stored if OpenStudy::is_named_by(stored) => {
            if !page.change(|analysis| analysis.recall(stored)) {
                page.remark.set(word("study-gone"));
            }
        }
        link => inbox.tell_of_link(page.change(|analysis| analysis.open_link(link)).err(), link),
    }
    // This removes the fragment, even where it has changed nothing.
    remember(page);
}

/// A page that remembers nothing opens the latest study. One whose study has been removed stays as it is.
fn recall(page: AnalysisPage, memory: Option<String>) {
    let memory = memory.unwrap_or_default();
    page.change(|analysis| {
        if !analysis.recall(&memory) && !OpenStudy::is_named_by(&memory) {
            analysis.resume_latest();
        }
    });
}
