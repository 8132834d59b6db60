//! Gomoku's board.

#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
mod flow;
mod status;
mod swap2;
mod view;

pub use flow::GomokuPlay;

use kit::board::{Look, OnGrid, Stones, StonesButton};
use kit::browser::sound;
use kit::table::GameResult;
use kit::words::shows_stones;
use kit::{Island, count, say, use_table, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::gomoku::{Contest, Move, RUN, Rule};
use rules::{Cell, Game, Rows};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<GomokuPlay>()
}

impl Island for GomokuPlay {
    const KEYS: &'static [(&'static str, &'static str)] = kit::board::KEYS;
    const ANALYSED: bool = true;

    fn view() -> View {
        let table = use_table::<Self>();
        Stones::provide(move || table.game().board().rule() == Rule::Renju);
        view::GomokuTable()
    }

    fn menu() -> View {
        StonesButton()
    }

    fn aside(event: Move) -> Option<String> {
        if let Move::Pick(pick) = event { Some(swap2::label(pick)) } else { None }
    }

    fn status(session: &Session<Self>, game: &Contest) -> String {
        status::status(session, game)
    }

    fn terms(session: &Session<Self>) -> Vec<String> {
        let (game, name) = (session.game(), |name| word(&["terms-", name].concat()));
        let (rule, run) = (game.board().rule(), game.board().run());
        let terms = [
            (run != RUN.default && session.friend().is_some())
                .then(|| count("run-of", run.into(), &[])),
            (rule != Rule::Freestyle).then(|| name(rule.name())),
            game.picks_colours().then(|| name("swap2")),
        ];
        terms.into_iter().flatten().collect()
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let moves = session.record.on_board().events().len().to_string();
        GameResult::between_seats(session, say("margin", &[("moves", &moves)]))
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match () {
            () if session.game().next().is_over() => sound::WIN,
            () if shows_stones() => sound::PEG,
            () => sound::SCRIBBLE,
        }
    }
}

impl OnGrid for GomokuPlay {
    const ROWS: Rows = rules::gomoku::ROWS;

    fn size(game: &Contest) -> u8 {
        game.board().size()
    }

    fn look(game: &Contest, cell: Cell) -> Look {
        game.board().look(cell)
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::Field;
    use rules::gomoku::{Opening, SIZE};
    let choices =
        [Field::choice(Rule::KEY, &Rule::NAMES), Field::choice(Opening::KEY, &Opening::NAMES)]
            .map(Field::folded);
    let any_board = [Rule::Freestyle, Rule::Standard].map(Rule::name);
    let dials = [SIZE, RUN].map(|dial| Field::slider(dial).only_if(Rule::KEY, &any_board));
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        fields: [Field::players::<GomokuPlay>(), choices.into(), Field::clock(), dials.into()]
            .concat(),
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<GomokuPlay>(
            table,
            "#2b5c8a",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
