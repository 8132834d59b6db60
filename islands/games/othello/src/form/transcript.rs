//! Moves pasted from elsewhere, which are read as the analysis board reads them.

use kit::controls::TextField;
use kit::form::{Entry, Form, Own};
use kit::words::explain;
use kit::{Word, say, word};
use rules::othello::{Othello, SIZE};
use rules::{Pairs, Record};
use study::{BoardGame, Collection, Start};
use sycamore::prelude::*;

pub const FIELD: Own = Own { id: "moves", view, check, link: Some(link) };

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

/// The first game's own moves, without its variations, or else why they cannot be played.
fn moves(text: &str, form: &Form) -> Result<String, String> {
    if text.trim().is_empty() {
        return Ok(String::new());
    }
    let mut size = Pairs::default();
    size.push(SIZE.key, &form.text(SIZE.key));
    let start = Start::read(BoardGame::Othello, &size).unwrap_or(Start::usual(BoardGame::Othello));
    let game = Collection::read(text, &start).and_then(|games| games.open(0));
    let game = game.map_err(|refusal| refusal.words(&say, &explain))?;
    match game.moves() {
        _ if game.start().position().is_some() => Err(word("moves-set-up")),
        moves if moves.is_empty() => Err(word("moves-none")),
        moves => Ok(moves),
    }
}

fn link(text: &str, form: &Form) -> String {
    moves(text, form).unwrap_or_default()
}

/// A game from a board of another size reads well and still cannot be played here.
fn check(text: &str, form: &Form) -> Option<String> {
    match moves(text, form) {
        Ok(_) => Record::<Othello>::read(&form.link()).err().as_ref().map(explain),
        Err(why) => Some(why),
    }
}
