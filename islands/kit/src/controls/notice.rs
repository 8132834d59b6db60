//! One quiet line about storage, which never stands in the way of play.

use super::popup::CROSS;
use super::{Action, Button, Text, flag};
use crate::browser::element;
use crate::device::Shown;
use crate::words::word;
use play::Notice;
use sycamore::prelude::*;

/// `next` takes the focus when the notice is dismissed.
#[component(inline_props)]
pub fn StorageNotice(next: Option<NodeRef>) -> View {
    let Shown(shown) = use_context();
    let text = move || match shown.get() {
        Some(Notice::NotSaving) => word("not-saving"),
        Some(Notice::SetAside) => word("set-aside"),
        None => String::new(),
    };
    let dismiss = Action::always(move || {
        shown.set(None);
        next.inspect(|&node| element::focus(node));
    });
    view! {
        div(class="notice", data-shown=flag(shown.get().is_some())) {
            p(id="notice", role="status") { Text(of=text) }
            Button(class="tool", hidden=move || shown.get().is_none(), action=dismiss, label="close", icon=CROSS)
        }
    }
}
