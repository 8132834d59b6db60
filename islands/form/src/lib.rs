//! The form that starts each game, drawn from the game's list of fields.

mod challenge;
mod checks;
mod fields;

use fields::{Entry, Form};
use kit::browser::{self, address};
use kit::field::{Field, Kind};
use kit::page::island::Setup;

use kit::{El, el, signal};

/// The game's name in storage keys, and its fields.
pub type Data = (String, Vec<Field>);

kit::island!(view);

pub fn view(Setup { data: (game, fields), .. }: Setup<Data>) -> El {
    let form = Form::new(fields);
    let ready = signal(false);
    let has =
        |wanted: fn(&Kind) -> bool| form.entries.iter().any(|entry| wanted(&entry.field.kind));
    let preview = has(|kind| matches!(kind, Kind::Slider { .. })).then(|| preview(form));
    let privacy =
        has(|kind| matches!(kind, Kind::PrivateName)).then(|| el("p.aside wide").word("privacy"));
    let (extras, required): (Vec<&Entry>, Vec<&Entry>) =
        form.entries.iter().partition(|entry| entry.is_extra());
    let view = el("form#form")
        .attr("novalidate", "")
        .on("submit", |event| {
            event.prevent_default();
            start(form);
        })
        .children(preview)
        .child(
            el("div.fields")
                .children(required.into_iter().map(|entry| form.view(entry)))
                .children(privacy),
        )
        .child(el("div.fields extras").children(extras.into_iter().map(|entry| form.view(entry))))
        .child(
            el("button#start.button primary big")
                .flag("disabled", move || !ready.get())
                .word("start"),
        );
    kit::mounted(move || {
        offer_last_names(form, &game);
        ready.set(true);
        browser::announce_ready();
    });
    view
}

/// A miniature that the game's stylesheet draws from the sliders' values.
fn preview(form: &'static Form) -> El {
    let values = || {
        let sliders =
            form.entries.iter().filter(|entry| matches!(entry.field.kind, Kind::Slider { .. }));
        sliders
            .map(|entry| ["--", &entry.field.id, ":", &entry.value.get(), ";"].concat())
            .collect()
    };
    el("div.preview")
        .attr("aria-hidden", "true")
        .attr_with("style", values)
        .children([el("span"), el("span")])
}

/// Those who played last are likely to play again. A name that was already typed stays.
fn offer_last_names(form: &Form, game: &str) {
    let save = kit::store::save_of(game);
    for entry in form.entries.iter().filter(|entry| entry.value.get() == entry.default) {
        if let (Kind::Seat, Some(name)) =
            (&entry.field.kind, save.as_ref().and_then(|save| save.get(&entry.field.id)))
        {
            entry.value.set(name.to_owned());
        }
    }
}

fn start(form: &Form) {
    form.tried.set(true);
    if let Some(wrong) = form.entries.iter().find(|entry| !form.error(entry).is_empty()) {
        return wrong.node.focus();
    }
    address::go(&["play.html#", &form.link().text()].concat());
}
