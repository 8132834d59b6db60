//! Pig's own fields. They are checked, and never stored or sent.

mod checks;

use kit::controls::TextField;
use kit::form::{Entry, Form, Own};
use kit::word;
use sycamore::prelude::*;

const FIELDS: &[Own] = &[
    Own { id: "name", view: name, check: |text, form| form.name(text).err(), link: None },
    Own { id: "email", view: email, check: check_email, link: None },
    Own { id: "stake", view: stake, check: check_stake, link: None },
];

pub fn form(data: kit::form::FormData) -> View {
    kit::form::view(data, FIELDS)
}

#[component(inline_props)]
fn Private(key: &'static str, entry: Entry, mode: &'static str) -> View {
    let capitals = (mode == "email").then_some("off");
    let hidden = entry.hidden();
    view! {
        TextField(key=key, concealed=hidden, text=entry.text, error=entry.error(), node=entry.node, dir="auto", inputmode=mode, autocapitalize=capitals, autocomplete="off", "spellcheck"="false")
    }
}

fn name(entry: Entry) -> View {
    view! { Private(key="name", entry=entry, mode="text") }
}

fn email(entry: Entry) -> View {
    view! { Private(key="email", entry=entry, mode="email") }
}

fn stake(entry: Entry) -> View {
    view! { Private(key="stake", entry=entry, mode="decimal") }
}

fn check_email(text: &str, _: &Form) -> Option<String> {
    let wrong = if text.trim().is_empty() { "email-blank" } else { "email-wrong" };
    (!checks::is_email(text)).then(|| word(wrong))
}

fn check_stake(text: &str, _: &Form) -> Option<String> {
    match checks::stake_is_positive(text) {
        Some(true) => None,
        Some(false) => Some(word("stake-too-low")),
        None => Some(word("stake-wrong")),
    }
}
