//! The streak that home shows: days on which any of the daily puzzles was solved.

use super::card::{Game, list, streaks};
use kit::device::use_store;
use kit::{Region, Word};
use play::store::ledger::{EntryKind, Ledger};
use sycamore::prelude::*;

/// It is hidden while there is nothing to show.
pub fn card(games: &[Game], reads: ReadSignal<u32>) -> View {
    let owners: Vec<String> = games.iter().filter_map(|game| game.daily.clone()).collect();
    let store = use_store();
    let days = create_selector(move || {
        let mut days = Ledger::default();
        for owner in owners.iter().filter(|_| reads.get() > 0) {
            for day in store.records(owner).of(EntryKind::Day).filter(|day| day.number > 0) {
                days.add(day.clone());
            }
        }
        days
    });
    let is_empty = move || days.with(|days| days.entries().is_empty());
    let figures = move || if is_empty() { View::new() } else { list(days.with(streaks).to_vec()) };
    view! {
        section(class="record-card", data-game="today", style="--game:var(--accent)", hidden=is_empty) {
            h2 { a(href="index.html#today") { Word(key="dailies") } }
            Region(of=figures)
        }
    }
}
