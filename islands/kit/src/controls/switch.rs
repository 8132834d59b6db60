//! Remembered switches.

use super::button::{Action, button, icon_button};
use crate::browser::events::on_storage;
use crate::device::use_store;
use crate::words::word;
use play::store::value::key;
use sycamore::prelude::*;
use sycamore::web::{SetAttribute, StringAttribute};

/// A setting that is on or off, remembered for the whole site.
#[derive(Clone, Copy)]
pub struct Switch {
    name: &'static str,
    on: Signal<bool>,
}

impl Switch {
    pub fn new(name: &'static str, default: bool) -> Self {
        let (on, store) = (create_signal(default), use_store());
        on_storage(move || {
            if let Some(stored) = store.get(&key("switch", name)) {
                on.set(stored == "on");
            }
        });
        Self { name, on }
    }

    pub fn is_on(self) -> bool {
        self.on.get()
    }

    pub fn flip(self) -> Action {
        let store = use_store();
        let flip = move || {
            self.on.set(!self.is_on());
            store.set(&key("switch", self.name), if self.is_on() { "on" } else { "off" });
        };
        Action::always(flip).repeating()
    }
}

/// A switch as a tool, where it has an icon, and otherwise as an item of a menu.
#[component(inline_props)]
pub fn SwitchButton(
    switch: Switch,
    label: &'static str,
    icon: Option<&'static str>,
    #[prop(attributes(html, button))] attributes: Attributes,
) -> View {
    let mut attributes = attributes;
    let pressed = move || switch.is_on().to_string();
    attributes.set_attribute("aria-pressed", StringAttribute::from(pressed));
    attributes
        .set_attribute("class", StringAttribute::from(icon.map_or("item switch", |_| "tool")));
    match icon {
        Some(icon) => icon_button(switch.flip(), label, icon, attributes),
        None => button(switch.flip(), None, attributes, Children::new(|| word(label).into())),
    }
}
