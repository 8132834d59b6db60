//! Asking the engine, which runs in a worker that the page's `thinker.js` keeps.
//!
//! There is one question at a time. A reply to an earlier one is dropped, and a question that fails or
//! takes too long can be tried again.

use crate::browser::events::{Timer, callback, create_timer};
use crate::browser::{is_hidden, now};
use rules::Question;
use rules::analysis::Finding;
use std::rc::Rc;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

/// How long the engine has to arrive and answer. Its longest search takes a few seconds.
const PATIENCE_MS: u32 = 20_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourThink)]
    fn think(question: &JsValue, reply: &JsValue, lasting: bool);
}

type Hear = dyn Fn(&[u8]) -> bool;

struct Request {
    question: Question,
    lasting: bool,
    hear: Box<Hear>,
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// What is waited for, or has failed.
    request: Signal<Option<Rc<Request>>>,
    failed: Signal<bool>,
    timer: Timer,
}

impl Default for Engine {
    fn default() -> Self {
        Self { request: create_signal(None), failed: create_signal(false), timer: create_timer() }
    }
}

impl Engine {
    /// Asks in place of any question before. `hear` says whether it could use the reply. A `lasting` question
    /// is left to finish even when it is cancelled, as later ones build on its work.
    pub fn ask(self, question: Question, lasting: bool, hear: impl Fn(&[u8]) -> bool + 'static) {
        self.send(Rc::new(Request { question, lasting, hear: Box::new(hear) }));
    }

    /// Asks for one short step of an analysis.
    pub fn find<F: Finding>(self, question: Question, then: impl Fn(F) + 'static) {
        self.ask(question, true, move |reply| postcard::from_bytes(reply).map(&then).is_ok());
    }

    pub fn cancel(self) {
        if let Some(request) = self.request.get_clone_untracked() {
            if !request.lasting {
                end_search();
            }
            self.set_state(None, false);
        }
    }

    pub fn retry(self) {
        let failed = self.request.get_clone_untracked().filter(|_| self.failed.get_untracked());
        failed.into_iter().for_each(|request| self.send(request));
    }

    pub fn is_thinking(self) -> bool {
        self.request.with(Option::is_some) && !self.failed.get()
    }

    pub fn has_failed(self) -> bool {
        self.failed.get()
    }

    fn send(self, request: Rc<Request>) {
        self.set_state(Some(Rc::clone(&request)), false);
        self.wait_until(now() + u64::from(PATIENCE_MS));
        let asked = Rc::clone(&request);
        post(&request.question, request.lasting, move |reply| {
            if self.request.get_clone_untracked().is_some_and(|it| Rc::ptr_eq(&it, &asked)) {
                // `hear` may ask the next question.
                self.set_state(None, false);
                if !(asked.hear)(&reply) {
                    self.set_state(Some(Rc::clone(&asked)), true);
                }
            }
        });
    }

    /// The clock says when time is up, as a timer may ring early.
    fn wait_until(self, deadline: u64) {
        self.timer.start(deadline.saturating_sub(now()) as u32, move || {
            if is_hidden() {
                // A page that is out of view may have been put to sleep with its engine.
                self.wait_until(now() + u64::from(PATIENCE_MS));
            } else if now() < deadline {
                self.wait_until(deadline);
            } else {
                // The next question must not wait behind one that has hung.
                end_worker();
                self.failed.set(true);
            }
        });
    }

    fn set_state(self, request: Option<Rc<Request>>, failed: bool) {
        self.timer.stop();
        self.request.set(request);
        if self.failed.get_untracked() != failed {
            self.failed.set(failed);
        }
    }
}

/// Has the engine load, and start on a question whose answer nobody waits for.
pub fn warm_up(question: &Question) {
    post(question, true, drop);
}

fn end_search() {
    think(&"".into(), &JsValue::NULL, false);
}

fn end_worker() {
    think(&"".into(), &JsValue::NULL, true);
}

/// The reply is empty if the engine failed.
fn post(question: &Question, lasting: bool, reply: impl Fn(Vec<u8>) + 'static) {
    let reply = move |bytes: JsValue| reply(bytes.unchecked_ref::<js_sys::Uint8Array>().to_vec());
    let bytes = postcard::to_allocvec(question).unwrap_or_default();
    think(&js_sys::Uint8Array::from(&*bytes), &callback(Box::new(reply)), lasting);
}
