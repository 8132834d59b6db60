//! Pig's table.

mod flow;
mod form;
mod scores;
mod view;

pub use flow::PigPlay;
pub use form::form;

use flow::{PLAYER, is_lingering, is_pair};
use kit::browser::sound;
use kit::table::{GameResult, Mood};
use kit::words::sentences;
use kit::{Island, count, say, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::pig::{Event, Last, Pig};
use rules::{Game, Next, Outcome, Side};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<PigPlay>()
}

impl Island for PigPlay {
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("H", "hold"), ("S", "hurry"), ("I", "coach")];

    fn view() -> View {
        view::PigTable()
    }

    fn status(session: &Session<Self>, game: &Pig) -> String {
        let happened = game.last().map(|Last { side, event, total }| {
            let who =
                if is_pair(session) { "person-" } else { ["you-", "computer-"][side.index()] };
            let (key, name) = (|what| [who, what].concat(), scores::name(session, side));
            let face = game.face().unwrap_or(0).to_string();
            let values = [("name", name.as_str()), ("face", &face)];
            match event {
                Event::Roll(1) if total == 0 => say(&key("pigged-at-once"), &values),
                Event::Roll(1) => count(&key("pigged"), total, &values),
                Event::Roll(_) if game.next().is_over() => say(&key("rolled-last"), &values),
                Event::Roll(_) => count(&key("rolled"), total, &values),
                Event::Hold => count(&key("held"), total, &values),
            }
        });
        let [one, two] = Side::BOTH.map(|side| game.score(side).to_string());
        let standing = match game.next() {
            _ if is_lingering(session, game) => String::new(),
            Next::Turn(side) if is_pair(session) && game.turn_total() == 0 => {
                say("person-turn", &[("name", &scores::name(session, side))])
            }
            Next::Over(Outcome::Won(side)) if is_pair(session) => {
                let [more, fewer] = if side == PLAYER { [&one, &two] } else { [&two, &one] };
                let name = scores::name(session, side);
                say("person-won", &[("name", &name), ("more", more), ("fewer", fewer)])
            }
            Next::Turn(side) if game.turn_total() == 0 => {
                word(["your-turn", "computer-turn"][side.index()])
            }
            Next::Over(Outcome::Won(side)) => {
                say(["you-won", "computer-won"][side.index()], &[("yours", &one), ("theirs", &two)])
            }
            _ => String::new(),
        };
        sentences(&[happened.unwrap_or_default(), standing])
    }

    fn result(session: &Session<Self>, _: &Ledger) -> GameResult {
        let [one, two] = Side::BOTH.map(|side| session.game().score(side));
        let winner = if one > two { Side::One } else { Side::Two };
        let named = say("result-winner", &[("name", &scores::name(session, winner))]);
        let (headline, mood) = match winner {
            _ if is_pair(session) => (named, Mood::Win),
            PLAYER => (word("result-you"), Mood::Win),
            _ => (named, Mood::Loss),
        };
        GameResult { headline, detail: count("result-margin", one.abs_diff(two), &[]), mood }
    }

    fn sound(session: &Session<Self>) -> sound::Sound {
        match (session.game().next(), session.record.events().last()) {
            (Next::Over(Outcome::Won(PLAYER)), _) => sound::WIN,
            (Next::Over(_), _) if is_pair(session) => sound::WIN,
            (Next::Over(_), _) => sound::LOSS,
            (_, Some(Event::Roll(1))) => sound::SETBACK,
            (_, Some(Event::Hold)) => sound::CHIPS,
            _ => sound::RATTLE,
        }
    }

    fn turn(session: &Session<Self>, game: &Pig) -> Option<Side> {
        flow::turn(session, game)
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Control, Field, OPPONENT};
    use play::Play;
    use rules::pig::Goal;
    let own = |id| Field::new(id, Control::Own { extra: false });
    let option = |&(id, values): &(&str, &[&str])| match Field::choice(id, values) {
        pace if id == "pace" => pace.only_if(OPPONENT, &["hold20", "perfect"]),
        field => field,
    };
    let private = ["name", "email", "stake"].into_iter().map(own);
    kit::listing::Listing {
        fields: private
            .chain(PigPlay::OPTIONS.iter().map(option))
            .chain([Field::choice(Goal::KEY, &Goal::NAMES)])
            .collect(),
        sprite: include_str!("../players.svg").to_owned(),
        pictures: (1..=6).map(view::picture).collect(),
        faces: &["1", "2", "3", "4", "5", "6"],
        form,
        ..kit::listing::Listing::new::<PigPlay>(
            table,
            "#a83a52",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
