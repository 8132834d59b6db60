//! Moves pasted from elsewhere.

use form::{Entry, Form, Own};
use kit::controls::TextField;
use kit::words::explain;
use kit::{Word, word};
use rules::othello::{Othello, tidy_transcript};
use rules::{Pairs, ReadError, Record};
use sycamore::prelude::*;

pub const FIELD: Own = Own { id: "moves", view, check, link: Some(tidy_transcript) };

fn view(entry: Entry) -> View {
    view! {
        details(id="transcript") {
            summary { Word(key="moves-paste") }
            TextField(
                key="moves",
                text=entry.text,
                error=entry.error(),
                node=entry.node,
                multiline=true,
                "rows"="2",
                placeholder="f5 d6 c3 …",
                autocomplete="off",
                "spellcheck"="false",
            )
        }
    }
}

fn check(text: &str, form: &Form) -> Option<String> {
    if text.len() > Pairs::LIMIT {
        Some(explain(&ReadError::TooLong))
    } else if !text.trim().is_empty() && tidy_transcript(text).is_empty() {
        Some(word("moves-none"))
    } else {
        Record::<Othello>::read(&form.link()).err().as_ref().map(explain)
    }
}
