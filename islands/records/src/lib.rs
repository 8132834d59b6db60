//! The records page: each game's plays, wins and bests, and the way to carry them elsewhere.

pub mod archive;
mod card;
mod transfer;

use kit::browser;
use kit::page::island::Setup;
use kit::page::notice;
use kit::{El, el, signal};
use serde::{Deserialize, Serialize};

kit::island!(view);

/// What the page knows of a game. Its strings are under `<slug>/`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub slug: String,
    pub colour: String,
    /// The equally likely faces whose rolls it counts.
    pub faces: Vec<String>,
}

pub fn view(setup: Setup<Vec<Game>>) -> El {
    let games: &[Game] = setup.data.leak();
    // Rises whenever storage may have changed. At 0 it has not been read yet.
    let version = signal(0_u32);
    let changed = move || version.set(version.get() + 1);
    let cards =
        el("div.record-cards").children(games.iter().map(|game| card::view(game, *version)));
    let view =
        el("div").child(cards).child(transfer::view(*version, changed)).child(notice::view(|| ()));
    kit::mounted(move || {
        changed();
        for event in ["storage", "pageshow"] {
            browser::listen(event, move |_| changed());
        }
        browser::announce_ready();
    });
    view
}
