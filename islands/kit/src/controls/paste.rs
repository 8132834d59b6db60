//! Opening a link by pasting it. An app on an iPhone's Home Screen has its own storage, and no link opens in it.

use super::{TextField, Word};
use crate::browser::{address, element};
use crate::words::word;
use sycamore::prelude::*;
use web_sys::SubmitEvent;

/// The page and the fragment of the first link in a message to one of these games, wherever it was published.
fn local_address(message: &str, games: &[String]) -> Option<String> {
    message.split_ascii_whitespace().find_map(|word| {
        let (address, fragment) = word.split_once('#')?;
        let mut parts = address.split('?').next()?.rsplit('/');
        let (page, game) = (parts.next()?.trim_end_matches(".html"), parts.next()?);
        let is_known =
            ["play", "analysis", "puzzle"].contains(&page) && games.iter().any(|it| it == game);
        is_known.then(|| [game, "/", page, ".html#", fragment].concat())
    })
}

/// `#paste-link`. `top` is the way from this page to the top of its language.
#[component(inline_props)]
pub fn PasteLink(games: Vec<String>, top: &'static str) -> View {
    let (text, error, field) =
        (create_signal(String::new()), create_signal(String::new()), create_node_ref());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match local_address(&text.get_clone(), &games) {
            Some(local) => {
                text.take();
                element::close_popups();
                address::go(&[top, &local].concat());
            }
            None => {
                error.set(word("paste-wrong"));
                element::focus(field);
            }
        }
    };
    view! {
        form(class="paste", novalidate=true, on:submit=submit, on:input=move |_| _ = error.take()) {
            TextField(key="paste-link", text=text, error=*error, node=field, inputmode="url", autocomplete="off")
            button(class="button") { Word(key="paste-open") }
        }
    }
}
