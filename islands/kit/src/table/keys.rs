//! Keyboard shortcuts, and the list of them.

use super::{Play, Sides, Table};
use crate::browser::{self, input};
use crate::page::controls::{Action, popup};
use crate::{El, el, node_ref};

impl<P: Play> Table<P> {
    /// Gives an action a key, by its name in [`input::key`]. Of several, the first usable one acts.
    pub fn shortcut(&self, key: &'static str, action: Action) -> Action {
        self.keys.borrow_mut().push((key, action.clone()));
        action
    }

    pub(super) fn listen_for_keys(&'static self) {
        browser::listen("keydown", |event| {
            let key = input::key(event);
            let typed = input::within(event, "input,textarea,select,[popover]").is_some();
            let held = input::is_repeat(event) && !key.starts_with("Arrow");
            let switched_off = key.len() == 1 && !self.shortcuts.is_on();
            if typed || held || switched_off || event.default_prevented() || !self.is_ready() {
                return;
            }
            let keys = self.keys.borrow().clone();
            if keys.iter().any(|(name, action)| *name == key && action.run()) {
                event.prevent_default();
            }
        });
    }

    pub(super) fn key_list(&'static self) -> El {
        // A key has to open it, and only a button can do that declaratively.
        let panel = node_ref();
        self.shortcut("?", Action::always(move || panel.pop(true)));
        popup("div#keys.popup", "keys", panel).baked(|| {
            let undo: &[_] =
                if P::SIDES == Sides::Seated { &[("U", "undo"), ("R", "redo")] } else { &[] };
            let common = [("N", "again"), ("← →", "key-replay"), ("M", "sound"), ("?", "keys")];
            let row = |&(keys, does): &(&str, &str)| {
                let keys = keys.split(' ').map(|key| el("span.key").text(key));
                el("p").child(el("span").children(keys)).child(el("span").word(does))
            };
            el("div.key-list").children(P::KEYS.iter().chain(undo).chain(&common).map(row))
        })
    }
}
