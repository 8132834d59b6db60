//! The players: their faces, names, scores and bars.

use crate::flow::{PigPlay, is_among_people, is_lingering};
use kit::words::side_name;
use kit::{Region, Text, flag, say, use_table, word};
use play::{Play, Session};
use rules::pig::{Event, Last, Pig};
use rules::{Game, Side};
use sycamore::prelude::*;

pub fn name(session: &Session<PigPlay>, player: usize) -> String {
    let given = match (Side::BOTH.get(player), session.friend()) {
        (Some(&side), Some(_)) => return kit::table::name(session, side),
        (Some(&side), _) if !is_among_people(session) => return side_name(side),
        (Some(_), _) => session.names[player].as_ref().map(|name| name.as_str()),
        (None, _) => session.options.get(PigPlay::MORE_SEATS[player - 2]),
    };
    given.map_or_else(|| say("person", &[("number", &(player + 1).to_string())]), str::to_owned)
}

/// Whether a player is alone at this screen.
pub fn is_you(session: &Session<PigPlay>, player: usize) -> bool {
    session.seat().map_or(player == 0 && !is_among_people(session), |seat| seat.index() == player)
}

/// The score of whoever has won, and the best of the others'.
pub fn lead(game: &Pig) -> [u32; 2] {
    let others = game.scores().iter().enumerate().filter(|score| score.0 != game.player());
    [game.scores()[game.player()], others.map(|score| *score.1).max().unwrap_or(0)]
}

/// How a player takes what has just happened.
fn feeling(game: &Pig, player: usize) -> Option<&'static str> {
    match (game.next().is_over(), game.last().filter(|last| last.player == player)) {
        (true, _) => Some(if game.player() == player { "glad" } else { "sad" }),
        (_, Some(Last { event: Event::Roll(1), .. })) => Some("sad"),
        (_, Some(Last { event: Event::Hold, total: 1.., .. })) => Some("glad"),
        _ => None,
    }
}

#[component]
pub fn Scores() -> View {
    let table = use_table::<PigPlay>();
    let players = create_selector(move || table.game().scores().len());
    let others = move || {
        (2..players.get()).map(|player| view! { Score(player=player) }).collect::<Vec<_>>().into()
    };
    view! {
        div(class="scores", data-players=players.get().to_string()) { Score(player=0) Score(player=1) Region(of=others) }
    }
}

#[component(inline_props)]
fn Score(player: usize) -> View {
    let table = use_table::<PigPlay>();
    // A game for fewer may be on show for a moment before this player's row goes.
    let score = move || table.game().scores().get(player).copied().unwrap_or(0);
    let goal = move || table.game().goal();
    let on_turn = move || {
        let (session, game) = (table.session(), table.game());
        let turn = if is_lingering(&session, &game) { 1 } else { game.player() };
        turn == player && !game.next().is_over() && session.stop.is_none()
    };
    let at_stake = move || if on_turn() { table.game().turn_total() } else { 0 };
    let is_person = move || player == 0 || is_among_people(&table.session());
    // Each writing of `href` has the browser build the face anew.
    let face = create_selector(move || if is_person() { "#pig-player" } else { "#robot-player" });
    let name = move || name(&table.session(), player);
    let [score_id, bar_id] = ["score", "bar"].map(|id| format!("{id}-{}", player + 1));
    let tag = move || {
        word(match table.session().friend() {
            Some(friend) if friend.index() == player => "friend-turn-tag",
            _ if is_person() => "your-turn-tag",
            _ => "computer-turn-tag",
        })
    };
    view! {
        div(class="score", data-active=flag(on_turn()), data-won=flag(score() >= goal())) {
            svg(class="face", viewBox="-20 -20 40 38", aria-hidden="true", data-feeling=feeling(&table.game(), player)) {
                r#use(href=face.get())
            }
            bdi(class="player") { Text(of=name) }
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
