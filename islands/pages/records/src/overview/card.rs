//! One game's records.

use super::opponents::{opponents, total};
use kit::browser::intl;
use kit::device::use_store;
use kit::words::{duration, fill, find};
use kit::{Word, count, word};
use play::store::Store;
use play::store::ledger::{Entry, EntryKind, Ledger};
use play::store::results::{Ending, Opponent};
use puzzle::model::Progress;
use rules::rating::Rating;
use rules::{Outcome, Side};
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;

const OUTCOMES: [(&str, Outcome); 3] = [
    ("wins-1", Outcome::Won(Side::One)),
    ("wins-2", Outcome::Won(Side::Two)),
    ("draws", Outcome::Drawn),
];

/// What the page knows of a game. Its strings are under `<slug>/`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub slug: String,
    pub colour: String,
    /// The equally likely faces whose rolls it counts.
    pub faces: Vec<String>,
    pub has_daily: bool,
}

impl Game {
    pub(super) fn word(&self, key: &str) -> Option<String> {
        find(&[&self.slug, "/", key].concat())
    }
}

/// All that is stored of one game's past.
#[derive(Clone, Default, PartialEq)]
struct Past {
    records: Ledger,
    puzzles: Progress,
    rating: Option<Rating>,
    tally: Vec<(Ending, u32)>,
}

impl Past {
    fn read(store: &Store, game: &str) -> Self {
        let (records, puzzles) = (store.records(game), Progress::read(store, game));
        Self {
            records,
            puzzles,
            rating: Some(store.rating(game)).filter(|it| it.results > 0),
            tally: store.tally(game),
        }
    }

    fn is_empty(&self) -> bool {
        self.tally.is_empty()
            && self.records.entries().is_empty()
            && self.puzzles.solved().next().is_none()
    }
}

/// It is hidden while there is nothing to show.
#[component(inline_props)]
pub fn Card(game: Game, reads: ReadSignal<u32>) -> View {
    let (store, slug) = (use_store(), game.slug.clone());
    let past =
        create_selector(
            move || if reads.get() > 0 { Past::read(&store, &slug) } else { Past::default() },
        );
    let (slug, colour) = (game.slug.clone(), format!("--game:{}", game.colour));
    let (title, form) = (game.word("title").unwrap_or_default(), format!("{slug}/index.html"));
    let body = move || {
        let Past { records, puzzles, rating, tally } = past.get_clone();
        let figures = figures(&game, rating, &tally);
        vec![
            figures,
            solved(&game, &puzzles),
            opponents(&tally),
            bests(&game, &records),
            chart(&game, &records),
            finished(&tally),
        ]
    };
    view! {
        section(class="record-card", data-game=slug, style=colour, hidden=past.with(Past::is_empty)) {
            h2 { a(href=form) { (title) } }
            (body)
        }
    }
}

#[component(inline_props)]
pub fn Figure(name: &'static str, label: String, value: u32) -> View {
    let value = intl::number(value);
    view! { div { dt { (label) } dd(data-figure=name) { (value) } } }
}

fn figures(game: &Game, rating: Option<Rating>, tally: &[(Ending, u32)]) -> View {
    let mut figures = vec![("plays", word("plays"), total(tally, &|_| true))];
    // Games against the computer or a friend are told from the player's side, in a table of their own.
    let by_side = |ending: &Ending| ending.opponent == Opponent::Nobody;
    for (key, outcome) in OUTCOMES.into_iter().filter(|_| total(tally, &by_side) > 0) {
        let games = total(tally, &|ending| by_side(ending) && ending.outcome == outcome);
        figures.extend(game.word(key).map(|label| (key, label, games)));
    }
    figures.extend(rating.map(|rating| ("rating", word("rating"), rating.points)));
    list(figures)
}

pub fn list(figures: Vec<(&'static str, String, u32)>) -> View {
    let figure = |(name, label, value)| view! { Figure(name=name, label=label, value=value) };
    let figures: Vec<View> = figures.into_iter().map(figure).collect();
    view! { dl(class="figures") { (figures) } }
}

fn solved(game: &Game, puzzles: &Progress) -> View {
    let [all, at_once] = [puzzles.solved().count(), puzzles.solved().filter(|it| it.1).count()];
    if all == 0 {
        return View::new();
    }
    let rating = puzzles.rating().points;
    let counts = [
        ("puzzles-solved", all as u32),
        ("puzzles-at-once", at_once as u32),
        ("puzzle-rating", rating),
    ];
    let figures = counts.map(|(key, count)| (key, word(key), count)).to_vec();
    let (figures, link) = (list(figures), format!("{}/puzzle.html", game.slug));
    view! { h3 { a(href=link) { Word(key="puzzles") } } (figures) }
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
        records.of(EntryKind::High).chain(records.of(EntryKind::Low)).filter_map(best).collect();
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
    view! { details { summary { Word(key="dice-chart") } figure(class="chart") { figcaption { (caption) } ul { (bars) } } } }
}

fn finished(tally: &[(Ending, u32)]) -> View {
    let link =
        || view! { a(class="finished", href="games.html#finished-games") { Word(key="recent") } };
    (!tally.is_empty()).then(link).into()
}
