//! The line to the engine's worker, which the page's `thinker.js` keeps. Each question cancels the
//! one before, which gets no reply.

use super::events::callback;
use rules::Question;
use rules::analysis::Finding;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourThink)]
    fn think(question: &JsValue, reply: &JsValue, lasting: bool);
}

/// The reply is empty if the engine failed. A `lasting` question is left to finish even when it is
/// cancelled, as later ones build on its work.
pub fn send(question: &Question, lasting: bool, reply: impl Fn(Vec<u8>) + 'static) {
    let reply = move |bytes: JsValue| reply(bytes.unchecked_ref::<js_sys::Uint8Array>().to_vec());
    let bytes = postcard::to_allocvec(question).unwrap_or_default();
    think(&js_sys::Uint8Array::from(&*bytes), &callback(Box::new(reply)), lasting);
}

/// Asks for one short step of an analysis. The reply is `None` if the engine failed.
pub fn find<F: Finding>(question: &Question, reply: impl Fn(Option<F>) + 'static) {
    send(question, true, move |bytes| reply(postcard::from_bytes(&bytes).ok()));
}

/// Cancels the question.
pub fn hush() {
    think(&"".into(), &JsValue::NULL, false);
}

/// Cancels the question and ends the worker, so that the next question does not wait for a lasting one.
pub fn abandon() {
    think(&"".into(), &JsValue::NULL, true);
}
