//! A tournament's table.

use maud::{Markup, html};
use rules::{Outcome, Side};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Each player's wins, draws and losses.
#[derive(Default)]
pub struct Standings(BTreeMap<String, [u32; 3]>);

fn halves([won, drawn, _]: [u32; 3]) -> u32 {
    2 * won + drawn
}

impl Standings {
    /// A game counts once it has ended, between two people with names.
    pub fn add(&mut self, names: &[String; 2], outcome: Option<Outcome>) {
        let Some(outcome) = outcome.filter(|_| names.iter().all(|name| !name.is_empty())) else {
            return;
        };
        for side in Side::BOTH {
            let column = match outcome {
                Outcome::Won(winner) => 2 * usize::from(winner != side),
                Outcome::Drawn => 1,
            };
            self.0.entry(names[side.index()].clone()).or_default()[column] += 1;
        }
    }

    pub fn names(&self) -> String {
        self.0.keys().flat_map(|name| [name, " "]).collect()
    }

    /// Those with equal points share a place.
    pub fn table<'a>(&self, word: impl Fn(&str) -> &'a str) -> Markup {
        let mut rows: Vec<(&String, [u32; 3])> =
            self.0.iter().map(|(name, games)| (name, *games)).collect();
        rows.sort_by_key(|row| Reverse(halves(row.1)));
        html! {
            @if !rows.is_empty() {
                div.scroll tabindex="0" { table.standings {
                    caption { (word("standings")) }
                    thead { tr { th scope="col" { "#" } @for key in ["player", "points", "games-won", "games-drawn", "games-lost"] { th scope="col" { (word(key)) } } } }
                    tbody { @for &(name, games) in &rows {
                        @let (points, has_half) = (halves(games) / 2, halves(games) % 2 == 1);
                        tr {
                            td { (1 + rows.partition_point(|row| halves(row.1) > halves(games))) }
                            th scope="row" { bdi { (name) } }
                            td { b { @if points > 0 || !has_half { (points) } @if has_half { "½" } } }
                            @for count in games { td { (count) } }
                        }
                    } }
                } }
            }
        }
    }
}
