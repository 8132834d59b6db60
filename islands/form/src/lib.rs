//! The form that starts a game, drawn from the game's list of fields. It names no game.

mod fields;
mod state;

pub use state::{Entry, Form, Own};

use kit::Word;
use kit::browser::{self, address, element};
use kit::field::{Field, Kind};
use sycamore::prelude::*;
use sycamore::web::events::SubmitEvent;

/// The game's name in storage keys, and its fields.
pub type Data = (String, Vec<Field>);

/// `own` draws and checks the fields of [`Kind::Own`].
pub fn view((game, fields): Data, own: &'static [Own]) -> View {
    let (form, ready) = (Form::new(fields, own), create_signal(false));
    provide_context(form.clone());
    let [required, extras] = [false, true].map(|extra| -> Vec<View> {
        let entries = form.entries.iter().filter(|entry| is_extra(&entry.field.kind) == extra);
        entries.cloned().map(fields::field).collect()
    });
    on_mount(move || {
        offer_last_names(&use_context(), &game);
        ready.set(true);
        browser::announce_ready();
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        start(&form);
    };
    view! {
        form(id="form", novalidate=true, on:submit=submit) {
            Preview {}
            div(class="fields") { (required) }
            div(class="fields extras") { (extras) }
            button(id="start", class="button primary big", disabled=!ready.get()) { Word(key="start") }
        }
    }
}

fn is_extra(kind: &Kind) -> bool {
    matches!(kind, Kind::Choice(_) | Kind::SubChoice(_) | Kind::Own { extra: true })
}

/// A miniature that the game's stylesheet draws from the sliders' values.
#[component]
fn Preview() -> View {
    let is_slider = |entry: &&Entry| matches!(entry.field.kind, Kind::Slider { .. });
    let sliders: Vec<Entry> =
        use_context::<Form>().entries.iter().filter(is_slider).cloned().collect();
    let any = !sliders.is_empty();
    let value = |entry: &Entry| format!("--{}:{};", entry.field.id, entry.text.get_clone());
    view! {
        if any {
            div(class="preview", aria-hidden="true", style=sliders.iter().map(value).collect::<String>()) { span {} span {} }
        }
    }
}

/// Those who played last are likely to play again. A name that was already typed stays.
fn offer_last_names(form: &Form, game: &str) {
    let save = form.store.save_of(game);
    for entry in form.entries.iter().filter(|entry| entry.text.get_clone() == entry.default) {
        if let (Kind::Seat, Some(name)) =
            (&entry.field.kind, save.as_ref().and_then(|save| save.get(&entry.field.id)))
        {
            entry.text.set(name.to_owned());
        }
    }
}

fn start(form: &Form) {
    form.tried.set(true);
    match form.entries.iter().find(|entry| form.check(entry).is_some()) {
        Some(wrong) => element::focus(wrong.node),
        None => address::go(&format!("play.html#{}", form.link().text())),
    }
}
