//! Handing text to someone: by the share sheet, by the clipboard, or selected for copying.

use super::Text;
use crate::browser::{self, element, events};
use crate::words::word;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Plain http has neither, and calling what is missing throws.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &JsValue) -> Result<js_sys::Promise, JsValue>;
}

/// What was shared, and what became of it.
#[derive(Clone, Copy)]
pub struct Outbox {
    text: Signal<String>,
    result: Signal<&'static str>,
    /// Selecting text has no declarative form.
    field: NodeRef,
}

impl Default for Outbox {
    fn default() -> Self {
        Self {
            text: create_signal(String::new()),
            result: create_signal(""),
            field: create_node_ref(),
        }
    }
}

impl Outbox {
    pub fn share(self, link: &str) {
        self.send("", link, || ());
    }

    /// Offers a text, a link, or both; the field shows the link if there is one. Phones have a share sheet
    /// worth opening; elsewhere people expect the clipboard. `gone` is called unless the sheet is cancelled.
    pub fn send(self, text: &str, link: &str, gone: impl Fn() + Copy + 'static) {
        self.show(if link.is_empty() { text } else { link });
        let data = js_sys::Object::new();
        for (key, value) in
            [("text", text), ("url", link)].into_iter().filter(|pair| !pair.1.is_empty())
        {
            let _ = js_sys::Reflect::set(&data, &key.into(), &value.into());
        }
        if !(browser::matches("(pointer:coarse)")
            && self.follow(share_sheet(&data), "shared", gone))
        {
            self.follow(
                write_clipboard([text, link].join("\n").trim_matches('\n')),
                "copied",
                || (),
            );
            gone();
        }
    }

    pub fn copy(self, text: &str) {
        self.show(text);
        self.follow(write_clipboard(text), "copied", || ());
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
        element::select(self.field);
    }

    fn follow(
        self,
        attempt: Result<js_sys::Promise, JsValue>,
        success: &'static str,
        then: impl Fn() + Copy + 'static,
    ) -> bool {
        let done = move |value: Option<JsValue>| {
            if value.is_some() {
                self.result.set(success);
                then();
            }
        };
        attempt.map(|promise| events::when_settled(&promise, done)).is_ok()
    }
}

/// A read-only field that shows what is in an outbox. The interface string under `label` names it.
#[component(inline_props)]
pub fn OutboxField(
    outbox: Outbox,
    id: &'static str,
    label: &'static str,
    #[prop(default)] multiline: bool,
) -> View {
    let Outbox { text, result, field } = outbox;
    let (label, value) = (word(label), move || text.get_clone());
    let result = move || Some(result.get()).filter(|key| !key.is_empty()).map(word);
    view! {
        div(class="outbox", hidden=outbox.is_empty()) {
            if multiline {
                textarea(id=id, readonly=true, aria-label=label, r#ref=field, prop:value=value)
            } else {
                input(id=id, readonly=true, aria-label=label, r#ref=field, prop:value=value)
            }
            p(role="status") { Text(of=move || result().unwrap_or_default()) }
        }
    }
}
