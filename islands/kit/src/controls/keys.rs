//! Keyboard shortcuts, and the list of them.

use super::{Action, Popup, Switch, SwitchButton, Word, served_only};
use crate::browser::events::on_window;
use crate::browser::{element, input};
use crate::words::word;
use sycamore::prelude::*;

#[derive(Clone, Copy)]
struct Keys {
    actions: Signal<Vec<(&'static str, Action)>>,
    /// Whether single characters are shortcuts.
    single: Switch,
}

/// Listens for the page's shortcuts, while it is `live`.
pub fn provide_keys(live: impl Fn() -> bool + 'static) {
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

/// The menu's switch for them.
#[component]
pub fn ShortcutSwitch() -> View {
    let single = use_context::<Keys>().single;
    view! { SwitchButton(id="shortcuts", switch=single, label="shortcuts") }
}

/// Keys with spaces between them, and the string that says what they do.
pub type KeyRow = (&'static str, &'static str);

/// The list of keys, which `?` opens. The children are a [`KeyList`].
#[component(inline_props)]
pub fn KeyPanel(children: Children) -> View {
    // A key has to open it, and only a button can do that declaratively.
    let panel = create_node_ref();
    shortcut("?", Action::always(move || element::pop(panel, true)));
    view! { Popup(id="keys", title="keys", node=panel) { (children) } }
}

#[component(inline_props)]
pub fn KeyList(rows: impl FnOnce() -> Vec<KeyRow> + 'static) -> View {
    served_only(move || {
        let row = |(keys, does): KeyRow| {
            let keys: Vec<View> = keys
                .split(' ')
                .map(key_name)
                .map(|key| view! { span(class="key") { (key) } })
                .collect();
            view! { p { span { (keys) } span { Word(key=does) } } }
        };
        let rows: Vec<View> = rows().into_iter().chain([("?", "keys")]).map(row).collect();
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
