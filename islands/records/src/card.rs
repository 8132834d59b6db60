//! One game's records.

use kit::browser::intl;
use kit::device::use_store;
use kit::words::{duration, fill, find};
use kit::{Word, count, say, word};
use play::store::Shelf;
use play::store::ledger::{Entry, Kind, Ledger};
use rules::day_number;
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

const OUTCOMES: [&str; 3] = ["wins-1", "wins-2", "draws"];

/// What the page knows of a game. Its strings are under `<slug>/`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub slug: String,
    pub colour: String,
    /// The equally likely faces whose rolls it counts.
    pub faces: Vec<String>,
}

impl Game {
    fn word(&self, key: &str) -> Option<String> {
        find(&[&self.slug, "/", key].concat())
    }
}

#[component(inline_props)]
pub fn Card(game: Game, reads: ReadSignal<u32>) -> View {
    let (store, slug) = (use_store(), game.slug.clone());
    let ledgers = create_selector(move || {
        let read =
            |shelf| if reads.get() > 0 { store.ledger(&slug, shelf) } else { Ledger::default() };
        (read(Shelf::Records), read(Shelf::History))
    });
    let (slug, colour) = (game.slug.clone(), format!("--game:{}", game.colour));
    let (title, form) = (game.word("title").unwrap_or_default(), format!("{slug}/index.html"));
    let body = move || {
        let (records, history) = ledgers.get_clone();
        vec![
            figures(&game, &records),
            bests(&game, &records),
            chart(&game, &records),
            recent(&game, &history),
        ]
    };
    view! {
        section(class="record-card", data-game=slug, style=colour) {
            h2 { a(href=form) { (title) } }
            (body)
        }
    }
}

#[component(inline_props)]
fn Figure(name: &'static str, label: String, value: u32) -> View {
    let value = intl::number(value);
    view! { div { dt { (label) } dd(data-figure=name) { (value) } } }
}

fn figures(game: &Game, records: &Ledger) -> View {
    let plays = OUTCOMES.iter().fold(0, |sum: u32, key| sum.saturating_add(records.total(key)));
    let mut figures = vec![("plays", word("plays"), plays)];
    figures.extend(
        OUTCOMES.iter().filter_map(|&key| Some((key, game.word(key)?, records.total(key)))),
    );
    if let Some(today) = records.of(Kind::Day).next().and_then(|_| day_number(&intl::today())) {
        let (current, longest) = records.streaks(today);
        let streaks = [("streak", current), ("longest-streak", longest)];
        figures.extend(streaks.map(|(key, days)| (key, word(key), days)));
    }
    let figure = |(name, label, value)| view! { Figure(name=name, label=label, value=value) };
    let figures: Vec<View> = figures.into_iter().map(figure).collect();
    view! { dl(class="figures") { (figures) } }
}

/// A best is named `<what>-<a>-<b>`, where `a` and `b` are the settings that it was set under.
fn bests(game: &Game, records: &Ledger) -> View {
    let best = |entry: &Entry| {
        let mut parts = entry.name.split('-');
        let (what, a, b) = (parts.next()?, parts.next().unwrap_or(""), parts.next().unwrap_or(""));
        let label = fill(&game.word(&["best-", what].concat())?, &[("a", a), ("b", b)]);
        let value =
            if what == "seconds" { duration(entry.number) } else { intl::number(entry.number) };
        let (name, when) = (entry.name.clone(), intl::moment(entry.when));
        Some(view! { li(data-best=name) { span { (label) small { (when) } } strong { (value) } } })
    };
    let bests: Vec<View> =
        records.of(Kind::High).chain(records.of(Kind::Low)).filter_map(best).collect();
    if bests.is_empty() {
        View::new()
    } else {
        view! { ul(class="bests") { (bests) } }
    }
}

/// Each face's share of the rolls, beside the share that a fair die gives.
fn chart(game: &Game, records: &Ledger) -> View {
    let counts: Vec<u32> =
        game.faces.iter().map(|face| records.total(&["face-", face].concat())).collect();
    let rolls = counts.iter().fold(0, |sum: u32, &count| sum.saturating_add(count));
    let Some(most @ 1..) = counts.iter().copied().max() else {
        return View::new();
    };
    let (faces, total) = (counts.len() as f64, f64::from(rolls));
    let percent = |share| intl::decimal(share, "percent", "1");
    let length = |count: f64| (count / f64::from(most) * 100.0) as u32;
    let bar = |(face, &count): (&String, &u32)| {
        let style =
            format!("--rolled:{};--expected:{}", length(count.into()), length(total / faces));
        let name = game.word(&["chart-", face].concat()).unwrap_or_else(|| face.clone());
        let (face, share, count) =
            (face.clone(), percent(f64::from(count) / total), count.to_string());
        view! {
            li(data-face=face, data-count=count) { span { (name) } span(class="share", style=style) span { (share) } }
        }
    };
    let caption = count("chart", rolls, &[("expected", &percent(1.0 / faces))]);
    let bars: Vec<View> = game.faces.iter().zip(&counts).map(bar).collect();
    view! { figure(class="chart") { figcaption { (caption) } ul { (bars) } } }
}

fn recent(game: &Game, history: &Ledger) -> View {
    let mut games: Vec<&Entry> = history.of(Kind::Game).collect();
    games.sort_by_key(|entry| std::cmp::Reverse(entry.when));
    let item = |entry: &Entry| {
        let result = game.word(&format!("result-{}", entry.number)).unwrap_or_default();
        let text = say("recent-game", &[("when", &intl::moment(entry.when)), ("result", &result)]);
        let link = format!("{}/play.html#{}", game.slug, entry.text);
        view! { li { a(href=link) { (text) } } }
    };
    let items: Vec<View> = games.into_iter().map(item).collect();
    if items.is_empty() {
        return View::new();
    }
    view! { details(class="recent") { summary { Word(key="recent") } ol { (items) } } }
}
