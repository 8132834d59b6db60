//! Othello's board.

#[cfg(not(target_arch = "wasm32"))]
mod diagram;
mod view;

use kit::board::computer;
use kit::board::grid::{Look, OnGrid};
use kit::board::seats::standing;
use kit::browser::sound;
use kit::page::words::sentences;
use kit::store::ledger::{Kind, Ledger};
use kit::table::side_name;
use kit::{El, Play, Session, Sides, Table, count, say};
use rules::othello::Othello;
use rules::{Cell, Event, Game, Side, text};

kit::island!(kit::frame::<Island>);

pub struct Island;

/// The two counts, the larger first.
fn counts(game: &Othello) -> [u32; 2] {
    let [one, two] = Side::BOTH.map(|side| game.count(side));
    [one.max(two), one.min(two)]
}

impl Play for Island {
    type Game = Othello;
    const SIDES: Sides = Sides::Seated;
    const KEYS: &'static [(&'static str, &'static str)] = kit::board::grid::KEYS;

    fn pause(session: &Session<Self>, game: &Othello) -> Option<u32> {
        // A pass needs time to be read before the computer plays on.
        computer::pause(session, game).map(|ms| if game.passed().is_some() { 3 * ms } else { ms })
    }

    fn view(table: &'static Table<Self>, game: El) -> El {
        view::table(table, game)
    }

    fn status(session: &Session<Self>, game: &Othello) -> String {
        let moved = game.last().and_then(|cell| {
            let (side, cell) = (game.piece(cell)?, cell.text());
            // Beside a pass or the result there is room only for the mover's colour.
            Some(if game.passed().is_some() || game.next().is_over() {
                say("played", &[("name", &side_name(side)), ("cell", &cell)])
            } else {
                count(
                    "moved",
                    game.flipped().count(),
                    &[("name", &session.called(side)), ("cell", &cell)],
                )
            })
        });
        let passed = game.passed().map(|side| say("passed", &[("name", &session.called(side))]));
        let [more, fewer] = counts(game).map(|count| count.to_string());
        let standing = standing(session, game, &[("more", &more), ("fewer", &fewer)]);

        sentences(&[moved.unwrap_or_default(), passed.unwrap_or_default(), standing])
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        if session.game().next().is_over() { sound::WIN } else { sound::FLIPS }
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        let (size, [more, fewer]) = (u32::from(session.game().size()), counts(session.game()));
        if more > fewer {
            session.best(records, Kind::High, &text!["discs-", size], more);
        }
    }

    fn transcript(table: &'static Table<Self>) -> Option<(&'static str, String)> {
        let moves = table.session().record.moves();
        (!moves.is_empty()).then_some(("copy-transcript", moves))
    }
}

impl OnGrid for Island {
    fn size(game: &Othello) -> u8 {
        game.size()
    }

    fn look(game: &Othello, cell: Cell) -> Look {
        let flipped_from = game.last().filter(|_| game.flipped().has(cell));
        Look {
            piece: game.piece(cell),
            legal: game.legal().has(cell),
            last: game.last() == Some(cell),
            flip: flipped_from.map_or(0, |last| last.distance(cell)),
            ..Look::default()
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Field, Kind};
    let ([first, second], [opponent, level]) = (Field::seats(), computer::fields());
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        fields: vec![
            Field::slider(rules::othello::SIZE),
            first,
            second,
            opponent,
            level,
            Field::new("moves", Kind::Transcript),
        ],
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<Island>(
            "#0f6b6b",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
