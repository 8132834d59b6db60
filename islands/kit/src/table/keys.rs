//! Keyboard shortcuts, and the list of them.

use super::state::Island;
use crate::browser::events::on_window;
use crate::browser::{element, input};
use crate::controls::{Action, Popup, Switch, Word, served_only};
use crate::words::word;
use play::Sides;
use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Keys {
    actions: Signal<Vec<(&'static str, Action)>>,
    /// Whether single characters are shortcuts.
    pub single: Switch,
}

/// Listens for the page's shortcuts, while the game is `live`.
pub(super) fn provide_keys(live: impl Fn() -> bool + 'static) {
    let keys = Keys { actions: create_signal(Vec::new()), single: Switch::new("shortcuts", true) };
    provide_context(keys);
    on_window("keydown", move |event| {
        let key = input::key(event);
        // A browser presses a button again and again while Enter is held on it.
        if key == "Enter" && input::is_repeat(event) && input::within(event, "button").is_some() {
            return event.prevent_default();
        }
        let typed = input::within(event, "input,textarea,select,[popover]").is_some();
        let held = input::is_repeat(event) && !key.starts_with("Arrow");
        let switched_off = key.len() == 1 && !keys.single.is_on();
        if typed || held || switched_off || event.default_prevented() || !live() {
            return;
        }
        if keys.actions.get_clone().iter().any(|(name, action)| *name == key && action.run()) {
            event.prevent_default();
        }
    });
}

/// Gives an action a key, by its name in [`input::key`], for as long as the page lives. Of several, the
/// first usable one acts.
pub fn shortcut(key: &'static str, action: Action) -> Action {
    use_context::<Keys>().actions.update(|actions| actions.push((key, action.clone())));
    action
}

#[component]
pub(super) fn KeyPanel<P: Island>() -> View {
    // A key has to open it, and only a button can do that declaratively.
    let panel = create_node_ref();
    shortcut("?", Action::always(move || element::pop(panel, true)));
    view! { Popup(id="keys", title="keys", node=panel) { KeyList::<P> {} } }
}

#[component]
fn KeyList<P: Island>() -> View {
    served_only(|| {
        let undo: &[_] =
            if P::SIDES == Sides::Seated { &[("U", "undo"), ("R", "redo")] } else { &[] };
        let common = [("N", "again"), ("← →", "key-replay"), ("M", "sound"), ("?", "keys")];
        let row = |&(keys, does): &(&'static str, &'static str)| {
            let keys: Vec<View> = keys
                .split(' ')
                .map(key_name)
                .map(|key| view! { span(class="key") { (key) } })
                .collect();
            view! { p { span { (keys) } span { Word(key=does) } } }
        };
        let rows: Vec<View> = P::KEYS.iter().chain(undo).chain(&common).map(row).collect();
        view! { div(class="key-list") { (rows) } }
    })
}

/// What a key is called in the reader's language.
fn key_name(key: &str) -> String {
    match key {
        "Space" => word("key-space"),
        "Backspace" => word("key-backspace"),
        "Enter" => word("key-enter"),
        _ => key.to_owned(),
    }
}
