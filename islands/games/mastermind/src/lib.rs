//! Mastermind's board.

mod board;
mod clock;
mod crosses;
#[cfg(not(target_arch = "wasm32"))]
pub mod diagram;
mod draft;
mod flow;
mod form;
mod input;
mod names;
#[cfg(not(target_arch = "wasm32"))]
mod pegs;
mod puzzle;
mod review;
mod view;

pub use flow::MastermindPlay;
pub use form::form;

use flow::{is_solved, milliseconds};
use kit::browser::sound;
use kit::table::{GameResult, Mood};
use kit::words::{duration, sentences};
use kit::{Island, count, say, word};
use names::keys_name;
use play::Session;
use play::store::ledger::Ledger;
use rules::Game;
use rules::mastermind::Mastermind;
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<MastermindPlay>()
}

impl Island for MastermindPlay {
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("1–9 0 A–F", "key-colour"),
        ("← →", "key-hole"),
        ("Space", "key-carry"),
        ("Backspace", "remove"),
        ("R", "repeat"),
        ("X", "cross-out"),
        ("Enter", "check"),
        ("H", "hint"),
    ];

    fn view() -> View {
        view::MastermindTable()
    }

    fn status(session: &Session<Self>, game: &Mastermind) -> String {
        let (used, rows) = (game.rows().len() as u32, u32::from(game.settings().rows()));
        if game.next().is_over() {
            return if is_solved(game) { count("solved", used, &[]) } else { word("failed") };
        }
        let happened = match game.rows().last() {
            Some(row) => {
                say("checked", &[("row", &used.to_string()), ("keys", &keys_name(row.feedback))])
            }
            None => puzzle::opening(session),
        };
        sentences(&[
            happened,
            say("your-row", &[("row", &(used + 1).to_string()), ("rows", &rows.to_string())]),
        ])
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let game = session.game();
        let (headline, mood) = match is_solved(game) {
            true => (count("result-solved", game.rows().len() as u32, &[]), Mood::Win),
            false => (word("result-failed"), Mood::Loss),
        };
        GameResult {
            headline,
            detail: puzzle::day(session).map(|day| day.progress()).unwrap_or_default(),
            mood,
        }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match session.game() {
            game if is_solved(game) => sound::WIN,
            game if game.next().is_over() => sound::LOSS,
            _ => sound::FLIPS,
        }
    }

    fn result_text(session: &Session<Self>) -> Option<String> {
        puzzle::result(session, &duration(milliseconds(session) / 1000))
    }

    fn share_note(session: &Session<Self>) -> &'static str {
        if flow::date(session).is_some() { "share-note-daily" } else { "share-note" }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Control, Field};
    use rules::mastermind::{COLOURS, PEGS, ROWS};
    let mut fields = [COLOURS, PEGS, ROWS].map(Field::slider).to_vec();
    fields.push(Field::new("challenge", Control::Own { extra: true }));
    kit::listing::Listing {
        shared_css: pegs::css() + include_str!("../shared.css"),
        fields,
        starts_from_home: true,
        starts: &[("daily", "daily=today")],
        daily: Some(kit::listing::Daily { page: "play.html", ledger: "mastermind".to_owned() }),
        diagram: Some(diagram::draw),
        form,
        ..kit::listing::Listing::new::<MastermindPlay>(
            table,
            "#8a4b22",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
