//! Blackjack's tables. The trainer is built from the public parts.

pub mod coach;
pub mod count;
pub mod figures;
pub mod hand;
pub mod plays;
pub mod shoe;
pub mod status;

mod betting;
#[cfg(not(target_arch = "wasm32"))]
mod diagram;
#[cfg(not(target_arch = "wasm32"))]
mod faces;
mod felt;
mod flow;
mod quiz;
mod stake;
mod summary;
mod view;

pub use flow::BlackjackPlay;

use kit::browser::{intl, sound};
use kit::table::{GameResult, Mood};
use kit::{Island, say, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::blackjack::{Blackjack, Event, Phase, STARTING_CASH};
use std::cmp::Ordering;
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<BlackjackPlay>()
}

impl Island for BlackjackPlay {
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("D", "deal"),
        ("H", "hit"),
        ("S", "stand"),
        ("X", "double"),
        ("P", "split"),
        ("R", "surrender"),
        ("Y N", "insurance"),
        ("K", "key-count"),
        ("C", "cash-out"),
        ("I", "coach"),
    ];

    fn view() -> View {
        view::BlackjackTable()
    }

    fn menu() -> View {
        view::MenuItems()
    }

    fn status(_: &Session<Self>, game: &Blackjack) -> String {
        status::status(game)
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let cash = session.game().cash();
        let (detail, mood) = match cash.cmp(&STARTING_CASH) {
            Ordering::Greater => ("result-up", Mood::Win),
            Ordering::Equal => ("result-even", Mood::Even),
            Ordering::Less => ("result-down", Mood::Loss),
        };
        let headline = match cash {
            0 => word("result-broke"),
            _ => say("result-cash", &[("cash", &intl::number(cash))]),
        };
        let detail = say(detail, &[("amount", &intl::number(cash.abs_diff(STARTING_CASH)))]);
        GameResult { headline, detail, mood }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        let game = session.game();
        match (game.phase(), game.round_gain().halves.cmp(&0)) {
            _ if session.record.events().last() == Some(&Event::CashOut) => sound::CHIPS,
            _ if flow::is_shuffling(game) => sound::SHUFFLE,
            (Phase::Insurance | Phase::Player, _)
                if game.hands().iter().all(|hand| hand.cards.len() <= 2) =>
            {
                sound::DEAL
            }
            (Phase::Dealing | Phase::Player | Phase::Dealer, _) => sound::CARD,
            (_, Ordering::Greater) => sound::WIN,
            (_, Ordering::Equal) => sound::LEVEL,
            (_, Ordering::Less) => sound::LOSS,
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::Field;
    use rules::blackjack::{Rules, Soft17};
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        sprite: faces::sprite().0,
        fields: vec![
            Field::choice("rules", &Rules::NAMES),
            Field::choice(Soft17::KEY, &Soft17::NAMES).only_if("rules", &["shoe"]),
        ],
        starts: &[("six-decks", "rules=shoe")],
        table_sections: &["trainer", "chart"],
        scoreboards: &Rules::SCORED,
        scoreboard_key: "rules",
        welcome: true,
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<BlackjackPlay>(
            table,
            "#14603f",
            include_str!("../art.svg"),
            concat!(include_str!("../table.css"), include_str!("../summary.css")),
        )
    }
}
