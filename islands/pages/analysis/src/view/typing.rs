//! A field whose text is part of the study, and is stored as it is typed.

use super::state::use_page;
use study::{Cause, Study};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

/// The field's value, and its handler for `input`. The study holds the text as `tidy` leaves it, so the field is
/// rewritten only where it means something else: a space that was just typed stays.
pub fn bind(
    read: fn(&Study) -> &str,
    tidy: fn(&str) -> String,
    write: fn(&mut Study, &str) -> Result<(), Cause>,
) -> (Signal<String>, impl Fn(Event)) {
    let (page, value) = (use_page(), create_signal(String::new()));
    create_effect(move || {
        let analysis = page.analysis();
        let kept = read(analysis.study());
        if value.with_untracked(|value| tidy(value) != kept && value != kept) {
            value.set(kept.to_owned());
        }
    });
    let input = move |event: Event| {
        let Some(field) = event.target() else { return };
        // A text area's value is read as an input's is.
        let typed = field.unchecked_ref::<HtmlInputElement>().value();
        value.set_silent(typed.clone());
        if tidy(&typed) != read(page.analysis().study()) {
            page.write(&|study| write(study, &typed));
        }
    };
    (value, input)
}
