//! Two named players at a board, the tally of their series, and how they stand.

use super::clock::Clock;
use super::grid::OnGrid;
use crate::controls::{HomeTool, MenuButton, Text, flag};
use crate::table::{Heading, Island, Status, about, called, name, stopped, use_table};
use crate::words::{count, say, sentences, side_name, word};
use play::Session;
use rules::{Game, Next, Outcome, Side};
use sycamore::prelude::*;

/// What stands above a board: home, the game's name, the two seats, which are the children, the menu and the status.
#[component(inline_props)]
pub fn Seats<P: Island>(children: Children) -> View {
    view! {
        div(class="top") { HomeTool {} Heading {} div(class="seats") { (children) } MenuButton {} Status::<P> {} }
    }
}

/// A player's piece, name, clock and wins in the series, and then the children.
#[component(inline_props)]
pub fn Seat<P: Island>(side: Side, children: Children) -> View {
    let table = use_table::<P>();
    let name = move || name(&table.session(), side);
    let series = move || {
        let session = table.session();
        if session.round > 0 {
            count("series-wins", session.wins(side), &[])
        } else {
            String::new()
        }
    };
    let colour = move || table.game().colour(side);
    let [name_id, series_id] = ["name-", "series-"].map(|id| [id, side.digit()].concat());
    view! {
        div(
            class="seat",
            data-side=colour().map(Side::digit),
            data-long=flag(name().chars().count() > 12),
            data-active=flag(table.is_ready() && P::turn(&table.session(), &table.game()) == Some(side)),
            data-won=flag(table.read(|game| game.cursor().is_none()) && table.session().outcome() == Some(Outcome::Won(side))),
        ) {
            span(class="token", role="img", aria-label=colour().map_or_else(|| word("no-colour"), side_name))
            span(class="who") {
                bdi(id=name_id, class="name") { Text(of=name) }
                span(class="figures") { Clock::<P>(side=side) span(id=series_id, class="series") { Text(of=series) } }
            }
            (children)
        }
    }
}

/// Whose turn it is, or who won. `details` fill the game's own `won` and `drawn`.
pub fn standing<P: OnGrid>(
    session: &Session<P>,
    game: &P::Game,
    details: &[(&str, &str)],
) -> String {
    let tell = |key, side| {
        say(&about(session, side, key), &[details, &[("name", &called(session, side))]].concat())
    };
    match (game.next(), session.stop) {
        (Next::Turn(side), _) if game != session.game() => {
            let earlier = if session.outcome().is_none() { word("earlier") } else { String::new() };
            sentences(&[tell("turn", side), earlier])
        }
        (Next::Turn(_), Some(stop)) => stopped(session, stop),
        (Next::Turn(side), _) if session.computer() == Some(side) => word("computer-thinks"),
        (Next::Turn(side), _) if session.must_send() && !session.is_in_reach() => {
            tell("send-now", side)
        }
        (Next::Turn(side), _) if session.waits_for_friend() => tell("waiting", side),
        (Next::Turn(_), _) if session.is_uninvited() => word("then-invite"),
        (Next::Turn(side), _) => tell("turn", side),
        (Next::Over(Outcome::Won(side)), _) => tell("won", side),
        (Next::Over(Outcome::Drawn), _) => say("drawn", details),
        (Next::Chance, _) => word("loading"),
    }
}
