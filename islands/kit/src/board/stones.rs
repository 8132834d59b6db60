//! The choice between a game's own marks and black and white stones.

use crate::controls::{Action, Button, Switch};
use crate::words::StonesShown;
use sycamore::prelude::*;

/// While they are shown, the sides go by the strings `stone-1` and `stone-2`.
#[derive(Clone, Copy)]
pub struct Stones(ReadSignal<Switch>);

impl Stones {
    /// A game that is `customary` with stones has them at first, and a switch of its own.
    pub fn provide(customary: impl Fn() -> bool + 'static) -> Self {
        let switches = [Switch::new("stones", false), Switch::new("renju-stones", true)];
        let stones = Self(create_memo(move || switches[usize::from(customary())]));
        // A text that begins to read a memo while that memo is changing misses the change. A signal tells it.
        let (wanted, shown) = (create_selector(move || stones.are_shown()), create_signal(false));
        create_effect(move || shown.set(wanted.get()));
        provide_context(StonesShown(*shown));
        provide_context(stones);
        stones
    }

    pub fn are_shown(self) -> bool {
        self.0.get().is_on()
    }
}

/// The menu's item, on a page that has stones.
#[component]
pub fn StonesButton() -> View {
    let button = |stones: Stones| {
        let flip = Action::always(move || _ = stones.0.get().flip().run()).repeating();
        view! {
            Button(id="stones", class="item switch", action=flip, label="stones", aria-pressed=stones.are_shown().to_string())
        }
    };
    try_use_context().map(button).into()
}
