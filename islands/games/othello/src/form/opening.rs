//! A random balanced opening, which the engine finds while the form is filled in.

use kit::browser::{self, events::on_window};
use kit::engine::Engine;
use kit::form::{self, Entry, Form, Own};
use kit::{Text, Word, say, word};
use rand::Rng;
use rules::analysis::{Finding, Opening};
use rules::othello::{Othello, SIZE};
use rules::{Event, Question};
use sycamore::prelude::*;

pub const FIELD: Own =
    Own { id: Opening::KEY, view, check, link: Some(|moves, _| moves.to_owned()) };

// While an opening is wanted and there is none, the field holds the key of the words that say why.
const THINKING: &str = "opening-thinking";
const FAILED: &str = "opening-failed";

fn view(entry: Entry) -> View {
    let (form, wanted) = (use_context::<Form>(), create_signal(false));
    let (text, node, error) = (entry.text, entry.node, entry.error());
    let size = create_selector(move || form.text(SIZE.key));
    let engine = Engine::default();
    on_mount(move || {
        create_effect(on((wanted, size), move || seek(engine, wanted.get(), size, text)));
        create_effect(move || _ = engine.has_failed().then(|| text.set(FAILED.to_owned())));
    });
    // Start, pressed while the engine is still looking, takes effect once it has found.
    let is_awaited = create_signal(false);
    on_window("submit", move |_| is_awaited.set(text.with(|text| text == THINKING)));
    on_window("input", move |_| is_awaited.set(false));
    create_effect(on(text, move || {
        if is_awaited.take() {
            on_mount(|| form::start(&use_context()));
        }
    }));
    let status = move || match text.get_clone().as_str() {
        _ if error.with(|error| !error.is_empty()) => String::new(),
        "" => String::new(),
        key @ (THINKING | FAILED) => word(key),
        moves => say("opening-found", &[("moves", moves)]),
    };
    let invalid = move || error.with(|error| !error.is_empty()).then_some("true");
    view! {
        details(id="level-opening") {
            summary { Word(key="opening-start") }
            div(class="field") {
                label(class="tick") {
                    input(id="opening", r#type="checkbox", r#ref=node, bind:checked=wanted, aria-describedby="opening-error", aria-invalid=invalid)
                    span { Word(key="opening") }
                }
                p(id="opening-moves", class="aside", aria-live="polite") { Text(of=status) }
                p(id="opening-error", class="error", aria-live="polite") { Text(of=move || error.get_clone()) }
            }
        }
    }
}

fn seek(engine: Engine, wanted: bool, size: ReadSignal<String>, text: Signal<String>) {
    if !wanted {
        engine.cancel();
        return text.set(String::new());
    }
    text.set(THINKING.to_owned());
    let link = format!("{}={}", SIZE.key, size.get_clone());
    let question =
        Question { seed: browser::rng().next_u64(), ..Opening::question::<Othello>(link) };
    engine.find(question, move |Opening(moves)| {
        text.set(moves.into_iter().map(Event::text).collect::<Vec<_>>().join(" "));
    });
}

fn check(text: &str, form: &Form) -> Option<String> {
    match text {
        "" => None,
        THINKING | FAILED => Some(word(text)),
        _ => form.link().get("moves").map(|_| word("opening-or-moves")),
    }
}
