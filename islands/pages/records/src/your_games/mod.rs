//! Your games: the player's unfinished games, studies and finished games, with a search through them all.

mod about;
mod card;
mod entry;
mod glance;
mod picture;
mod replies;
mod saving;

use about::{About, of_game};
use card::Card;
use entry::{Entry, Shelf};
use kit::browser::{self, address, element, events::on_storage, intl};
use kit::controls::{PasteLink, StorageNotice, bind_typed};
use kit::device::use_store;
use kit::{Action, Button, Region, Text, Word, count, say, word};
use play::store::{MOST_FINISHED, MOST_UNFINISHED};
use saving::SaveLinks;
use std::rc::Rc;
use study::BoardGame;
use sycamore::prelude::*;

/// Each game's name in addresses, and its colour. Its strings are under `<name>/`.
pub type Data = Vec<(String, String)>;
type Entries = ReadSignal<Vec<Rc<Entry>>>;

/// How many studies or finished games are drawn at first. Show more doubles that.
const PAGE: usize = 24;

/// An entry is found by all the words of the query, in any order.
fn is_found(entry: &Entry, query: &str) -> bool {
    query.split_whitespace().all(|word| {
        let (words, title) = (
            entry.words.get_or_init(|| intl::searchable(&About::of(entry).words())),
            entry.title.borrow(),
        );
        words.contains(word) || !title.is_empty() && intl::searchable(&title).contains(word)
    })
}

pub fn view(games: Data) -> View {
    let (all, query) = (create_signal(Vec::new()), create_signal(String::new()));
    let (scores, ready) = (create_signal(Vec::new()), create_signal(false));
    let boards = games.iter().filter_map(|game| BoardGame::from_slug(&game.0)).collect();
    let slugs = games.iter().map(|game| game.0.clone()).collect();
    let games = create_signal(games);
    let refresh = move || {
        let (store, games) = (use_store(), games.get_clone());
        let read = entry::read(&store, &games, &all.get_clone());
        // Drawing the same cards again would take the focus away.
        if all.with(|all| *all != read) {
            all.set(read);
        }
        let waiting = games.iter().map(|game| (game.0.clone(), store.scores(&game.0).len() as u32));
        scores.set(waiting.filter(|game| game.1 > 0).collect());
        ready.set(true);
    };
    on_storage(refresh);
    replies::check(*all, refresh);
    let found = create_memo(move || {
        let query = intl::searchable(&query.get_clone());
        all.get_clone().into_iter().filter(|entry| is_found(entry, &query)).collect()
    });
    let score = |(game, number): (String, u32)| {
        let (link, text) = (
            format!("{game}/score.html"),
            count("scores-waiting", number, &[("game", &of_game(&game, "title"))]),
        );
        view! { p { a(class="button", href=link) { (text) } } }
    };
    let limits = || {
        let [unfinished, finished] = [MOST_UNFINISHED, MOST_FINISHED].map(|most| most.to_string());
        say("library-limits", &[("unfinished", &unfinished), ("finished", &finished)])
    };
    let view = view! {
        div(class="your-games") {
            Region(of=move || scores.get_clone().into_iter().map(score).collect::<Vec<View>>().into())
            Search(query=query, all=*all, found=found)
            Part(shelf=Shelf::Unfinished, found=found)
            Part(shelf=Shelf::Studies, found=found)
            Part(shelf=Shelf::Finished, found=found)
            div(id="no-games", class="empty", hidden=!ready.get() || !all.with(Vec::is_empty)) {
                p { Word(key="no-games") }
                a(class="button primary", href="index.html") { Word(key="choose-game") }
            }
            PasteLink(games=slugs, top="")
            Files(found=found, boards=boards)
            p(class="aside") { Text(of=limits) }
            StorageNotice {}
        }
    };
    on_mount(browser::announce_ready);
    view
}

#[component(inline_props)]
fn Search(query: Signal<String>, all: Entries, found: Entries) -> View {
    let (field, label, placeholder) = (create_node_ref(), word("find"), word("find"));
    bind_typed(field, query);
    let outcome = move || match query.with(|query| query.trim().is_empty()) {
        true => String::new(),
        false => count("found", found.with(Vec::len) as u32, &[]),
    };
    view! {
        div(class="find", role="search", hidden=all.with(Vec::is_empty)) {
            input(id="find", r#ref=field, aria-label=label, placeholder=placeholder, autocomplete="off", "enterkeyhint"="search")
            p(id="found", role="status") { Text(of=outcome) }
        }
    }
}

#[component(inline_props)]
fn Part(shelf: Shelf, found: Entries) -> View {
    let (id, title) = [
        ("games", "unfinished-games"),
        ("studies", "your-studies"),
        ("finished", "finished-games"),
    ][shelf as usize];
    let entries = create_memo(move || {
        found.get_clone().into_iter().filter(|it| it.shelf() == shelf).collect::<Vec<_>>()
    });
    let first = if shelf == Shelf::Unfinished { MOST_UNFINISHED } else { PAGE };
    let (shown, heading) = (create_signal(first), create_node_ref());
    let has_more = move || entries.with(Vec::len) > shown.get();
    let more = Action::new(has_more, move || shown.set(2 * shown.get())).repeating();
    let cards = move || {
        let entries = entries.get_clone().into_iter().take(shown.get());
        untrack(|| entries.map(|entry| view! { Card(entry=entry) }).collect::<Vec<View>>().into())
    };
    // The browser looked for the anchor while the list was empty.
    on_mount(move || _ = (address::fragment() == title).then(|| element::reveal(heading, "start")));
    view! {
        section(class="shelf", hidden=entries.with(Vec::is_empty)) {
            h2(id=title, r#ref=heading) { Word(key=title) " " small { Text(of=move || intl::number(entries.with(Vec::len) as u32)) } }
            ul(id=id) { Region(of=cards) }
            Button(class="button show-more", action=more, label="show-more", hidden=move || entries.with(Vec::len) <= first)
        }
    }
}

/// Saving all that is found, and the way to bring a file in.
#[component(inline_props)]
fn Files(found: Entries, boards: Vec<BoardGame>) -> View {
    let savable = create_memo(move || {
        found.get_clone().into_iter().filter(|it| it.board_game().is_some()).collect::<Vec<_>>()
    });
    let link = |kind: &BoardGame| {
        let (address, name) =
            (format!("{}/analysis.html#import", kind.slug()), of_game(kind.slug(), "title"));
        view! { a(class="button", href=address) { (name) } }
    };
    let (links, has_none): (Vec<View>, _) = (boards.iter().map(link).collect(), boards.is_empty());
    view! {
        div(class="files", hidden=savable.with(Vec::is_empty)) {
            p { Text(of=move || count("save-all", savable.with(Vec::len) as u32, &[])) }
            SaveLinks(entries=savable, ids=["save-sgf", "save-pgn"])
        }
        div(class="files", hidden=has_none) { p { Word(key="open-file") } (links) }
    }
}
