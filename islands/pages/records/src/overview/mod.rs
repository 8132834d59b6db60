//! The records page: each game's plays, wins and bests, and the way to carry them elsewhere.

mod card;
mod opponents;
mod recent;
mod today;
mod trainer;
mod transfer;

pub use card::Game;

use card::Card;
use kit::Word;
use kit::browser::{self, events::on_storage};
use kit::controls::StorageNotice;
use sycamore::prelude::*;
use transfer::Transfer;

pub fn view(games: Vec<Game>) -> View {
    // Rises whenever storage may have changed. At 0 it has not been read yet.
    let reads = create_signal(0_u32);
    on_storage(move || reads.set(reads.get() + 1));
    on_mount(browser::announce_ready);
    let (today, trainer) = (today::card(&games, *reads), trainer::card(&games, *reads));
    let recent = recent::card(&games, *reads);
    let cards: Vec<View> =
        games.into_iter().map(|game| view! { Card(game=game, reads=*reads) }).collect();
    view! {
        div {
            div(class="record-cards") { (today) (recent) (cards) (trainer) }
            p(id="ratings-note", class="aside") { Word(key="ratings-note") }
            p(id="no-records", class="empty") { Word(key="no-records") }
            Transfer(reads=reads)
            StorageNotice {}
        }
    }
}
