//! Interface strings. They arrive as props, so the wasm has no language in it.

use crate::browser::intl;
use rules::{ReadError, Side};
use std::cell::RefCell;
use sycamore::prelude::*;

/// A plural's forms are stored as `key.one`, `key.other` and so on.
pub type Words = Vec<(String, String)>;

thread_local! {
    static SPOKEN: RefCell<(String, Words)> = const { RefCell::new((String::new(), Vec::new())) };
}

/// Sets the language and the strings for everything that this thread draws next.
pub fn speak(language: String, words: Words) {
    SPOKEN.set((language, words));
}

pub fn language() -> String {
    SPOKEN.with_borrow(|spoken| spoken.0.clone())
}

pub fn find(key: &str) -> Option<String> {
    SPOKEN.with_borrow(|(_, words)| {
        words.iter().rfind(|word| word.0 == key).map(|word| word.1.clone())
    })
}

/// The string under `key`. The generator checks each language for every string, so a key that is
/// missing here is a fault in the code, and shows itself.
pub fn word(key: &str) -> String {
    find(key).unwrap_or_else(|| ["⟦", key, "⟧"].concat())
}

/// The string under `key` with its `{placeholders}` filled in. Values are never read as templates.
pub fn say(key: &str, values: &[(&str, &str)]) -> String {
    fill(&word(key), values)
}

/// Like [`say`], in the plural form for `number`, which also fills `{count}`.
pub fn count(key: &str, number: u32, values: &[(&str, &str)]) -> String {
    let form = |form: &str| find(&[key, ".", form].concat());
    let template = form(&intl::plural(number)).or_else(|| form("other"));
    let number = intl::number(number);
    fill(&template.unwrap_or_else(|| word(key)), &[values, &[("count", &number)]].concat())
}

pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('{')
        && let Some((name, after)) = after.split_once('}')
    {
        text.push_str(before);
        text.push_str(values.iter().find(|value| value.0 == name).map_or("⟦⟧", |value| value.1));
        rest = after;
    }
    text + rest
}

/// Joins sentences with spaces, leaving out the empty ones.
pub fn sentences(parts: &[String]) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        text.push_str(if text.is_empty() { "" } else { " " });
        text.push_str(part);
    }
    text
}

/// Seconds as `m:ss` or `h:mm:ss`.
pub fn duration(seconds: u32) -> String {
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Whether the page shows the pieces as stones. A page that can has it as a context.
#[derive(Clone, Copy)]
pub(crate) struct StonesShown(pub ReadSignal<bool>);

pub fn shows_stones() -> bool {
    is_not_ssr!() && try_use_context::<StonesShown>().is_some_and(|shown| shown.0.get())
}

/// What a side is called where nobody has given a name, after its pieces as they are shown.
pub fn side_name(side: Side) -> String {
    if shows_stones() { word(["stone-1", "stone-2"][side.index()]) } else { plain_name(side) }
}

/// The same in links and forms, however the pieces are shown.
pub fn plain_name(side: Side) -> String {
    word(["side-1", "side-2"][side.index()])
}

/// What a seat is called where nobody has given a name, and its pieces are settled in play.
pub fn seat_name(seat: Side) -> String {
    say("seat", &[("number", seat.digit())])
}

/// Why a link or a save cannot be opened, naming the key or the move.
pub fn explain(error: &ReadError) -> String {
    match error {
        ReadError::Key(key) => {
            say("fault-key", &[("key", &key.chars().take(40).collect::<String>())])
        }
        ReadError::Move { number, text, why } => {
            let number = number.to_string();
            say("fault-move", &[("number", &number), ("move", text), ("why", &word(why.key()))])
        }
        ReadError::TooLong => word("fault-too-long"),
        ReadError::CutShort => word("fault-cut-short"),
        ReadError::Newer => word("fault-newer"),
    }
}
