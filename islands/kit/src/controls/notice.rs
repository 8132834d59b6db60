//! One quiet line about storage, which never stands in the way of play.

use super::popup::CROSS;
use super::{Action, Button, Text, flag};
use crate::browser::element;
use crate::browser::events::on_window;
use crate::device::{Shown, use_store};
use crate::words::word;
use play::Notice;
use play::store::value::{PREFIX, is_newer};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

/// `next` takes the focus when the notice is dismissed.
#[component(inline_props)]
pub fn StorageNotice(next: Option<NodeRef>) -> View {
    let Shown(shown) = use_context();
    let text = move || match shown.get() {
        Some(Notice::NotSaving) => word("not-saving"),
        Some(Notice::SetAside) => word("set-aside"),
        Some(Notice::Newer) => word("newer"),
        None => String::new(),
    };
    on_window("storage", |event| {
        let event: &StorageEvent = event.unchecked_ref();
        if event.key().is_some_and(|key| key.starts_with(PREFIX))
            && event.new_value().is_some_and(|value| is_newer(&value))
        {
            use_store().device().tell(Notice::Newer);
        }
    });
    let reload = Action::always(|| _ = window().location().reload());
    let dismiss = Action::always(move || {
        shown.set(None);
        next.inspect(|&node| element::focus(node));
    });
    view! {
        div(class="notice", data-shown=flag(shown.get().is_some())) {
            p(id="notice", role="status") { Text(of=text) }
            Button(id="reload", class="button", hidden=move || shown.get() != Some(Notice::Newer), action=reload, label="reload")
            Button(class="tool", hidden=move || shown.get().is_none(), action=dismiss, label="close", icon=CROSS)
        }
    }
}
