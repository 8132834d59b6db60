//! Buttons, switches, fields and pop-ups.

use super::signal::Compute;
use crate::browser::{self, input};
use crate::store::storage;
use crate::{El, Memo, NodeRef, Signal, el, signal, word};
use std::cell::Cell;
use std::rc::Rc;
use sycamore_web::document;

/// A button's behaviour, which a key can share.
#[derive(Clone)]
pub struct Action(Rc<Behaviour>);

struct Behaviour {
    usable: Box<dyn Compute<bool>>,
    act: Box<dyn Compute<()>>,
    repeats: Cell<bool>,
}

impl Action {
    /// An action that a double click does once.
    pub fn new(usable: impl Fn() -> bool + 'static, act: impl Fn() + 'static) -> Self {
        Self::boxed(Box::new(usable), Box::new(act))
    }

    /// An action that is always usable.
    pub fn always(act: impl Fn() + 'static) -> Self {
        Self::new(always, act)
    }

    fn boxed(usable: Box<dyn Compute<bool>>, act: Box<dyn Compute<()>>) -> Self {
        Self(Rc::new(Behaviour { usable, act, repeats: Cell::new(false) }))
    }

    /// Every click counts, however fast.
    pub fn repeating(self) -> Self {
        self.0.repeats.set(true);
        self
    }

    /// Acts if it is usable, and says whether it was.
    pub fn run(&self) -> bool {
        let usable = self.0.usable.compute();
        if usable {
            self.0.act.compute();
        }
        usable
    }

    /// While unusable the button has `aria-disabled`, not `disabled`, so that it keeps the focus.
    pub fn button(self, selector: &'static str) -> El {
        let behaviour = Rc::clone(&self.0);
        let click = move |event: &_| {
            if self.0.repeats.get() || input::clicks(event) < 2 {
                self.run();
            }
        };
        el(selector)
            .attr("type", "button")
            .aria("aria-disabled", move || !behaviour.usable.compute())
            .on("click", click)
    }
}

fn always() -> bool {
    true
}

impl El {
    /// Makes a served button show only a line drawing on a 24×24 grid. The string under `key` names it.
    #[inline(always)]
    pub fn icon(self, key: &'static str, path: &'static str) -> Self {
        if cfg!(target_arch = "wasm32") {
            return self;
        }
        self.label(key).attr("title", &word(key)).baked(move || {
            let svg = el("svg.icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
            svg.child(el("path").attr("d", path))
        })
    }
}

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

/// A panel over the page. The browser closes it on Escape or a click outside, and gives the focus back.
pub fn popup(selector: &'static str, title: &'static str, node: &'static NodeRef) -> El {
    let id = selector.split(['#', '.']).nth(1).unwrap_or("");
    let close = move || {
        let button = el("button.tool").attr("type", "button").attr("popovertarget", id);
        let button =
            button.attr("popovertargetaction", "hide").icon("close", "M6 6l12 12M18 6L6 18");
        el("div.popup-head").child(el("p").word(title)).child(button)
    };
    let panel = el(selector).attr("popover", "").attr("role", "dialog").attr("tabindex", "-1");
    panel.attr("autofocus", "").label(title).node_ref(node).baked(close)
}

/// Keeps the click that closes a pop-up, and the second half of a double click in one, from also
/// acting on what lies beneath. Share's panel does not dim the page, and lets clicks by.
pub fn shield_from_popups() {
    // Whether a pop-up was open at the latest press, and at the one before.
    let open: &Cell<[bool; 2]> = Box::leak(Box::default());
    browser::intercept("pointerdown", |_| {
        let now = matches!(document().query_selector(":popover-open:not(#sharing)"), Ok(Some(_)));
        open.set([now, open.get()[0]]);
    });
    browser::intercept("click", |event| {
        let ([now, before], clicks) = (open.get(), input::clicks(event));
        if (now && clicks > 0 || before && clicks > 1)
            && input::within(event, "[popover],[popovertarget]").is_none()
        {
            event.stop_propagation();
        }
    });
}

/// A text input with its label and, beside it, what is wrong with it. An empty `error` means nothing is.
pub fn text_field(id: &str, input: El, error: Memo<String>) -> El {
    let message = [id, "-error"].concat();
    let input = (input.attr("id", id).attr("aria-describedby", &message))
        .aria("aria-invalid", move || error.with(|error| !error.is_empty()));
    el("div.field").child(el("label").attr("for", id).word(id)).child(input).child(
        el("p.error")
            .attr("id", &message)
            .attr("aria-live", "polite")
            .text_with(move || error.get()),
    )
}
