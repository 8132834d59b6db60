//! Buttons, and what they do.

use crate::browser::input;
use crate::page::signal::Compute;
use crate::{El, el, word};
use std::cell::Cell;
use std::rc::Rc;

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
