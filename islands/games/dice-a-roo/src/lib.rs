//! Dice-A-Roo's table.

mod flow;
mod scene;
mod view;

pub use flow::DicePlay;

use kit::browser::sound;
use kit::table::{GameResult, Mood};
use kit::{Island, count, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::dice_a_roo::{DiceARoo, Event};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<DicePlay>()
}

impl Island for DicePlay {
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("Q", "key-quit"), ("I", "coach")];

    fn view() -> View {
        view::DiceTable()
    }

    fn status(_: &Session<Self>, game: &DiceARoo) -> String {
        let Some((_, event)) = game.last() else {
            return word("welcome");
        };
        let banked = game.banked().unwrap_or(0);
        match event {
            Event::Win(points) => count("won", points, &[]),
            Event::Lose(points) if game.pot() == 0 => {
                [count("lost", points, &[]), word("pot-empty")].join(" ")
            }
            Event::Lose(points) => count("lost", points, &[]),
            Event::Nothing => word("nothing"),
            Event::Climb => word(&["climbed-", game.level().name()].concat()),
            Event::Stay => word("so-close"),
            Event::Die => word("died"),
            Event::Survive => word("almost-died"),
            Event::Jackpot => count("jackpot", banked, &[]),
            Event::Miss => word("missed-jackpot"),
            Event::Quit => count("cashed-in", banked, &[]),
        }
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let (game, banked) = (session.game(), session.game().banked().unwrap_or(0));
        let points = count("result-points", banked, &[]);
        let (headline, detail, mood) = match game.last() {
            Some((_, Event::Jackpot)) => (points, word("result-jackpot"), Mood::Jackpot),
            Some((_, Event::Die)) => (word("result-died"), String::new(), Mood::Loss),
            _ => (points, String::new(), if banked > 0 { Mood::Win } else { Mood::Even }),
        };
        GameResult { headline, detail, mood }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match session.record.events().last() {
            Some(Event::Win(_) | Event::Climb) => sound::GAIN,
            Some(Event::Lose(_)) => sound::SETBACK,
            Some(Event::Die) => sound::LOSS,
            Some(Event::Jackpot) => sound::WIN,
            Some(Event::Quit) => sound::CHIPS,
            _ => sound::RATTLE,
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    kit::listing::Listing {
        shared_css: include_str!("../shared.css").to_owned(),
        pictures: scene::pictures().map(scene::file).collect(),
        faces: &["win", "lose", "nothing", "continue", "death"],
        welcome: true,
        starts_from_home: true,
        ..kit::listing::Listing::new::<DicePlay>(
            table,
            "#7a3b8f",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
