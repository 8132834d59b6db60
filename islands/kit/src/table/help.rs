//! Hints and coaches. A game in which the player took advice sets no bests.

use super::state::{Island, use_table};
use crate::controls::{Action, Button, Switch, Text, flag, shortcut};
use crate::words::word;
use play::{Answer, Match};
use rules::Ask;
use sycamore::prelude::*;

pub const BULB: &str = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z";

/// Hint. Pressing it again while the engine thinks cancels it. `go_on` says whether it had more to show of the last one.
#[component(inline_props)]
pub fn HintButton<P: Island, F: Fn(Answer<P>) + Copy + 'static, G: Fn() -> bool + 'static>(
    show: F,
    go_on: G,
) -> View {
    let table = use_table::<P>();
    let hint = move || {
        if table.engine.is_thinking() {
            table.remark(String::new());
            table.change(&Match::withdraw);
        } else if !go_on() {
            table.remark(word("thinking"));
            table.ask(Ask::Hint, show);
        }
    };
    let hint = shortcut(
        "h",
        Action::new(move || table.can_play() && table.session().friend().is_none(), hint),
    );
    view! {
        Button(id="hint", class="tool", action=hint, label="hint", icon=BULB, data-thinking=flag(table.engine.is_thinking()))
    }
}

/// A coach's switch, remembered under `name`. `H` is taken in the games that have one, so its key is `I`.
pub fn coach_switch(name: &'static str) -> Switch {
    let switch = Switch::new(name, false);
    shortcut("i", switch.flip());
    switch
}

#[component(inline_props)]
pub fn CoachButton<P: Island>(switch: Switch) -> View {
    let table = use_table::<P>();
    let thinking = move || switch.is_on() && table.can_play() && table.engine.is_thinking();
    view! {
        Button(id="coach", class="tool", action=switch.flip(), label="coach", icon=BULB, aria-pressed=switch.is_on().to_string(), data-thinking=flag(thinking()))
    }
}

#[derive(Clone, Default)]
pub struct Advice {
    /// The id of the button to press.
    pub best: &'static str,
    pub words: String,
}

/// The coach's words, whenever its switch is on and it `applies`.
#[component(inline_props)]
pub fn Coach<P: Island>(
    switch: Switch,
    applies: fn(&P::Game) -> bool,
    explain: impl Fn(Answer<P>) -> Advice + Copy + 'static,
    /// The advice in positions that need no engine.
    knows: Option<fn(&P::Game) -> Option<Advice>>,
) -> View {
    let (table, advice) = (use_table::<P>(), create_signal(Advice::default()));
    let position = create_selector(move || {
        let wanted = switch.is_on()
            && table.can_play()
            && table.session().friend().is_none()
            && applies(table.session().game());
        wanted.then(|| table.read(Match::position))
    });
    on_mount(move || {
        create_effect(on(position, move || {
            advice.take();
            let known = position.get().and(knows).and_then(|knows| knows(table.session().game()));
            match (position.get(), known) {
                (_, Some(known)) => advice.set(known),
                (Some(_), None) => {
                    table.ask(Ask::Advice, move |answer| advice.set(explain(answer)))
                }
                (None, None) => table.change(&Match::withdraw),
            }
        }));
    });
    view! {
        p(id="advice", aria-live="polite", data-best=advice.with(|advice| advice.best), data-shown=flag(position.get().is_some())) {
            Text(of=move || advice.get_clone().words)
        }
    }
}
