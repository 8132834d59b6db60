//! Gomoku's board.

#[cfg(not(target_arch = "wasm32"))]
mod diagram;
mod flow;
mod view;

pub use flow::GomokuPlay;

use kit::board::{Look, OnGrid, standing, verdict};
use kit::browser::sound;
use kit::table::{Verdict, about, called};
use kit::words::sentences;
use kit::{Island, say};
use play::Session;
use play::store::ledger::Ledger;
use rules::gomoku::Gomoku;
use rules::{Cell, Event, Game};
use sycamore::prelude::*;

kit::island!(kit::play_page::<GomokuPlay>);

impl Island for GomokuPlay {
    const KEYS: &'static [(&'static str, &'static str)] = kit::board::KEYS;
    const ANALYSED: bool = true;

    fn view() -> View {
        view::GomokuTable()
    }

    fn status(session: &Session<Self>, game: &Gomoku) -> String {
        let run = game.run().to_string();
        let happened = match game.last().and_then(|cell| Some((cell, game.piece(cell)?))) {
            None => say("opening", &[("run", &run)]),
            Some(_) if game.next().is_over() => String::new(),
            Some((cell, side)) => say(
                &about(session, side, "moved"),
                &[("name", &called(session, side)), ("cell", &cell.text())],
            ),
        };
        let last = game.last().map(Cell::text).unwrap_or_default();
        sentences(&[happened, standing(session, game, &[("cell", &last)])])
    }

    fn result(session: &Session<Self>, _: &Ledger) -> Verdict {
        let moves = session.game().played().div_ceil(2).to_string();
        verdict(session, say("margin", &[("moves", &moves)]))
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        if session.game().next().is_over() { sound::WIN } else { sound::SCRIBBLE }
    }
}

impl OnGrid for GomokuPlay {
    fn size(game: &Gomoku) -> u8 {
        game.size()
    }

    fn look(game: &Gomoku, cell: Cell) -> Look {
        Look {
            piece: game.piece(cell),
            last: game.last() == Some(cell),
            winning: game.winning().contains(&cell),
            ..Look::default()
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::Field;
    use rules::gomoku::{RUN, SIZE};
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        fields: [Field::players::<GomokuPlay>(), [SIZE, RUN].map(Field::slider).into()].concat(),
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<GomokuPlay>(
            "#2b5c8a",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
