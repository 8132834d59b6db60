//! Pig's table.

mod view;

use kit::browser::sound;
use kit::page::words::sentences;
use kit::store::ledger::{Kind, Ledger};
use kit::{El, Play, Session, Sides, Table, count, say, word};
use rules::pig::{Event, Last, Pig};
use rules::{Game, Next, Outcome, Side};

kit::island!(kit::frame::<Island>);

const PLAYER: Side = Side::One;
const COMPUTER: Side = Side::Two;
/// The note of the latest roll that has had its time in view.
const SEEN: &str = "seen";

pub struct Island;

/// The computer has rolled a 1, which must be seen before the player can roll over it.
fn is_lingering(session: &Session<Island>, game: &Pig) -> bool {
    matches!(game.last(), Some(Last { side: COMPUTER, event: Event::Roll(1), .. }))
        && game == session.game()
        && session.notes.get(SEEN) != Some(&game.rolls().to_string())
}

impl Play for Island {
    type Game = Pig;
    const SIDES: Sides = Sides::Two;
    const OPTIONS: &'static [(&'static str, &'static [&'static str])] =
        &[("opponent", &["hold20", "perfect"]), ("pace", &["steady", "quick"])];
    const KEYS: &'static [(&'static str, &'static str)] =
        &[("R", "roll"), ("H", "hold"), ("I", "coach")];

    fn view(table: &'static Table<Self>, game: El) -> El {
        view::table(table, game)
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
        match game.next() {
            _ if is_lingering(session, game) => Some(COMPUTER),
            Next::Turn(side) => Some(side),
            _ => None,
        }
    }

    fn pause(session: &Session<Self>, game: &Pig) -> Option<u32> {
        (Self::turn(session, game) == Some(COMPUTER))
            .then(|| if session.option("pace") == "quick" { 450 } else { 1150 })
    }

    fn proceed(table: &'static Table<Self>) {
        let session = table.session();
        let game = session.game();
        let choose = |holds| if holds { _ = table.play(Event::Hold) } else { table.play_chance() };
        if is_lingering(&session, game) {
            table.amend(&|session| session.notes.set(SEEN, &game.rolls().to_string()));
        } else if session.option("opponent") == "perfect" {
            table.ask("advice", move |reply| choose(reply.get("best") == Some("hold")));
        } else {
            choose(game.holds_at_20());
        }
    }

    fn face(event: Event) -> Option<String> {
        match event {
            Event::Roll(face) => Some(face.to_string()),
            Event::Hold => None,
        }
    }

    fn enter(session: &Session<Self>, records: &mut Ledger) {
        let [mine, theirs] = Side::BOTH.map(|side| session.game().score(side));
        if mine > theirs {
            session.best(records, Kind::High, "margin", mine - theirs);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    use kit::field::{Field, Kind};
    let private = [("name", Kind::PrivateName), ("email", Kind::Email), ("stake", Kind::Stake)];
    let private = private.into_iter().map(|(id, kind)| Field::new(id, kind));
    kit::listing::Listing {
        fields: private
            .chain(Island::OPTIONS.iter().map(|(id, values)| Field::choice(id, values)))
            .collect(),
        pictures: (1..=6).map(view::picture).collect(),
        faces: &["1", "2", "3", "4", "5", "6"],
        ..kit::listing::Listing::new::<Island>(
            "#a83a52",
            include_str!("../art.svg"),
            include_str!("../table.css"),
        )
    }
}
