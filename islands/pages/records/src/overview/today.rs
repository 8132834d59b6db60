//! The streak that home shows: days on which any of the daily puzzles was solved.

use super::card::{Game, list};
use kit::{Region, Word, day, word};
use sycamore::prelude::*;

/// It is hidden while there is nothing to show.
pub fn card(games: &[Game], reads: ReadSignal<u32>) -> View {
    let has_dailies = games.iter().any(|game| game.has_daily);
    let streaks = create_selector(move || {
        let today = (has_dailies && reads.get() > 0).then(day::today);
        today.map_or([0; 2], |today| [today.streak(), today.longest()])
    });
    let is_empty = move || streaks.get() == [0; 2];
    let figures = move || {
        let figures = ["streak", "longest-streak"].into_iter().zip(streaks.get());
        let figures = figures.map(|(key, days)| (key, word(key), days));
        if is_empty() { View::new() } else { list(figures.collect()) }
    };
    view! {
        section(class="record-card", data-game="today", style="--game:var(--accent)", hidden=is_empty) {
            h2 { a(href="index.html#day") { Word(key="dailies") } }
            Region(of=figures)
        }
    }
}
