//! How each kind of field looks.

use crate::state::{Entry, Form};
use kit::controls::{TextField, bind_typed};
use kit::field::Kind;
use kit::words::find;
use kit::{Text, word};
use play::SEATS;
use sycamore::prelude::*;

pub fn field(entry: Entry) -> View {
    match entry.field.kind.clone() {
        Kind::Slider { min, max, step, .. } => {
            view! { Slider(entry=entry, min=min, max=max, step=step) }
        }
        Kind::Choice(values) | Kind::SubChoice(values) => {
            view! { Choice(entry=entry, values=values) }
        }
        Kind::Seat => view! { SeatName(entry=entry) },
        Kind::Own { .. } => entry.own.map(|own| (own.view)(entry)).into(),
    }
}

#[component(inline_props)]
fn Slider(entry: Entry, min: u8, max: u8, step: u8) -> View {
    let Entry { field, text, node, default, .. } = entry;
    bind_typed(node, text);
    let [min, max, step] = [min, max, step].map(|number| number.to_string());
    let (name, [id, label_for, output_for]) = (word(&field.id), [(); 3].map(|()| field.id.clone()));
    view! {
        div(class="field slider wide") {
            label(r#for=label_for) { (name) }
            input(id=id, r#type="range", min=min, max=max, step=step, value=default, r#ref=node)
            output(r#for=output_for, aria-live="off") { Text(of=move || text.get_clone()) }
        }
    }
}

#[component(inline_props)]
fn Choice(entry: Entry, values: Vec<String>) -> View {
    let (form, node, id) = (use_context::<Form>(), entry.node, entry.field.id.clone());
    bind_typed(node, entry.text);
    let single = values.len() < 2;
    let option = |value: String| {
        let name = word(&format!("{id}-{value}"));
        view! { option(value=value) { (name) } }
    };
    let options: Vec<View> = values.into_iter().map(option).collect();
    let note = find(&format!("{id}-note")).map(|note| view! { p(class="aside") { (note) } });
    let (name, label_for) = (word(&id), id.clone());
    view! {
        div(class="field", hidden=single) {
            label(r#for=label_for) { (name) }
            select(id=id, r#ref=node, disabled=!form.applies(&entry)) { (options) }
            (note)
        }
    }
}

#[component(inline_props)]
fn SeatName(entry: Entry) -> View {
    let key = SEATS[usize::from(entry.field.id == SEATS[1])];
    view! {
        TextField(key=key, text=entry.text, error=entry.error(), node=entry.node, dir="auto", autocomplete="off", "spellcheck"="false")
    }
}
