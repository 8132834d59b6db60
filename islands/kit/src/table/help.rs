//! Hints, coaches and reviews. A game in which the player took advice sets no bests.

use super::{Play, Table};
use crate::page::controls::{Action, Switch, popup};
use crate::{El, effect, el, memo, node_ref, signal, word};
use rules::Pairs;

const BULB: &str = "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z";

#[derive(Clone, Default)]
pub struct Advice {
    /// The id of the button to press.
    pub best: String,
    pub words: String,
}

impl<P: Play> Table<P> {
    fn note_help(&self) {
        self.amend(&|session| session.assisted = true);
    }

    /// Hint. Pressing it again while the engine thinks cancels it.
    pub fn hint_button(&'static self, show: impl Fn(Pairs) + Copy + 'static) -> El {
        let hint = move || {
            if self.is_thinking() {
                self.remark(String::new());
                return self.thinker.cancel();
            }
            self.remark(word("thinking"));
            self.ask("hint", move |reply| {
                self.note_help();
                show(reply);
            });
        };
        let hint = self.shortcut("h", Action::new(|| self.can_play(), hint));
        hint.button("button#hint.tool")
            .flag("data-thinking", || self.is_thinking())
            .icon("hint", BULB)
    }

    /// A switch for the bar, remembered under `name`. `H` is taken in the games that have one, so its key is `I`.
    pub fn coach_switch(&'static self, name: &'static str) -> (Switch, El) {
        let switch = Switch::new(name, false);
        self.shortcut("i", Action::always(move || switch.flip()));
        (switch, switch.button("button#coach.tool").icon("coach", BULB))
    }

    /// The coach's switch, and its words whenever it is on and `applies`.
    pub fn coach(
        &'static self,
        name: &'static str,
        applies: fn(&P::Game) -> bool,
        explain: fn(&Pairs) -> Option<Advice>,
    ) -> (El, El) {
        let ((switch, button), advice) = (self.coach_switch(name), signal(Advice::default()));
        let position = memo(move || {
            (switch.is_on() && self.can_play() && applies(self.session().game()))
                .then(|| self.epoch())
        });
        effect(move || {
            advice.set(Advice::default());
            if let Some(asked) = position.get() {
                self.ask("advice", move |reply| {
                    if position.get() == Some(asked) {
                        self.note_help();
                        advice.set(explain(&reply).unwrap_or_default());
                    }
                });
            }
        });
        let line = el("p#advice")
            .attr("aria-live", "polite")
            .text_with(move || advice.get().words)
            .attr_with("data-best", move || advice.get().best);
        let button =
            button.flag("data-thinking", move || position.get().is_some() && self.is_thinking());
        (button, line.flag("data-shown", move || position.get().is_some()))
    }

    /// Review, with the panel that it opens. `build` is given the engine's reply and a way to close the panel.
    pub fn review_button(&'static self, build: impl Fn(&Pairs, Action) -> Vec<El> + 'static) -> El {
        // The panel opens as the question is asked, and closes when a move in it is chosen.
        let (panel, reply) = (node_ref(), signal(String::new()));
        let reviewed = signal(0);
        let review = move || {
            panel.pop(true);
            if reviewed.get() != self.epoch() {
                reply.set(String::new());
                self.ask("review", move |answer| {
                    reviewed.set(self.epoch());
                    reply.set(answer.text());
                });
            }
        };
        let close = Action::always(move || panel.pop(false));
        let body = move |reply: &str| match Pairs::parse(reply) {
            Ok(pairs) if !reply.is_empty() => build(&pairs, close.clone()),
            _ => vec![el("p").word("thinking")],
        };
        let body = el("div#review-body")
            .attr("aria-live", "polite")
            .attr("tabindex", "0")
            .rebuild(move || reply.get(), body);
        // A failure is told outside the panel, which must not hide it.
        crate::mounted(move || {
            effect(move || {
                if !self.is_thinking() && crate::untrack(|| reply.with(String::is_empty)) {
                    crate::mounted(move || {
                        panel.pop(self.is_over() && reviewed.get() == self.epoch())
                    });
                }
            });
        });
        let button = Action::new(|| self.is_over(), review).button("button#review.tool when-over");
        el("div.sharing")
            .child(button.icon("review", "M4 4v16h16M8 14l4-5 3 3 5-6"))
            .child(popup("div#reviewing.popup", "review", panel).child(body))
    }
}
