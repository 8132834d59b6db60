//! In a game with a friend: giving one's name, and the menu's ways round a relay.

use super::sharing::share;
use super::state::{Island, use_table};
use crate::browser::element;
use crate::controls::{Button, Opener, Popup, TextField, Word};
use crate::device::use_store;
use crate::words::word;
use play::Match;
use play::name::Name;
use rules::Side;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

/// Offers to take the name of a player who has just been invited.
#[component]
pub fn NameButton<P: Island>() -> View {
    let table = use_table::<P>();
    let offered = move || {
        let session = table.session();
        let is_new = |seat: Side| {
            let is_first = session.friendship.pair.is_empty() || !session.has_moved(seat);
            session.names[seat.index()].is_none() && is_first && session.round == 0
        };
        session.seat().is_some_and(is_new) && table.can_play()
    };
    view! { Opener(id="give-name", class="button", panel="naming", hidden=move || !offered()) { Word(key="your-name") } }
}

#[component]
pub(super) fn FriendItems<P: Island>() -> View {
    let table = use_table::<P>();
    let absent = move || table.session().friend().is_none() || table.is_over();
    view! {
        Opener(class="item", panel="naming", hidden=absent) { Word(key="your-name") }
        Button(id="send-link", class="item", action=share(table), label="send-link", hidden=move || !table.read(Match::is_live))
        Opener(class="item", panel="pasting", hidden=move || table.session().friend().is_none()) { Word(key="paste-reply") }
    }
}

#[component(inline_props)]
pub(super) fn NamePanel<P: Island>(menu: NodeRef) -> View {
    // A refused name takes the focus back, and a good one closes the panel.
    let (table, panel, field) = (use_table::<P>(), create_node_ref(), create_node_ref());
    let (text, error) = (create_signal(String::new()), create_signal(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let name = Name::new(&text.get_clone(), use_store().device()).map_err(|bad| bad.key());
        let given = name.and_then(|name| {
            table.update(|game| game.give_name(&name)).then_some(()).ok_or("name-taken")
        });
        error.set(given.err().map(word).unwrap_or_default());
        if given.is_err() {
            return element::focus(field);
        }
        element::pop(panel, false);
        element::pop(menu, false);
        table.focus_home();
    };
    view! {
        Popup(id="naming", title="your-name", node=panel) {
            form(novalidate=true, on:submit=submit, on:input=move |_| _ = error.take()) {
                TextField(key="own-name", text=text, error=*error, node=field, dir="auto", autocomplete="nickname")
                button(id="save-name", class="button primary") { Word(key="save-name") }
            }
        }
    }
}
