//! The puzzle page's model, with the real engine and a device in memory.

mod attempts;
mod keeping;
mod links;
mod mistakes;

use play::store::Store;
use puzzle::model::{Attempt, Pack, Stage, open};
use rules::analysis::{Explained, Finding};
use rules::puzzle::{Verdict, WinningMove};
use rules::{Cell, Pairs};

const GAMES: [&str; 2] = ["othello", "gomoku"];

fn opened(store: &Store, game: &str, link: &str) -> Attempt {
    open(store, &Pack::of(game).unwrap(), &Pairs::parse(link).unwrap()).unwrap()
}

fn keep(store: &Store, attempt: &Attempt) {
    puzzle::model::keep(store, &Pack::of(attempt.task.kind.slug()).unwrap(), attempt);
}

fn ask<F: Finding>(attempt: &Attempt) -> F {
    let question = postcard::to_allocvec(&attempt.question::<F>()).unwrap();
    postcard::from_bytes(&engine::reply(&question).unwrap()).unwrap()
}

/// Plays a move and all that answers it, keeping each step as the page does.
fn play(store: &Store, attempt: &mut Attempt, cell: Cell) {
    attempt.play(cell).unwrap();
    if attempt.stage() == Stage::Judging {
        attempt.hear(ask::<Explained<Verdict>>(attempt));
    }
    keep(store, attempt);
    while attempt.is_replying() {
        attempt.step();
        keep(store, attempt);
    }
}

fn play_right(store: &Store, attempt: &mut Attempt) {
    play(store, attempt, ask::<WinningMove>(attempt).0);
}

/// Only at the start is every other move sure to be wrong.
fn play_wrong(store: &Store, attempt: &mut Attempt) {
    let right = ask::<WinningMove>(attempt).0;
    let is_wrong = |&cell: &Cell| cell != right && attempt.clone().play(cell).is_ok();
    let wrong = Cell::all(attempt.board().size()).find(is_wrong).unwrap();
    play(store, attempt, wrong);
}

fn solve(store: &Store, attempt: &mut Attempt) {
    while attempt.stage() == Stage::Solving {
        play_right(store, attempt);
    }
    assert_eq!(attempt.stage(), Stage::Solved, "{:?}", attempt.task.link());
}
