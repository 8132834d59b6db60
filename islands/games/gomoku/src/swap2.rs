//! The Swap2 opening at the table: its words, and the buttons that pick a colour.

use crate::flow::GomokuPlay;
use kit::controls::{Action, Button, Text};
use kit::table::{about, called};
use kit::words::side_name;
use kit::{say, use_table, word};
use play::Session;
use rules::gomoku::{Contest, Move, Phase, Pick};
use rules::{Game, Next, Side};
use sycamore::prelude::*;

/// A pick in words: the string under `colour` where it is of a colour, and else that under `more`.
fn tell(pick: Pick, [colour, more]: [&str; 2], name: &str) -> String {
    let piece = side_name(if pick == Pick::Black { Side::One } else { Side::Two });
    say(if pick == Pick::TwoMore { more } else { colour }, &[("name", name), ("piece", &piece)])
}

/// On its button, in a hint and in the move list.
pub fn label(pick: Pick) -> String {
    tell(pick, ["pick", "pick-more"], "")
}

pub fn picked(session: &Session<GomokuPlay>, seat: Side, pick: Pick) -> String {
    let [colour, more] = ["picked", "picked-more"].map(|key| about(session, seat, key));
    tell(pick, [&colour, &more], &called(session, seat))
}

/// What the opening asks of the seat whose turn it is.
pub fn task(game: &Contest) -> String {
    match (game.phase(), game.board().next()) {
        (Phase::Setting { left, .. }, Next::Turn(colour)) => {
            let placed = game.board().played();
            let [number, total] = [placed + 1, placed + usize::from(left)].map(|n| n.to_string());
            say("set-out", &[("piece", &side_name(colour)), ("number", &number), ("total", &total)])
        }
        (Phase::Picking(_), _) => word("choose-side"),
        _ => String::new(),
    }
}

#[component]
pub fn Picks() -> View {
    let table = use_table::<GomokuPlay>();
    let lacks = move |pick| !table.can_play() || !table.game().picks().contains(&pick);
    let button = |(pick, id): (Pick, &'static str)| {
        let take = Action::always(move || {
            table.focus_home();
            table.play(Move::Pick(pick));
        });
        view! {
            Button(id=id, class="button", action=take, hidden=move || lacks(pick)) {
                Text(of=move || label(pick))
            }
        }
    };
    let ids = ["pick-black", "pick-white", "pick-more"];
    let buttons: Vec<View> = Pick::ALL.into_iter().zip(ids).map(button).collect();
    let name = word("choose-side");
    view! { div(id="picks", role="group", aria-label=name, hidden=lacks(Pick::Black)) { (buttons) } }
}
