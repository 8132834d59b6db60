//! A labelled list to choose from.

use kit::Word;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

/// Each option is a value and its words.
#[component(inline_props)]
pub fn Choice(
    /// The select's id, and the key of its label.
    key: &'static str,
    options: Vec<(String, String)>,
    value: ReadSignal<String>,
    choose: impl Fn(String) + 'static,
) -> View {
    let option = |(value, words): (String, String)| view! { option(value=value) { (words) } };
    let options: Vec<View> = options.into_iter().map(option).collect();
    let change = move |event: Event| {
        // A select's value is read as an input's is.
        event.target().inspect(|select| choose(select.unchecked_ref::<HtmlInputElement>().value()));
    };
    view! {
        div(class="choice") {
            label(r#for=key) { Word(key=key) }
            select(id=key, prop:value=move || value.get_clone(), on:change=change) { (options) }
        }
    }
}
