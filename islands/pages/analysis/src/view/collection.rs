//! A file of several games, as a list to search and choose from. It stays until another file takes its place.

use super::import::Inbox;
use super::state::use_page;
use kit::browser::{input, intl};
use kit::controls::bind_typed;
use kit::device::use_store;
use kit::words::{sentences, side_name};
use kit::{Action, Button, Region, Text, count, say, word};
use rules::{Side, parse_digits};
use study::library::{Library, keep_all};
use study::{Collection, Heading};
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// How many more games the list shows at a time.
const PAGE: usize = 40;

#[component]
pub fn Games() -> View {
    let inbox = use_context::<Inbox>();
    let (query, field) = (create_signal(String::new()), create_node_ref());
    let (shown, opened) = (create_signal(PAGE), create_signal(None));
    let kept = create_signal(String::new());
    bind_typed(field, query);
    let lines = create_memo(move || {
        let games = inbox.games.get_clone();
        let headings =
            games.iter().flat_map(|games| (0..games.count()).map(|at| games.heading(at)));
        headings.map(line).map(|line| (intl::searchable(&line), line)).collect::<Vec<_>>()
    });
    let found = create_memo(move || {
        let query = intl::searchable(&query.get_clone());
        lines.with(|lines| {
            (0..lines.len()).filter(|&at| matches(at, &lines[at].0, &query)).collect::<Vec<_>>()
        })
    });
    on_mount(move || {
        create_effect(on(inbox.games, move || {
            opened.set(None);
            query.take();
            kept.take();
        }));
        create_effect(on(found, move || shown.set(PAGE)));
    });
    let items = move || {
        let item = |index: usize| {
            let (number, line) =
                ((index + 1).to_string(), lines.with(|lines| lines[index].1.clone()));
            let (id, current) =
                (index.to_string(), move || (opened.get() == Some(index)).then_some("true"));
            view! { li { button(class="item", r#type="button", data-index=id, aria-current=current) { small { (number) } bdi { (line) } } } }
        };
        found.get_clone().into_iter().take(shown.get()).map(item).collect::<Vec<View>>().into()
    };
    let click = move |event: MouseEvent| {
        let item = input::within(&event, "[data-index]");
        if let Some(index) = item.and_then(|item| parse_digits(&item.get_attribute("data-index")?))
            && inbox.games.get_clone().is_some_and(|games| inbox.open(&games, index))
        {
            opened.set(Some(index));
        }
    };
    let more = Action::new(
        move || found.with(Vec::len) > shown.get(),
        move || shown.set(shown.get() + PAGE),
    );
    let keep = Action::always(move || {
        _ = inbox.games.get_clone().map(|games| kept.set(keep_games(&games)))
    });
    let (label, placeholder) = (word("find-game"), word("find-game"));
    view! {
        div(class="collection", tabindex="-1", r#ref=inbox.list, hidden=inbox.games.with(Option::is_none)) {
            p(id="found", role="status") { Text(of=move || count("games-found", found.with(Vec::len) as u32, &[])) }
            input(id="find-game", r#ref=field, aria-label=label, placeholder=placeholder, autocomplete="off")
            ol(id="collection", on:click=click) { Region(of=items) }
            Button(id="more-games", class="button", action=more.repeating(), label="more-games", hidden=move || found.with(Vec::len) <= PAGE)
            Button(id="keep-all", class="button", action=keep, label="keep-all")
            p(id="kept-all", role="status") { Text(of=move || kept.get_clone()) }
        }
    }
}

/// Stores each game that can be read, on whichever board it belongs to, and says how that went.
fn keep_games(games: &Collection) -> String {
    let mut studies = (0..games.count()).filter_map(|index| games.open_on_either(index).ok());
    let (key, kept) = match keep_all(&Library::new(use_store()), &mut studies) {
        Ok(kept) if kept == games.count() => ("kept-all", kept),
        Ok(kept) => ("kept-readable", kept),
        Err(kept) => ("kept-until-full", kept),
    };
    use_page().catch_up();
    let [kept, all] = [kept, games.count()].map(|number| intl::number(number as u32));
    say(key, &[("kept", &kept), ("all", &all)])
}

/// A game is found by its number, or by all the words of the query.
fn matches(index: usize, line: &str, query: &str) -> bool {
    parse_digits(query.trim()) == Some(index + 1)
        || query.split_whitespace().all(|word| line.contains(word))
}

fn line(heading: Heading) -> String {
    let name = |side: Side| {
        Some(heading.names[side.index()].clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| side_name(side))
    };
    let facts =
        [&heading.result, &heading.event, &heading.date].map(|fact| match fact.is_empty() {
            true => String::new(),
            false => ["· ", fact].concat(),
        });
    sentences(&[&[Side::BOTH.map(name).join(" – ")][..], &facts].concat())
}
