//! The two players: their faces, names, scores and bars.

use crate::flow::{PLAYER, PigPlay, is_pair, turn};
use kit::words::side_name;
use kit::{Text, flag, say, use_table, word};
use play::Session;
use rules::pig::{Event, Last, Pig};
use rules::{Game, Next, Outcome, Side};
use sycamore::prelude::*;

pub fn name(session: &Session<PigPlay>, side: Side) -> String {
    if is_pair(session) { say("person", &[("number", side.digit())]) } else { side_name(side) }
}

/// How a player takes what has just happened.
fn feeling(game: &Pig, side: Side) -> Option<&'static str> {
    match (game.next(), game.last().filter(|last| last.side == side)) {
        (Next::Over(outcome), _) => {
            Some(if outcome == Outcome::Won(side) { "glad" } else { "sad" })
        }
        (_, Some(Last { event: Event::Roll(1), .. })) => Some("sad"),
        (_, Some(Last { event: Event::Hold, total: 1.., .. })) => Some("glad"),
        _ => None,
    }
}

#[component(inline_props)]
pub fn Score(side: Side) -> View {
    let table = use_table::<PigPlay>();
    let (score, goal) = (move || table.game().score(side), move || table.game().goal());
    let on_turn = move || turn(&table.session(), &table.game()) == Some(side);
    let at_stake = move || if on_turn() { table.game().turn_total() } else { 0 };
    let is_person = move || side == PLAYER || is_pair(&table.session());
    let name = move || name(&table.session(), side);
    let [score_id, bar_id] = ["score-", "bar-"].map(|id| [id, side.digit()].concat());
    let tag = move || word(if is_person() { "your-turn-tag" } else { "computer-turn-tag" });
    view! {
        div(class="score", data-active=flag(on_turn()), data-won=flag(score() >= goal())) {
            svg(class="face", viewBox="-20 -20 40 38", aria-hidden="true", data-feeling=feeling(&table.game(), side)) {
                r#use(href=if is_person() { "#pig-player" } else { "#robot-player" })
            }
            span(class="player") { Text(of=name) }
            span(class="turn") { Text(of=tag) }
            span(id=score_id, class="points") { Text(of=move || score().to_string()) }
            div(
                id=bar_id,
                class="meter",
                role="progressbar",
                aria-label=name,
                aria-valuemin="0",
                aria-valuemax=goal().to_string(),
                aria-valuenow=score().min(goal()).to_string(),
                style=format!("--banked:{};--hoped:{};--goal:{}", score().min(goal()), score() + at_stake(), goal()),
            )
            span(class="goal", aria-hidden="true") { Text(of=move || goal().to_string()) }
        }
    }
}
