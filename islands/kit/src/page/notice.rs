//! One quiet line about storage, which never stands in the way of play.

use super::controls::Action;
use crate::{El, Signal, el, signal, word};
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    SetAside,
}

thread_local! {
    static SHOWN: Cell<Option<Signal<Option<Notice>>>> = const { Cell::new(None) };
    static TOLD: Cell<[bool; 2]> = const { Cell::new([false; 2]) };
}

/// Shows a notice, unless this page has shown it before.
pub fn tell(notice: Notice) {
    let mut told = TOLD.get();
    if let Some(shown) = SHOWN.get()
        && !std::mem::replace(&mut told[notice as usize], true)
    {
        TOLD.set(told);
        shown.set(Some(notice));
    }
}

/// `dismissed` puts the focus somewhere, as the button that had it goes away.
pub fn view(dismissed: impl Fn() + 'static) -> El {
    let shown = signal(None);
    if cfg!(target_arch = "wasm32") {
        SHOWN.set(Some(shown));
    }
    let text = move || match shown.get() {
        Some(Notice::NotSaving) => word("not-saving"),
        Some(Notice::SetAside) => word("set-aside"),
        None => String::new(),
    };
    let dismiss = Action::always(move || {
        shown.set(None);
        dismissed();
    });
    let dismiss = dismiss.button("button.tool").flag("hidden", move || shown.get().is_none());
    el("div.notice")
        .flag("data-shown", move || shown.get().is_some())
        .child(el("p#notice").attr("role", "status").text_with(text))
        .child(dismiss.icon("close", "M6 6l12 12M18 6L6 18"))
}
