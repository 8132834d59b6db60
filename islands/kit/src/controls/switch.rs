//! Remembered switches.

use super::{Action, Button};
use crate::browser::events::on_storage;
use crate::device::use_store;
use play::store::value::key;
use sycamore::prelude::*;

/// A setting that is on or off, remembered for the whole site.
#[derive(Clone, Copy)]
pub struct Switch {
    key: Signal<String>,
    on: Signal<bool>,
}

impl Switch {
    pub fn new(name: &str, default: bool) -> Self {
        let (on, store) = (create_signal(default), use_store());
        let key = create_signal(key("switch", name));
        on_storage(move || {
            if let Some(stored) = store.get(&key.get_clone()) {
                on.set(stored == "on");
            }
        });
        Self { key, on }
    }

    pub fn is_on(self) -> bool {
        self.on.get()
    }

    pub fn flip(self) -> Action {
        let store = use_store();
        let flip = move || {
            self.on.set(!self.is_on());
            store.set(&self.key.get_clone(), if self.is_on() { "on" } else { "off" });
        };
        Action::always(flip).repeating()
    }
}

/// A switch as a tool, where it has an icon, and otherwise as an item of a menu.
#[component(inline_props)]
pub fn SwitchButton(
    id: &'static str,
    switch: Switch,
    label: &'static str,
    icon: Option<&'static str>,
) -> View {
    let class = icon.map_or("item switch", |_| "tool");
    view! {
        Button(id=id, class=class, action=switch.flip(), label=label, icon=icon, aria-pressed=switch.is_on().to_string())
    }
}
