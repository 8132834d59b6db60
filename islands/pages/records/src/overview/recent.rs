//! Recent form: how the player's latest games went, of all kinds together.

use super::card::{Game, list};
use kit::device::use_store;
use kit::{Region, Word, count, word};
use play::store::Store;
use play::store::results::{Ending, Opponent};
use rules::{Outcome, Side};
use sycamore::prelude::*;

const MOST: usize = 30;
/// The plot's own units.
const WIDTH: i32 = 290;
const HEIGHT: i32 = 60;

/// 1 for a win, 0 for a draw and -1 for a loss. Two people at one screen make no form.
fn point(game: &Game, ending: Ending) -> Option<i32> {
    let player = match ending.opponent {
        Opponent::Computer { side, .. } | Opponent::Friend { side } => side.other(),
        Opponent::Nobody => game.word("result-1").and(Some(Side::One))?,
    };
    Some(match ending.outcome {
        Outcome::Won(side) if side == player => 1,
        Outcome::Won(_) => -1,
        Outcome::Drawn => 0,
    })
}

/// The oldest comes first.
fn points(store: &Store, games: &[Game]) -> Vec<i32> {
    let mut all = Vec::new();
    for game in games {
        let endings = store.endings(&game.slug).into_iter();
        all.extend(endings.filter_map(|(when, ending)| Some((when, point(game, ending)?))));
    }
    all.sort_unstable();
    all.iter().skip(all.len().saturating_sub(MOST)).map(|it| it.1).collect()
}

/// It is hidden while there is nothing to show.
pub fn card(games: &[Game], reads: ReadSignal<u32>) -> View {
    let (store, games) = (use_store(), games.to_vec());
    let recent =
        create_selector(move || if reads.get() > 0 { points(&store, &games) } else { Vec::new() });
    let body = move || {
        let points = recent.get_clone();
        let figure = |(key, wanted)| {
            (key, word(key), points.iter().filter(|&&point| point == wanted).count() as u32)
        };
        vec![list([("won", 1), ("drawn", 0), ("lost", -1)].map(figure).into()), plot(&points)]
            .into()
    };
    view! {
        section(class="record-card", data-game="recent", style="--game:var(--accent)", hidden=recent.with(Vec::is_empty)) {
            h2 { Word(key="recent-form") }
            Region(of=body)
        }
    }
}

/// Wins less losses, game by game.
fn plot(points: &[i32]) -> View {
    let mut sums = vec![0];
    points.iter().for_each(|point| sums.push(sums[sums.len() - 1] + point));
    let (low, high) = sums.iter().fold((-1, 1), |(low, high), &sum| (sum.min(low), sum.max(high)));
    let y = |sum: i32| (high - sum) * HEIGHT / (high - low);
    let place = |(index, &sum): (i32, &i32)| {
        format!("{},{} ", index * WIDTH / points.len().max(1) as i32, y(sum))
    };
    let line = ["M", &(0..).zip(&sums).map(place).collect::<String>()].concat();
    let (level, frame) =
        (format!("M0,{}H{WIDTH}", y(0)), format!("-3 -3 {} {}", WIDTH + 6, HEIGHT + 6));
    let caption = count("recent-plot", points.len() as u32, &[]);
    view! {
        figure(class="plot") {
            svg(viewBox=frame, aria-hidden="true") { path(class="level", d=level) path(d=line) }
            figcaption { (caption) }
        }
    }
}
