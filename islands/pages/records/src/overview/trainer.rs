//! The records of Blackjack's trainer.

use super::card::{Figure, Game};
use kit::browser::intl;
use kit::device::use_store;
use kit::{Region, Word, say, word};
use play::store::ledger::Ledger;
use strategy::progress::{COUNT, OWNER, PLAYS, answers, best_run};
use sycamore::prelude::*;

/// It is hidden while there is nothing to show, and left out of a site with no Blackjack.
pub fn card(games: &[Game], reads: ReadSignal<u32>) -> View {
    let Some(game) = games.iter().find(|game| game.slug == "blackjack") else {
        return View::new();
    };
    let (store, colour) = (use_store(), format!("--game:{}", game.colour));
    let records =
        create_selector(
            move || if reads.get() > 0 { store.records(OWNER) } else { Ledger::default() },
        );
    let is_empty = move || records.with(|records| records.entries().is_empty());
    view! {
        section(class="record-card", data-game=OWNER, style=colour, hidden=is_empty) {
            h2 { a(href="blackjack/trainer.html") { Word(key="trainer/title") } }
            Region(of=move || body(&records.get_clone()))
        }
    }
}

fn body(records: &Ledger) -> View {
    let (right, asked) = answers(records, &PLAYS);
    let figure = |(name, value): (&'static str, u32)| {
        view! { Figure(name=name, label=word(&["trainer/", name].concat()), value=value) }
    };
    let figures = [("choices", asked), ("right", right), ("best-run", best_run(records))];
    let share = |topic: &'static str| {
        let (right, asked @ 1..) = answers(records, &[topic]) else {
            return None;
        };
        let share = intl::decimal(f64::from(right) / f64::from(asked), "percent", "0");
        let numbers = [("right", &*intl::number(right)), ("asked", &intl::number(asked))];
        let (label, tally) = (word(&["trainer/", topic].concat()), say("trainer/tally", &numbers));
        Some(
            view! { li(data-topic=topic) { span { (label) small { (tally) } } strong { (share) } } },
        )
    };
    let figures: Vec<View> = figures.into_iter().map(figure).collect();
    let shares: Vec<View> = PLAYS.into_iter().chain([COUNT]).filter_map(share).collect();
    view! { dl(class="figures") { (figures) } ul(class="bests") { (shares) } }
}
