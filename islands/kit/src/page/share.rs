//! Handing text to someone: by the share sheet, by the clipboard, or selected for copying.

use crate::browser;
use crate::{El, NodeRef, Signal, el, node_ref, signal, word};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Plain http has neither, and calling what is missing throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

/// A read-only field that shows what was shared, with a line on what became of it.
#[derive(Clone, Copy)]
pub struct Outbox {
    text: Signal<String>,
    result: Signal<&'static str>,
    /// Selecting text has no declarative form.
    field: &'static NodeRef,
}

impl Default for Outbox {
    fn default() -> Self {
        Self { text: signal(String::new()), result: signal(""), field: node_ref() }
    }
}

impl Outbox {
    /// Offers a link. Phones have a share sheet worth opening; elsewhere people expect the clipboard.
    pub fn share(self, link: &str) {
        self.show(link);
        if !(browser::matches("(pointer:coarse)")
            && self.follow(share_sheet(&browser::object("url", link)), "shared"))
        {
            self.copy(link);
        }
    }

    pub fn copy(self, text: &str) {
        self.show(text);
        self.follow(write_clipboard(text), "copied");
    }

    pub fn clear(self) {
        self.fill("");
    }

    pub fn is_empty(self) -> bool {
        self.text.with(String::is_empty)
    }

    /// Puts text in the field, and sends it nowhere.
    pub(crate) fn fill(self, text: &str) {
        self.text.set(text.to_owned());
        self.result.set("");
    }

    fn show(self, text: &str) {
        self.fill(text);
        self.result.set("copy-by-hand");
        self.field.select();
    }

    fn follow(self, attempt: Result<js_sys::Promise, JsValue>, success: &'static str) -> bool {
        let done = move |value: Option<&JsValue>| {
            if value.is_some() {
                self.result.set(success);
            }
        };
        attempt.map(|promise| browser::when_settled(&promise, done)).is_ok()
    }

    /// `field` is an `input` or a `textarea`, and the string under `label` names it.
    pub fn view(self, field: &'static str, label: &str) -> El {
        let result = move || Some(self.result.get()).filter(|key| !key.is_empty()).map(word);
        el("div.outbox")
            .child(el(field).attr("readonly", "").label(label).node_ref(self.field).bind(self.text))
            .child(el("p").attr("role", "status").text_with(move || result().unwrap_or_default()))
    }
}
