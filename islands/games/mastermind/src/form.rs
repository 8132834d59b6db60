//! Mastermind's own field: setting a secret for a friend.

use kit::browser;
use kit::controls::{Outbox, OutboxField};
use kit::form::{Entry, Form, Own};
use kit::island::Whereabouts;
use kit::{Action, Button, Text, Word, count, word};
use rules::Settings as _;
use rules::mastermind::{Code, Settings, seal};
use sycamore::prelude::*;
use sycamore::web::events::KeyboardEvent;

const FIELDS: &[Own] = &[Own { id: "challenge", view, check, link: None }];

/// The field's text only says that a secret is being set, which Start would throw away.
fn check(text: &str, _: &Form) -> Option<String> {
    (!text.is_empty()).then(|| word("challenge-unused"))
}

pub fn form(data: kit::form::FormData) -> View {
    kit::form::view(data, FIELDS)
}

/// The secret so far, and the settings that it must fit.
#[derive(Clone, Copy)]
struct Secret {
    pegs: Signal<Vec<u8>>,
    settings: ReadSignal<Settings>,
}

impl Secret {
    /// Drops only the pegs that the settings no longer allow.
    fn fit(self) {
        let settings = self.settings.get();
        self.pegs.update(|pegs| {
            pegs.retain(|&colour| colour <= settings.colours());
            pegs.truncate(settings.pegs().into());
        });
    }

    fn missing(self) -> u32 {
        u32::from(self.settings.get().pegs()).saturating_sub(self.pegs.with(Vec::len) as u32)
    }
}

fn view(entry: Entry) -> View {
    let settings =
        create_selector(|| Settings::read(&use_context::<Form>().link()).unwrap_or_default());
    let secret = Secret { pegs: create_signal(Vec::new()), settings };
    let (refused, outbox) = (create_signal(false), Outbox::default());
    create_effect(on(settings, move || secret.fit()));
    let unused = entry.error();
    create_effect(on(secret.pegs, move || {
        outbox.clear();
        entry.text.set(if secret.pegs.with(Vec::is_empty) { "" } else { "begun" }.to_owned());
    }));
    let remove = Action::new(
        move || secret.pegs.with(Vec::len) > 0,
        move || _ = secret.pegs.update(Vec::pop),
    );
    let fragment = move || {
        refused.set(secret.missing() > 0);
        let code = Code::new(&secret.pegs.get_clone()).filter(|_| secret.missing() == 0)?;
        let mut link = use_context::<Form>().link();
        link.push("secret", &seal(&code, rules::below(&mut browser::rng(), u32::MAX)));
        Some(play::link::sealed(&link))
    };
    let page = || use_context::<Whereabouts>().address("play.html");
    let send = Action::always(move || {
        _ = fragment().map(|it| outbox.share(&[&page(), "#", &it].concat()))
    });
    // Back must not show the secret to whoever is handed the phone.
    let hand_over = Action::always(move || {
        if let Some(fragment) = fragment() {
            secret.pegs.take();
            browser::address::go(&["play.html#", &fragment].concat());
        }
    });
    let warning = move || match !outbox.is_empty() && page().starts_with("file:") {
        true => word("challenge-disk"),
        false => String::new(),
    };
    let error = move || match secret.missing() {
        missing @ 1.. if refused.get() => count("challenge-short", missing, &[]),
        _ => unused.get_clone(),
    };
    // Enter in any input would submit the form, and start a game.
    let stay = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
        }
    };
    view! {
        details(id="challenge") {
            summary { Word(key="challenge") }
            p(class="aside") { Word(key="challenge-note") }
            Palette(secret=secret)
            SecretRow(secret=secret)
            div(class="choices") {
                Button(id="challenge-remove", class="button", action=remove.repeating(), label="remove")
                Button(id="share", class="button", action=send, label="challenge-send")
            }
            Button(id="hand-over", node=entry.node, class="button", action=hand_over, label="challenge-here")
            p(class="error", aria-live="polite") { Text(of=error) }
            p(id="challenge-warning", class="aside", aria-live="polite") { Text(of=warning) }
            div(on:keydown=stay) { OutboxField(outbox=outbox, id="share-link", label="link") }
        }
    }
}

fn about(colour: u8) -> (String, String) {
    (colour.to_string(), word(&format!("colour-{colour}")))
}

#[component(inline_props)]
fn Palette(secret: Secret) -> View {
    let peg = move |colour| {
        let add = move || secret.pegs.update(|pegs| pegs.push(colour));
        let (add, (number, name)) = (Action::new(move || secret.missing() > 0, add), about(colour));
        view! { Button(class="peg", action=add.repeating(), data-colour=number, aria-label=name) }
    };
    view! {
        div(id="challenge-palette", class="peg-row") {
            ((1..=secret.settings.get().colours()).map(peg).collect::<Vec<_>>())
        }
    }
}

#[component(inline_props)]
fn SecretRow(secret: Secret) -> View {
    let holes = move || {
        let peg = |(number, name)| view! { span(class="peg", role="img", data-colour=number, aria-label=name) };
        let pegs = secret.pegs.get_clone().into_iter().map(about).map(peg);
        pegs.chain((0..secret.missing()).map(|_| view! { span(class="peg") })).collect::<Vec<_>>()
    };
    view! { div(id="challenge-row", class="peg-row", aria-live="polite") { (holes) } }
}
