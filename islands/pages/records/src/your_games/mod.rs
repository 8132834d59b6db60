//! The list of the player's unfinished games.

mod card;
mod picture;

use card::{Card, Listed};
use kit::browser::{self, events::on_storage};
use kit::controls::StorageNotice;
use kit::device::use_store;
use kit::words::find;
use kit::{Text, Word, count, say};
use play::store::{MOST_UNFINISHED, Store};
use sycamore::prelude::*;

/// Each game's name in addresses, and its colour. Its strings are under `<name>/`.
pub type Data = Vec<(String, String)>;

fn read(store: &Store, games: &Data, removed: &[Listed]) -> Vec<Listed> {
    let mut all = Vec::new();
    for (game, colour) in games {
        let listed = |saved| Listed { game: game.clone(), colour: colour.clone(), saved };
        all.extend(store.unfinished(game).into_iter().map(listed));
    }
    // One that was just removed keeps its place in the list, to be brought back.
    let gone: Vec<Listed> =
        removed.iter().filter(|old| all.iter().all(|game| !game.is(old))).cloned().collect();
    all.extend(gone);
    all.sort_by_key(Listed::order);
    all
}

pub fn view(games: Data) -> View {
    let (listed, removed) = (create_signal(Vec::new()), create_signal(Vec::new()));
    let (scores, ready) = (create_signal(Vec::new()), create_signal(false));
    on_storage(move || {
        let store = use_store();
        listed.set(read(&store, &games, &removed.get_clone()));
        let waiting = games.iter().map(|game| (game.0.clone(), store.scores(&game.0).len() as u32));
        scores.set(waiting.filter(|game| game.1 > 0).collect());
        ready.set(true);
    });
    on_mount(browser::announce_ready);
    let score = |(game, number): (String, u32)| {
        let title = find(&format!("{game}/title")).unwrap_or_default();
        let (link, text) =
            (format!("{game}/score.html"), count("scores-waiting", number, &[("game", &title)]));
        view! { p { a(class="button", href=link) { (text) } } }
    };
    view! {
        div(class="your-games") {
            Indexed(list=scores, view=score)
            ul(id="games") {
                Keyed(list=listed, key=|game| (game.game.clone(), game.saved.text()), view=move |game| view! { Card(listed=game, removed=removed) })
            }
            div(id="no-games", class="empty", hidden=!ready.get() || !listed.with(Vec::is_empty)) {
                p { Word(key="no-games") }
                a(class="button primary", href="index.html") { Word(key="choose-game") }
            }
            p(class="aside") { Text(of=|| say("games-limit", &[("most", &MOST_UNFINISHED.to_string())])) }
            StorageNotice {}
        }
    }
}
