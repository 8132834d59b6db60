//! The page's address always names its puzzle, so links, Back and a reload all open one the same way.

use super::state::{PuzzlePage, use_page};
use crate::model::{Task, open};
use kit::browser::events::on_window;
use kit::browser::{self, address, element};
use kit::device::use_store;
use kit::words::{explain, sentences};
use kit::{Text, Word, count, tab, word};
use play::store::value;
use sycamore::prelude::*;

pub fn href(task: &Task) -> String {
    ["#", &task.link().text()].concat()
}

pub fn follow_links(page: PuzzlePage) {
    on_mount(move || {
        follow(page);
        browser::announce_ready();
    });
    on_window("hashchange", move |_| {
        // The ways on from a finished puzzle are about to disappear.
        let loses_focus = element::has_focus_within("#result, #bad-link");
        follow(page);
        if loses_focus {
            page.focus_board();
        }
    });
}

fn follow(page: PuzzlePage) {
    let (key, mut fragment) = (value::key(page.kind.slug(), "puzzle"), address::fragment());
    if fragment == tab::RESUME {
        fragment = tab::recall(&key).unwrap_or_default();
    }
    let opened = play::link::read(&fragment).and_then(|it| open(&use_store(), &page.pack(), &it));
    page.fault.set(opened.as_ref().err().map(explain));
    if let Ok(attempt) = opened {
        let link = attempt.task.link().text();
        address::show(&link);
        tab::remember(&key, &link);
        page.begin(attempt);
    }
}

#[component]
pub fn BadLink() -> View {
    let page = use_page();
    let cause = move || {
        let range = |cause| sentences(&[cause, count("numbers", page.pack().count(), &[])]);
        page.fault.get_clone().map(range).unwrap_or_default()
    };
    let title = move || page.fault.get_clone().map(|_| word("bad-link")).unwrap_or_default();
    view! {
        div(id="bad-link", class="refusal", hidden=page.fault.with(Option::is_none)) {
            div(role="alert") { p(role="heading", aria-level="1") { Text(of=title) } p { Text(of=cause) } }
            a(class="button primary", href="#continue") { Word(key="to-puzzles") }
        }
    }
}
