//! Asking the engine. There is one question at a time, and any change of position cancels it.

use super::{Play, Table};
use crate::page::controls::Action;
use crate::{El, Signal, browser, el, signal, untrack, word};
use rules::{Game, Pairs};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page's script keeps the worker. It never replies to a question that was cancelled.
    #[wasm_bindgen(js_name = parlourThink)]
    fn think(question: &str, reply: &JsValue);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Idle,
    Thinking,
    Failed,
}

type Question = (&'static str, Rc<dyn Fn(Pairs)>);

pub struct Thinker {
    state: Signal<State>,
    /// What was last asked, and what to do with the answer.
    question: RefCell<Option<Question>>,
}

impl Thinker {
    pub fn new() -> Self {
        Self { state: signal(State::Idle), question: RefCell::new(None) }
    }

    pub fn cancel(&self) {
        if self.question.take().is_some() {
            think("", &JsValue::NULL);
            self.state.set(State::Idle);
        }
    }
}

impl<P: Play> Table<P> {
    /// Asks about the game as it stands. The engine gets its link, and so sees no more than the player does.
    pub fn ask(&'static self, what: &'static str, then: impl Fn(Pairs) + 'static) {
        self.send((what, Rc::new(then)));
    }

    fn send(&'static self, (what, then): Question) {
        let link = untrack(|| self.session()).link();
        let question =
            [&link, "&game=", P::Game::SLUG, "&ask=", what, "&seed=", &browser::fresh_id()]
                .concat();
        self.thinker.question.replace(Some((what, Rc::clone(&then))));
        self.thinker.state.set(State::Thinking);
        let replied = move |reply: &JsValue| match reply
            .as_string()
            .filter(|reply| !reply.is_empty())
            .map(|reply| Pairs::parse(&reply))
        {
            Some(Ok(reply)) => {
                self.thinker.cancel();
                then(reply);
            }
            _ => self.thinker.state.set(State::Failed),
        };
        think(&question, &browser::callback(Box::new(replied)));
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.thinker.state.get() == State::Thinking
    }

    /// Says that the engine failed, and offers to ask again.
    pub(super) fn breakdown(&'static self) -> El {
        let failed = || self.thinker.state.get() == State::Failed;
        let retry = Action::new(failed, || {
            let question = self.thinker.question.take();
            question.into_iter().for_each(|question| self.send(question));
            self.home.focus();
        });
        let message = move |failed: &str| match failed {
            "true" => vec![el("p").attr("role", "alert").text(&word("engine-failed"))],
            _ => Vec::new(),
        };
        el("div.notice")
            .flag("data-shown", failed)
            .rebuild(move || failed().to_string(), message)
            .child(
                retry.button("button#retry.button").flag("hidden", move || !failed()).word("retry"),
            )
    }
}
