//! Pig's table.

mod flow;
mod view;

pub use flow::PigPlay;

use flow::{PLAYER, is_lingering};
use kit::browser::sound;
use kit::words::sentences;
use kit::{Island, count, say, word};
use play::Session;
use rules::pig::{Event, Last, Pig};
use rules::{Game, Next, Outcome, Side};
use sycamore::prelude::*;

kit::island!(kit::play_page::<PigPlay>);

impl Island for PigPlay {
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("H", "hold"), ("I", "coach")];

    fn view() -> View {
        view::PigTable()
    }

    fn status(session: &Session<Self>, game: &Pig) -> String {
        let happened = game.last().map(|Last { side, event, total }| {
            let key = |what| [["you-", "computer-"][side.index()], what].concat();
            match event {
                Event::Roll(1) if total == 0 => word(&key("pigged-at-once")),
                Event::Roll(1) => count(&key("pigged"), total, &[]),
                Event::Roll(face) if game.next().is_over() => {
                    say(&key("rolled-last"), &[("face", &face.to_string())])
                }
                Event::Roll(face) => count(&key("rolled"), total, &[("face", &face.to_string())]),
                Event::Hold => count(&key("held"), total, &[]),
            }
        });
        let [one, two] = Side::BOTH.map(|side| game.score(side).to_string());
        let standing = match game.next() {
            _ if is_lingering(session, game) => String::new(),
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

    fn sound(session: &Session<Self>) -> sound::Sound {
        match (session.game().next(), session.record.events().last()) {
            (Next::Over(Outcome::Won(PLAYER)), _) => sound::WIN,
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
    use kit::field::{Field, Kind};
    use play::Play;
    let own = |id| Field::new(id, Kind::Own { extra: false });
    let private = ["name", "email", "stake"].into_iter().map(own);
    kit::listing::Listing {
        fields: private
            .chain(PigPlay::OPTIONS.iter().map(|(id, values)| Field::choice(id, values)))
            .collect(),
        pictures: (1..=6).map(view::picture).collect(),
        faces: &["1", "2", "3", "4", "5", "6"],
        ..kit::listing::Listing::new::<PigPlay>(
            "#a83a52",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
