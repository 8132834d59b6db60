//! Opening the page's link, and keeping the analysis: in the history entry for a reload, in the tab for a
//! change of language, and in storage for another day.

use super::import::Inbox;
use super::state::AnalysisPage;
use crate::model::Analysis;
use kit::browser::events::{create_timer, on_window};
use kit::browser::{self, address};
use kit::device::use_store;
use kit::tab;
use play::store::value;
use sycamore::prelude::*;

/// Begins the memory of an analysis that is in storage too. If storage then has none, it was erased.
const KEPT: &str = "kept&";
/// Browsers refuse to rewrite a history entry too often. Of a run of changes, these many are kept at once,
/// and the rest when the run has paused for this long.
const RUN: u32 = 12;
const PAUSE_MS: u32 = 400;

pub fn keep(page: AnalysisPage, inbox: Inbox) {
    let (changes, timer) = (create_signal(0), create_timer());
    let catch_up = move || {
        if changes.take() > RUN {
            save(page);
        }
    };
    on_window("pagehide", move |_| catch_up());
    on_mount(move || {
        open(page, inbox);
        page.ready.set(true);
        create_effect(move || {
            page.analysis();
            untrack(|| {
                if changes.replace(changes.get() + 1) < RUN {
                    save(page);
                }
                timer.start(PAUSE_MS, catch_up);
            });
        });
        browser::announce_ready();
    });
    on_window("popstate", move |_| open(page, inbox));
    on_window("hashchange", move |_| {
        if !address::fragment().is_empty() {
            open(page, inbox);
        }
    });
}

fn key(page: AnalysisPage) -> String {
    value::key(page.kind.slug(), "analysis")
}

/// The analysis that a link replaces is recalled first, so that it can be restored.
fn open(page: AnalysisPage, inbox: Inbox) {
    let fragment = address::fragment();
    let is_link = !matches!(&*fragment, "" | tab::RESUME);
    if !(is_link && page.ready.get())
        && let Some(recalled) = recall(page, fragment == tab::RESUME)
    {
        page.change(|analysis| analysis.adopt(recalled));
    }
    if is_link {
        let opened = page.change(|analysis| analysis.open_link(&fragment));
        // What was recalled must not pass for the link's game.
        if opened.is_err() && !page.ready.get() {
            page.change(|analysis| analysis.start_anew(&[]));
        }
        inbox.tell_of_link(opened.err(), &fragment);
    }
}

fn recall(page: AnalysisPage, from_tab: bool) -> Option<Analysis> {
    let (store, key) = (use_store(), key(page));
    let read = |text: &str| Analysis::from_text(page.kind, text);
    let memory = match from_tab {
        true => tab::recall(&key),
        false => address::remembered(),
    };
    let stored = || store.load(&key, read).ok().flatten();
    let remembered = memory.and_then(|memory| match memory.strip_prefix(KEPT) {
        Some(text) => store.get(&key).and_then(|_| read(text).ok()),
        None => read(&memory).ok(),
    });
    remembered.or_else(stored)
}

/// An empty board does not take the place of what is stored.
fn save(page: AnalysisPage) {
    let (analysis, store, key) = (page.analysis(), use_store(), key(page));
    let text = analysis.text();
    let kept = !analysis.is_blank() && store.set(&key, &text);
    let memory = [if kept { KEPT } else { "" }, &text].concat();
    address::remember(&memory);
    tab::remember(&key, &memory);
}
