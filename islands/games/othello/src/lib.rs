//! Othello's board.

#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
mod flow;
mod form;
mod view;

pub use flow::OthelloPlay;
pub use form::form;

use flow::{START, counts};
use kit::board::{Look, OnGrid, standing};
use kit::browser::sound;
use kit::controls::SwitchButton;
use kit::table::{GameResult, about, called};
use kit::words::sentences;
use kit::{Island, count, say, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::othello::Othello;
use rules::{Cell, Event};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<OthelloPlay>()
}

impl Island for OthelloPlay {
    const KEYS: &'static [(&'static str, &'static str)] = kit::board::KEYS;
    const ANALYSED: bool = true;

    fn view() -> View {
        view::OthelloTable()
    }

    fn menu() -> View {
        view! { SwitchButton(id="legal-moves", switch=view::legal_switch(), label="legal-moves") }
    }

    fn terms(session: &Session<Self>) -> Vec<String> {
        Vec::from_iter(session.options.get(START).map(|_| word("terms-random")))
    }

    fn status(session: &Session<Self>, game: &Othello) -> String {
        let tell = |key, side| (about(session, side, key), called(session, side));
        let moved = game.last().and_then(|cell| {
            // Beside a pass or the result there is no room for the flips.
            let brief = game.passed().is_some() || session.outcome().is_some();
            let (key, name) = tell(if brief { "played" } else { "moved" }, game.piece(cell)?);
            Some(count(&key, game.flipped().count(), &[("name", &name), ("cell", &cell.text())]))
        });
        let passed = game.passed().map(|side| tell("passed", side));
        let passed = passed.map(|(key, name)| say(&key, &[("name", &name)]));
        let [more, fewer] = counts(game).map(|count| count.to_string());
        let standing = standing(session, game, &[("more", &more), ("fewer", &fewer)]);

        sentences(&[moved.unwrap_or_default(), passed.unwrap_or_default(), standing])
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let [more, fewer] = counts(session.game()).map(|count| count.to_string());
        GameResult::between_seats(session, say("margin", &[("more", &more), ("fewer", &fewer)]))
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        if session.outcome().is_some() { sound::WIN } else { sound::FLIPS }
    }

    fn transcript(session: &Session<Self>) -> Option<(&'static str, String)> {
        let moves = session.record.moves();
        // Whoever reads bare moves plays them from the usual start.
        (!moves.is_empty() && !session.is_set_up()).then_some(("copy-transcript", moves))
    }
}

impl OnGrid for OthelloPlay {
    fn size(game: &Othello) -> u8 {
        game.size()
    }

    fn look(game: &Othello, cell: Cell) -> Look {
        game.look(cell)
    }

    fn marks_legal() -> bool {
        view::legal_switch().is_on()
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Control, Field};
    let extra = |id| Field::new(id, Control::Own { extra: true });
    let board =
        [Field::slider(rules::othello::SIZE), extra("moves"), extra(rules::analysis::Opening::KEY)];
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        fields: [Field::players::<OthelloPlay>(), Field::clock(), board.into()].concat(),
        diagram: Some(diagram::draw),
        form,
        ..kit::listing::Listing::new::<OthelloPlay>(
            table,
            "#0f6b6b",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
