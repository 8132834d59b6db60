//! What just happened, and what is wanted next.

use crate::flow::GomokuPlay;
use crate::swap2;
use kit::board::standing;
use kit::table::{about, called};
use kit::words::sentences;
use kit::{say, word};
use play::Session;
use rules::gomoku::{Contest, Move, Rule};
use rules::{Cell, Event, Game, Next, Outcome};

pub fn status(session: &Session<GomokuPlay>, game: &Contest) -> String {
    let board = game.board();
    let last = board.last().map(Cell::text).unwrap_or_default();
    let standing = standing(session, game, &[("cell", &last)]);
    match game.next() {
        Next::Over(Outcome::Drawn) if board.played() < usize::from(board.size()).pow(2) => {
            word("stuck")
        }
        Next::Turn(seat) => {
            let here = session.lone_side().is_none_or(|lone| lone == seat);
            let asked = here && session.outcome().is_none() && game == session.game();
            let task = if asked { swap2::task(game) } else { String::new() };
            let overline = if board.is_overlong() { word("overlong") } else { String::new() };
            sentences(&[happened(session, game), overline, standing, task])
        }
        _ => standing,
    }
}

fn happened(session: &Session<GomokuPlay>, game: &Contest) -> String {
    match game.last() {
        None => say(
            if game.board().rule() == Rule::Standard { "opening-exact" } else { "opening" },
            &[("run", &game.board().run().to_string())],
        ),
        Some((seat, Move::Stone(cell))) => say(
            &about(session, seat, "moved"),
            &[("name", &called(session, seat)), ("cell", &cell.text())],
        ),
        Some((seat, Move::Pick(pick))) => swap2::picked(session, seat, pick),
    }
}
