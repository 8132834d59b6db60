//! Never losing a game: resuming, undo and replay, links, records, and storage that fails.

mod daily;
mod failures;
mod friends;
mod guests;
mod history;
mod list;
pub mod records;
mod released;
mod resuming;
mod sharing;
mod tabs;

use parlour_tests::{Page, key};
use serde_json::json;

/// Nine moves after which Black has won Othello, 13 to 0.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A stored value, by its key without the site's prefix.
fn stored(page: &Page, name: &str) -> Option<String> {
    let value =
        page.run_with("return localStorage.getItem('parlour.' + arguments[0])", &[json!(name)]);
    value.as_str().map(String::from)
}

/// Stores a value from a page that has no island to read it.
pub fn store(page: &Page, name: &str, value: &str) {
    page.visit("404.html");
    page.run_with(
        "localStorage.setItem('parlour.' + arguments[0], arguments[1])",
        &[json!(name), json!(value)],
    );
}

/// The real clipboard is shared with everything else on the machine.
const CLIPBOARD: &str = "if (navigator.clipboard) \
    navigator.clipboard.writeText = async (text) => { window.copied = text };";

/// Continues a game of the player's own, with its luck so far chosen by the test.
pub fn resume(page: &Page, game: &str, moves: &str) {
    let save = format!("v=2&id={moves}&moves={moves}&played=1&state=playing&end=1");
    store(page, &format!("{game}.game.{moves}"), &save);
    page.open(&format!("{game}/play.html#resume={moves}"));
}

/// The moves of each unfinished game of one kind, in the order of the alphabet.
fn unfinished(page: &Page, game: &str) -> Vec<String> {
    let moves = page.eval(&format!(
        "Object.keys(localStorage).filter((key) => key.startsWith('parlour.{game}.game.')) \
         .map((key) => new URLSearchParams(localStorage[key]).get('moves')).sort()"
    ));
    serde_json::from_value(moves).unwrap()
}

fn play(page: &Page, cells: &str) {
    for cell in cells.split(' ') {
        page.click(&format!("[data-cell={cell}]"));
        page.expect(&format!("[data-cell={cell}][data-piece]"));
    }
}

fn position(page: &Page) -> Vec<String> {
    page.read_all("#board [data-piece]", "element.dataset.cell + '=' + element.dataset.piece")
}

fn guess(page: &Page, pegs: &str) {
    page.press(&[pegs, key::ENTER].concat());
}

/// A figure on the records page.
fn figure(page: &Page, game: &str, name: &str) -> i64 {
    page.open("records.html");
    page.number(&format!("[data-game={game}] [data-figure={name}]"))
}
