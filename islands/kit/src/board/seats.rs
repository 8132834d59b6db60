//! Two named players at a board, and the tally of their series.

use super::computer;
use super::grid::{Grid, OnGrid};
use crate::{El, Play, Session, Table, el, say, word};
use rules::{Game, Next, Outcome, Side};

/// A player's piece, name and wins in the series.
pub fn seat<P: Play>(table: &'static Table<P>, side: Side) -> El {
    let series = move || {
        let session = table.session();
        let wins = crate::count("series-wins", session.wins(side), &[]);
        if session.round > 0 { wins } else { String::new() }
    };
    let name = el(["bdi#name-1.name", "bdi#name-2.name"][side.index()])
        .text_with(move || table.session().name(side));
    let series =
        el(["span#series-1.series", "span#series-2.series"][side.index()]).text_with(series);
    el("div.seat")
        .attr("data-side", side.digit())
        .flag("data-long", move || table.session().name(side).chars().count() > 12)
        .flag("data-active", move || table.is_ready() && table.game().next() == Next::Turn(side))
        .flag("data-won", move || table.game().next() == Next::Over(Outcome::Won(side)))
        .child(
            el("span.token").attr("role", "img").attr("aria-label", &crate::table::side_name(side)),
        )
        .child(el("span.who").child(name).child(series))
}

/// Play again, and the tools that a board has. `extra` stands among the tools.
pub fn controls<P: OnGrid>(
    table: &'static Table<P>,
    grid: &'static Grid<P>,
    extra: Option<El>,
) -> El {
    let ending = el("div.ending").child(table.again_button()).child(table.swap_button());
    let tools = el("div.tools")
        .children(table.history_buttons())
        .child(computer::hint(table, grid))
        .children(extra)
        .child(table.share_button());
    el("div.controls").child(ending).child(tools)
}

/// Whose turn it is, or who won. `details` fill the game's own `won` and `drawn`.
pub fn standing<P: Play>(session: &Session<P>, game: &P::Game, details: &[(&str, &str)]) -> String {
    let about = |key, side| say(key, &[details, &[("name", &session.called(side))]].concat());
    match game.next() {
        Next::Turn(side) if session.computer() == Some(side) => word("computer-thinks"),
        Next::Turn(side) => about("turn", side),
        Next::Over(Outcome::Won(side)) => about("won", side),
        Next::Over(Outcome::Drawn) => say("drawn", details),
        Next::Chance => word("loading"),
    }
}
