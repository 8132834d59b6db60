//! How each kind of field looks.

use super::seats::SeatName;
use super::state::{Entry, Form};
use crate::controls::bind_typed;
use crate::field::Control;
use crate::words::find;
use crate::{Action, Button, Text, word};
use sycamore::prelude::*;

pub fn field(entry: Entry) -> View {
    match entry.field.kind.clone() {
        Control::Slider { min, max, step, .. } => {
            view! { Slider(entry=entry, min=min, max=max, step=step) }
        }
        Control::Choice(values) if entry.is_opponent() => {
            view! { Opponents(entry=entry, values=values) }
        }
        Control::Choice(values) => view! { Choice(entry=entry, values=values) },
        Control::Seat | Control::Name => view! { SeatName(entry=entry) },
        Control::Own { .. } => entry.own.map(|own| (own.view)(entry)).into(),
    }
}

#[component(inline_props)]
fn Slider(entry: Entry, min: u8, max: u8, step: u8) -> View {
    let held = entry.hidden();
    let Entry { field, text, node, default, .. } = entry;
    bind_typed(node, text);
    let rest = default.clone();
    create_effect(move || {
        if held.get() {
            text.set(rest.clone());
        }
    });
    let [min, max, step] = [min, max, step].map(|number| number.to_string());
    let (name, [id, label_for, output_for]) = (word(&field.id), [(); 3].map(|()| field.id.clone()));
    view! {
        div(class="field slider") {
            label(r#for=label_for) { (name) }
            input(id=id, r#type="range", min=min, max=max, step=step, value=default, disabled=held.get(), r#ref=node)
            output(r#for=output_for, aria-live="off") { Text(of=move || text.get_clone()) }
        }
    }
}

#[component(inline_props)]
fn Choice(entry: Entry, values: Vec<String>) -> View {
    let (hidden, node, id) = (entry.hidden(), entry.node, entry.field.id.clone());
    bind_typed(node, entry.text);
    let single = values.len() < 2;
    let option = |value: String| {
        // A number stands for itself.
        let is_number = value.bytes().all(|byte| byte.is_ascii_digit());
        let key = format!("{id}-{value}");
        let name = if is_number { find(&key).unwrap_or_else(|| value.clone()) } else { word(&key) };
        let selected = value == entry.default;
        view! { option(value=value, selected=selected) { (name) } }
    };
    let options: Vec<View> = values.into_iter().map(option).collect();
    let note = find(&[&id, "-note"].concat()).map(|note| view! { p(class="aside") { (note) } });
    let (name, label_for) =
        (find(&[&id, "-label"].concat()).unwrap_or_else(|| word(&id)), id.clone());
    view! {
        div(class="field", hidden=single || hidden.get()) {
            label(r#for=label_for) { (name) }
            select(id=id, r#ref=node) { (options) }
            (note)
        }
    }
}

/// Who you play, as a row of large buttons.
#[component(inline_props)]
fn Opponents(entry: Entry, values: Vec<String>) -> View {
    let (text, id) = (entry.text, entry.field.id);
    let button = |value: String| {
        let (name, [own, chosen]) =
            (word(&format!("{id}-{value}")), [value.clone(), value.clone()]);
        let pressed = create_selector(move || text.with(|text| *text == own));
        let choose = Action::always(move || {
            text.set(chosen.clone());
            use_context::<Form>().leave();
        });
        view! {
            Button(class="button", action=choose.repeating(), data-value=value, aria-pressed=pressed.get().to_string()) { (name) }
        }
    };
    let buttons: Vec<View> = values.into_iter().map(button).collect();
    let name = word(&id);
    view! {
        div(id=id, class="opponents", role="group", aria-labelledby="opponents-label") {
            span(id="opponents-label") { (name) }
            (buttons)
        }
    }
}
