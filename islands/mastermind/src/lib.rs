//! Mastermind's board.

mod board;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod diagram;
mod draft;
#[cfg(not(target_arch = "wasm32"))]
mod pegs;
mod puzzle;
mod review;
mod view;

use kit::browser::sound;
use kit::page::words::{duration, sentences};
use kit::store::ledger::{Kind, Ledger};
use kit::{El, Play, Session, Table, count, say, word};
use rules::mastermind::{Code, Feedback, Mastermind};
use rules::{Fault, Game, Next, Outcome, Pairs, Side, text};

kit::island!(kit::frame::<Island>);

pub struct Island;

fn colour_name(colour: u8) -> String {
    word(&text!["colour-", colour])
}

fn code_name(code: &Code) -> String {
    pegs_name(code.pegs())
}

fn pegs_name(pegs: &[u8]) -> String {
    pegs.iter().map(|&colour| colour_name(colour)).collect::<Vec<_>>().join(", ")
}

fn keys_name(feedback: Feedback) -> String {
    let [red, white] = [("reds", feedback.red), ("whites", feedback.white)]
        .map(|(key, n)| count(key, n.into(), &[]));
    say("keys-earned", &[("red", &red), ("white", &white)])
}

fn is_solved(game: &Mastermind) -> bool {
    game.next() == Next::Over(Outcome::Won(Side::One))
}

impl Play for Island {
    type Game = Mastermind;
    const LINK_SPOILS: bool = true;
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("1–9 0 A–F", "key-colour"),
        ("← →", "key-hole"),
        ("Space", "key-carry"),
        ("Backspace", "remove"),
        ("R", "repeat"),
        ("Enter", "check"),
        ("H", "hint"),
    ];

    fn view(table: &'static Table<Self>, game: El) -> El {
        view::table(table, game)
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
            None => word(puzzle::opening(session)),
        };
        sentences(&[
            happened,
            say("your-row", &[("row", &(used + 1).to_string()), ("rows", &rows.to_string())]),
        ])
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match session.game() {
            game if is_solved(game) => sound::WIN,
            game if game.next().is_over() => sound::LOSS,
            _ => sound::FLIPS,
        }
    }

    fn open(link: &Pairs, session: &mut Session<Self>) -> Result<(), Fault> {
        puzzle::open(link, session)
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        let game = session.game();
        // A daily secret can be learnt beforehand, so it counts for the streak and sets no bests.
        if !puzzle::enter_day(session, records) && is_solved(game) {
            let size = text!["-", game.settings().colours(), "-", game.settings().pegs()];
            session.best(
                records,
                Kind::Low,
                &["guesses", &size].concat(),
                game.rows().len() as u32,
            );
            session.best(records, Kind::Low, &["seconds", &size].concat(), clock::seconds(session));
        }
    }

    fn transcript(table: &'static Table<Self>) -> Option<(&'static str, String)> {
        let session = table.session();
        Some(("copy-result", puzzle::result(&session, &duration(clock::seconds(&session)))?))
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Field, Kind};
    use rules::mastermind::{COLOURS, PEGS, ROWS};
    let mut fields = [COLOURS, PEGS, ROWS].map(Field::slider).to_vec();
    fields.push(Field::new("challenge", Kind::Challenge));
    kit::listing::Listing {
        shared_css: pegs::css() + include_str!("../shared.css"),
        fields,
        starts: &[("daily", "daily=today")],
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<Island>(
            "#8a4b22",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
