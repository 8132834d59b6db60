//! Blackjack's table.

mod betting;
mod coach;
#[cfg(not(target_arch = "wasm32"))]
mod diagram;
#[cfg(not(target_arch = "wasm32"))]
mod faces;
mod felt;
mod flow;
mod stake;
mod status;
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
        ("C", "cash-out"),
        ("I", "coach"),
    ];

    fn view() -> View {
        view::BlackjackTable()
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
        match (game.phase(), status::round_result(game).0) {
            _ if session.record.events().last() == Some(&Event::CashOut) => sound::CHIPS,
            (Phase::Player, _) if game.hands().iter().all(|hand| hand.cards.len() <= 2) => {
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
    use rules::blackjack::Rules;
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        sprite: faces::sprite().0,
        fields: vec![kit::field::Field::choice("rules", &Rules::NAMES)],
        scoreboards: &Rules::NAMES,
        scoreboard_key: "rules",
        welcome: true,
        diagram: Some(diagram::draw),
        ..kit::listing::Listing::new::<BlackjackPlay>(
            table,
            "#14603f",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
