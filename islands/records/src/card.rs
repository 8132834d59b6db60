//! One game's records.

use crate::Game;
use kit::browser::intl;
use kit::page::words::{duration, fill, find};
use kit::store::Shelf;
use kit::store::ledger::{Entry, Kind, Ledger};
use kit::{El, Memo, count, el, memo, say, word};
use rules::day_number;

const OUTCOMES: [&str; 3] = ["wins-1", "wins-2", "draws"];

impl Game {
    fn word(&self, key: &str) -> Option<String> {
        find(&[&self.slug, "/", key].concat())
    }
}

pub fn view(game: &'static Game, version: Memo<u32>) -> El {
    let ledgers = memo(move || {
        let read = |shelf: Shelf| {
            if version.get() > 0 { shelf.read(&game.slug) } else { Ledger::default() }
        };
        (read(Shelf::Records), read(Shelf::History))
    });
    let body = move |_: &str| {
        let (records, history) = ledgers.get();
        [
            Some(figures(game, &records)),
            bests(game, &records),
            chart(game, &records),
            recent(game, &history),
        ]
        .into_iter()
        .flatten()
        .collect()
    };
    let key = move || ledgers.with(|(records, history)| records.text() + &history.text());
    let title = el("a")
        .attr("href", &[&game.slug, "/index.html"].concat())
        .text(&game.word("title").unwrap_or_default());
    el("section.record-card")
        .attr("data-game", &game.slug)
        .attr("style", &["--game:", &game.colour].concat())
        .child(el("h2").child(title))
        .rebuild(key, body)
}

fn figure(name: &str, label: &str, value: u32) -> El {
    let value = el("dd").attr("data-figure", name).text(&intl::number(value));
    el("div").child(el("dt").text(label)).child(value)
}

fn figures(game: &Game, records: &Ledger) -> El {
    let plays =
        OUTCOMES.iter().fold(0, |sum: u32, outcome| sum.saturating_add(records.total(outcome)));
    let outcomes =
        OUTCOMES.iter().filter_map(|&key| Some(figure(key, &game.word(key)?, records.total(key))));
    let streaks =
        records.of(Kind::Day).next().and_then(|_| day_number(&intl::today())).map(|today| {
            let (current, longest) = records.streaks(today);
            [
                figure("streak", &word("streak"), current),
                figure("longest-streak", &word("longest-streak"), longest),
            ]
        });
    el("dl.figures")
        .child(figure("plays", &word("plays"), plays))
        .children(outcomes)
        .children(streaks.into_iter().flatten())
}

/// A best is named `<what>-<a>-<b>`, where `a` and `b` are the settings that it was set under.
fn bests(game: &Game, records: &Ledger) -> Option<El> {
    let best = |entry: &Entry| {
        let mut parts = entry.name.split('-');
        let (what, a, b) = (parts.next()?, parts.next().unwrap_or(""), parts.next().unwrap_or(""));
        let label = fill(&game.word(&["best-", what].concat())?, &[("a", a), ("b", b)]);
        let value =
            if what == "seconds" { duration(entry.number) } else { intl::number(entry.number) };
        let label = el("span").text(&label).child(el("small").text(&intl::moment(entry.when)));
        Some(el("li").attr("data-best", &entry.name).child(label).child(el("strong").text(&value)))
    };
    let bests: Vec<El> =
        records.of(Kind::High).chain(records.of(Kind::Low)).filter_map(best).collect();
    (!bests.is_empty()).then(|| el("ul.bests").children(bests))
}

/// Each face's share of the rolls, beside the share that a fair die gives.
fn chart(game: &Game, records: &Ledger) -> Option<El> {
    let counts: Vec<u32> =
        game.faces.iter().map(|face| records.total(&["face-", face].concat())).collect();
    let rolls = counts.iter().fold(0, |sum: u32, &count| sum.saturating_add(count));
    let (faces, most) =
        (counts.len() as f64, f64::from(*counts.iter().max().filter(|_| rolls > 0)?));
    let (total, percent) = (f64::from(rolls), |share| intl::decimal(share, "percent", "1"));
    let length = |count: f64| (count / most * 100.0) as u32;
    let bar = |(face, &count): (&String, &u32)| {
        let style =
            format!("--rolled:{};--expected:{}", length(count.into()), length(total / faces));
        el("li")
            .attr("data-face", face)
            .attr("data-count", &count.to_string())
            .child(
                el("span")
                    .text(&game.word(&["chart-", face].concat()).unwrap_or_else(|| face.clone())),
            )
            .child(el("span.share").attr("style", &style))
            .child(el("span").text(&percent(f64::from(count) / total)))
    };
    let caption = count("chart", rolls, &[("expected", &percent(1.0 / faces))]);
    Some(
        el("figure.chart")
            .child(el("figcaption").text(&caption))
            .child(el("ul").children(game.faces.iter().zip(&counts).map(bar))),
    )
}

fn recent(game: &Game, history: &Ledger) -> Option<El> {
    let mut games: Vec<&Entry> = history.of(Kind::Game).collect();
    games.sort_by_key(|entry| std::cmp::Reverse(entry.when));
    let item = |entry: &&Entry| {
        let result = game.word(&format!("result-{}", entry.number)).unwrap_or_default();
        let text = say("recent-game", &[("when", &intl::moment(entry.when)), ("result", &result)]);
        el("li").child(
            el("a").attr("href", &[&game.slug, "/play.html#", &entry.text].concat()).text(&text),
        )
    };
    let list = || el("ol").children(games.iter().map(item));
    (!games.is_empty())
        .then(|| el("details.recent").child(el("summary").word("recent")).child(list()))
}
