//! Text fields.

use super::Text;
use crate::browser::element;
use crate::browser::events::on_window;
use crate::words::word;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Keeps the input or select in `node` equal to `value`. Unlike `bind:value`, it starts from whatever
/// was typed before the island was live.
pub fn bind_typed(node: NodeRef, value: Signal<String>) {
    let input = move || element::of(node).map(JsCast::unchecked_into::<HtmlInputElement>);
    let read = move || {
        if let Some(typed) = input().map(|input| input.value())
            && value.with_untracked(|value| *value != typed)
        {
            value.set(typed);
        }
    };
    on_window("input", move |_| read());
    let served = value.get_clone_untracked();
    on_mount(move || {
        if input().is_some_and(|input| input.value() != served) {
            read();
        }
        create_effect(move || {
            let text = value.get_clone();
            input().filter(|input| input.value() != text).inspect(|input| input.set_value(&text));
        });
    });
}

/// A text input with its label and, beside it, what is wrong with it.
#[component(inline_props)]
pub fn TextField(
    /// The input's id, and the key of its label.
    key: &'static str,
    text: Signal<String>,
    /// Empty while nothing is wrong.
    error: ReadSignal<String>,
    /// A refused field takes the focus.
    node: NodeRef,
    #[prop(default)] multiline: bool,
    /// Hides the label too.
    concealed: Option<ReadSignal<bool>>,
    #[prop(attributes(html, input))] attributes: Attributes,
) -> View {
    bind_typed(node, text);
    let (name, message) = (word(key), format!("{key}-error"));
    let (described, served) = (message.clone(), Some(text.get_clone()).filter(|t| !t.is_empty()));
    let invalid = move || error.with(|error| !error.is_empty()).then_some("true");
    view! {
        div(class="field", hidden=concealed.is_some_and(ReadSignal::get)) {
            label(r#for=key) { (name) }
            if multiline {
                textarea(..attributes, id=key, r#ref=node, aria-describedby=described, aria-invalid=invalid)
            } else {
                input(..attributes, id=key, r#ref=node, aria-describedby=described, aria-invalid=invalid, value=served)
            }
            p(id=message, class="error", aria-live="polite") { Text(of=move || error.get_clone()) }
        }
    }
}
