//! The charts of Pig and Dice-A-Roo. Each is a table with every figure written out, and shaded or barred by its styles.

use crate::embedded::{PIG_HOLDS, PIG_SCORES};
use kit::{say, word};
use maud::{Markup, html};
use rules::Game;
use rules::dice_a_roo::{DiceARoo, JACKPOT, Level};
use rules::pig::Pig;

pub fn of(game: &str) -> Option<fn() -> Markup> {
    match game {
        Pig::SLUG => Some(when_to_hold),
        DiceARoo::SLUG => Some(worth_of_levels),
        _ => None,
    }
}

fn when_to_hold() -> Markup {
    // One shade for each five points, with the same one for all below 15, and for all from 35.
    let shade = |total: u8| total.clamp(10, 35) / 5 - 2;
    html! {
        table.holds {
            caption { (word("chart-holding")) }
            colgroup span="2" {}
            colgroup span=(PIG_SCORES.len()) {}
            thead {
                tr { td colspan="2" rowspan="2" {} th scope="colgroup" colspan=(PIG_SCORES.len()) { (word("chart-theirs")) } }
                tr { @for theirs in PIG_SCORES { th scope="col" { (theirs) } } }
            }
            tbody {
                @for (mine, holds) in PIG_SCORES.iter().zip(PIG_HOLDS) {
                    tr {
                        @if *mine == 0 { th scope="rowgroup" rowspan=(PIG_SCORES.len()) { span { (word("chart-yours")) } } }
                        th scope="row" { (mine) }
                        @for hold in holds {
                            @match hold {
                                Some(total) => td style={ "--shade:" (shade(total)) } { (total) },
                                None => td.goal { span aria-hidden="true" { "★" } span.spoken { (word("chart-goal")) } },
                            }
                        }
                    }
                }
            }
        }
        p.legend aria-hidden="true" { span.goal { "★" } " " (word("chart-goal")) }
    }
}

/// The jackpot times the chance of winning it, to the nearest point.
fn worth(level: Level) -> u32 {
    let (wins, out_of) = level.jackpot_odds();
    (f64::from(JACKPOT) * f64::from(wins) / f64::from(out_of)).round() as u32
}

fn worth_of_levels() -> Markup {
    let grouped = |points: u32| {
        let (thousands, units) = ((points / 1000).to_string(), format!("{:03}", points % 1000));
        say("chart-thousands", &[("thousands", &thousands), ("units", &units)])
    };
    let share =
        |level| format!("--share:{:.3}", f64::from(worth(level)) / f64::from(worth(Level::Silver)));
    html! {
        table.bars {
            caption { (word("chart-worth")) }
            tbody {
                @for level in Level::ALL {
                    tr data-rung=(level.name()) {
                        th scope="row" { (word(level.name())) }
                        td { span.bar style=(share(level)) {} (grouped(worth(level))) }
                    }
                }
            }
        }
    }
}
