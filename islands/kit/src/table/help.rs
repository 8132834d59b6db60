//! Hints, coaches and reviews. A game in which the player took advice sets no bests.

use super::state::{Island, use_table};
use crate::browser::element;
use crate::controls::{Action, Button, Popup, Region, Switch, Text, Word, flag, shortcut};
use crate::words::word;
use play::{Answer, Match};
use rules::Ask;
use std::rc::Rc;
use sycamore::prelude::*;

const BULB: &str = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z";
const CHART: &str = "M4 4v16h16M8 14l4-5 3 3 5-6";

/// Hint. Pressing it again while the engine thinks cancels it.
#[component(inline_props)]
pub fn HintButton<P: Island, F: Fn(Answer<P>) + Copy + 'static>(show: F) -> View {
    let table = use_table::<P>();
    let hint = move || {
        if table.read(Match::is_thinking) {
            table.remark(String::new());
            table.change(&Match::withdraw);
        } else {
            table.remark(word("thinking"));
            table.ask(Ask::Hint, show);
        }
    };
    let hint = shortcut(
        "h",
        Action::new(move || table.can_play() && table.session().friend().is_none(), hint),
    );
    view! {
        Button(id="hint", class="tool", action=hint, label="hint", icon=BULB, data-thinking=flag(table.read(Match::is_thinking)))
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
    let thinking = move || switch.is_on() && table.can_play() && table.read(Match::is_thinking);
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
    explain: fn(Answer<P>) -> Advice,
) -> View {
    let (table, advice) = (use_table::<P>(), create_signal(Advice::default()));
    let position = create_selector(move || {
        let wanted = switch.is_on() && table.can_play() && applies(table.session().game());
        wanted.then(|| table.read(Match::position))
    });
    on_mount(move || {
        create_effect(on(position, move || {
            advice.take();
            match position.get() {
                Some(_) => table.ask(Ask::Advice, move |answer| advice.set(explain(answer))),
                None => table.change(&Match::withdraw),
            }
        }));
    });
    view! {
        p(id="advice", aria-live="polite", data-best=advice.with(|advice| advice.best), data-shown=flag(position.get().is_some())) {
            Text(of=move || advice.get_clone().words)
        }
    }
}

/// The panel that a review stands in, as a context of its body.
#[derive(Clone, Copy)]
pub struct ReviewPanel(NodeRef);

impl ReviewPanel {
    pub fn close(self) {
        element::pop(self.0, false);
    }
}

/// Review, with the panel that it opens. `body` draws the engine's answer.
#[component(inline_props)]
pub fn ReviewButton<P: Island>(body: fn(&Answer<P>) -> View) -> View {
    // The panel opens as the question is asked, and closes when a move in it is chosen.
    let (table, panel) = (use_table::<P>(), create_node_ref());
    provide_context(ReviewPanel(panel));
    let answer = create_signal(None::<Rc<Answer<P>>>);
    let review = move || {
        element::pop(panel, true);
        if answer.with(Option::is_none) {
            table.ask(Ask::Review, move |reply| {
                answer.set(Some(Rc::new(reply)));
            });
        }
    };
    // It is about one position. A failure is told outside the panel, which must not hide it.
    let about =
        create_selector(move || table.read(|game| (game.position(), game.has_engine_failed())));
    create_effect(on(about, move || {
        // Taking the empty answer would replace the served line.
        if answer.with(Option::is_some) {
            answer.take();
        }
        element::pop(panel, table.is_over() && table.read(Match::is_thinking));
    }));
    let shown = move || match answer.get_clone() {
        Some(answer) => untrack(|| body(&answer)),
        None => view! { p { Word(key="thinking") } },
    };
    view! {
        div(class="sharing") {
            Button(id="review", class="tool when-over", action=Action::new(move || table.is_over(), review), label="review", icon=CHART)
            Popup(id="reviewing", title="review", node=panel) {
                div(id="review-body", aria-live="polite", tabindex="0") { Region(of=shown) }
            }
        }
    }
}
