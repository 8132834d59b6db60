//! Remembered switches.

use crate::store::storage;
use crate::{El, Signal, browser, el, signal};

/// A setting that is on or off, remembered for the whole site.
#[derive(Clone, Copy)]
pub struct Switch {
    name: &'static str,
    on: Signal<bool>,
}

impl Switch {
    pub fn new(name: &'static str, default: bool) -> Self {
        let on = signal(default);
        crate::mounted(move || {
            let read = move || {
                on.set(storage::get(&storage::key("switch", name)).map_or(default, |v| v == "on"))
            };
            read();
            browser::listen("storage", move |_| read());
        });
        Self { name, on }
    }

    pub fn is_on(self) -> bool {
        self.on.get()
    }

    pub fn flip(self) {
        let on = !self.on.get();
        self.on.set(on);
        storage::set(&storage::key("switch", self.name), if on { "on" } else { "off" });
    }

    pub fn button(self, selector: &'static str) -> El {
        el(selector)
            .attr("type", "button")
            .attr_with("aria-pressed", move || self.is_on().to_string())
            .on("click", move |_| self.flip())
    }
}
