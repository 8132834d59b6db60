//! The form that starts a game, drawn from the game's list of fields. It names no game.

mod fields;
mod memory;
mod player;
mod seats;
mod state;

pub use state::{Entry, Form, Own};

use crate::browser::events::on_window;
use crate::browser::{self, address, element};
use crate::field::{Control, Field};
use crate::words::find;
use crate::{Text, Word, word};
use sycamore::prelude::*;
use sycamore::web::events::SubmitEvent;

/// The game's name in storage keys, and its fields.
pub type FormData = (String, Vec<Field>);

/// The parts of a form, in the order of the page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Opponent,
    Players,
    Dials,
    /// Rarer choices, folded away together.
    Options,
    Extras,
}

impl Part {
    fn of(entry: &Entry) -> Self {
        match entry.field.kind {
            _ if entry.is_opponent() => Self::Opponent,
            Control::Slider { .. } => Self::Dials,
            Control::Own { extra: true } => Self::Extras,
            _ if entry.field.is_folded => Self::Options,
            _ => Self::Players,
        }
    }

    /// Its fields inside `frame`, or nothing if it has none.
    fn draw(self, form: &Form, frame: fn(Vec<View>) -> View) -> View {
        let entries = form.entries.iter().filter(|entry| Self::of(entry) == self);
        let fields: Vec<View> = entries.cloned().map(fields::field).collect();
        if fields.is_empty() { View::new() } else { frame(fields) }
    }
}

/// The form of a game that has no fields of its own.
pub fn plain(data: FormData) -> View {
    view(data, &[])
}

/// `own` draws and checks the fields of [`Control::Own`].
pub fn view((game, fields): FormData, own: &'static [Own]) -> View {
    let (form, ready) = (Form::new(game, fields, own), create_signal(false));
    provide_context(form.clone());
    form.follow_players();
    let opponent = Part::Opponent.draw(&form, View::from);
    let players = Part::Players.draw(&form, |fields| view! { div(class="players") { (fields) } });
    let dials = Part::Dials.draw(&form, |sliders| {
        view! { div(class="dials") { Preview {} div(class="sliders") { (sliders) } } }
    });
    let options = Part::Options.draw(&form, |fields| {
        view! { details(id="options") { summary { Word(key="options") } div(class="players") { (fields) } } }
    });
    let extras = Part::Extras.draw(&form, View::from);
    on_mount(move || {
        use_context::<Form>().has_relay.set(crate::relay::exists());
        use_context::<Form>().recall();
        ready.set(true);
        browser::announce_ready();
    });
    on_window("hashchange", |_| use_context::<Form>().follow_link());
    on_window("change", |_| use_context::<Form>().leave());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        start(&form);
    };
    view! {
        // The browser's own memory of a form would put back some fields and not others.
        form(id="form", novalidate=true, autocomplete="off", on:submit=submit) {
            (opponent) Note {} (players) (dials) (options) (extras)
            div(class="start-bar") {
                button(id="start", class="button primary big", disabled=!ready.get()) { Word(key="start") }
            }
        }
    }
}

/// How moves will reach a friend, or what becomes of the details that a game asks for.
#[component]
fn Note() -> View {
    let form = use_context::<Form>();
    let note = create_selector(move || match form.is_with_friend() {
        true => word(if form.has_relay.get() { "friend-live" } else { "friend-by-link" }),
        false if form.asks_for_details() => find("privacy").unwrap_or_default(),
        false => String::new(),
    });
    view! { p(class="form-note", hidden=note.with(String::is_empty)) { Text(of=move || note.get_clone()) } }
}

/// A miniature that the game's stylesheet draws from the sliders' values.
#[component]
fn Preview() -> View {
    let is_slider = |entry: &&Entry| matches!(entry.field.kind, Control::Slider { .. });
    let sliders: Vec<Entry> =
        use_context::<Form>().entries.iter().filter(is_slider).cloned().collect();
    let value = |entry: &Entry| format!("--{}:{};", entry.field.id, entry.text.get_clone());
    view! {
        div(class="preview", aria-hidden="true", style=sliders.iter().map(value).collect::<String>()) { span {} span {} }
    }
}

/// Starts the game, or shows what is wrong.
pub fn start(form: &Form) {
    form.tried.set(true);
    if let Some(wrong) = form.entries.iter().find(|entry| form.check(entry).is_some()) {
        wrong.unfold();
        element::focus(wrong.node);
    } else {
        form.keep();
        address::go(&format!("play.html#{}", form.link().text()));
    }
}
