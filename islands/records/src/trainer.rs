//! The records of Blackjack's trainer. `docs/formats.md` names its entries.

use crate::card::{Figure, Game};
use kit::browser::intl;
use kit::device::use_store;
use kit::{Region, Word, say, word};
use play::store::ledger::{Kind, Ledger};
use sycamore::prelude::*;

const OWNER: &str = "blackjack-trainer";
/// What the trainer asks about, as its counters name them. The last is no choice of play.
const TOPICS: [&str; 4] = ["hard", "soft", "pairs", "count"];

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
    let total = |counter: &str, topic: &str| records.total(&[counter, topic].concat());
    let choices = |counter| {
        TOPICS[..3].iter().fold(0, |sum: u32, topic| sum.saturating_add(total(counter, topic)))
    };
    let run = records.get(Kind::High, "run").map_or(0, |best| best.number);
    let figure = |(name, value): (&'static str, u32)| {
        view! { Figure(name=name, label=word(&["trainer/", name].concat()), value=value) }
    };
    let figures = [("choices", choices("asked-")), ("right", choices("right-")), ("best-run", run)];
    let share = |topic: &'static str| {
        let [right, asked @ 1..=u32::MAX] = ["right-", "asked-"].map(|kind| total(kind, topic))
        else {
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
    let shares: Vec<View> = TOPICS.into_iter().filter_map(share).collect();
    view! { dl(class="figures") { (figures) } ul(class="bests") { (shares) } }
}
