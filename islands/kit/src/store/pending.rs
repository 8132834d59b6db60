//! A final score that is yet to be entered on its game's scoreboard.

use super::storage;
use rules::Pairs;

fn key(game: &str) -> String {
    storage::key(game, "pending")
}

pub fn keep(game: &str, score: &Pairs) {
    storage::set(&key(game), &super::wrap(score));
}

pub fn read(game: &str) -> Option<Pairs> {
    storage::load(&key(game), |text| super::unwrap(text, Pairs::LIMIT)).ok()?
}

pub fn forget(game: &str) {
    storage::remove(&key(game));
}
