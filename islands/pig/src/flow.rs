//! How a game of Pig is conducted: the computer's turns, and what is recorded.

use play::store::Store;
use play::store::ledger::{Kind, Ledger};
use play::{Play, Session, Sides, Step};
use rules::pig::{Advice, Event, Last, Pig};
use rules::{Ask, Game, Next, Side};

pub const PLAYER: Side = Side::One;
const COMPUTER: Side = Side::Two;
/// The note of the latest roll that has had its time in view.
const SEEN: &str = "seen";

pub struct PigPlay;

/// The computer has rolled a 1, which must be seen before the player can roll over it.
pub fn is_lingering(session: &Session<PigPlay>, game: &Pig) -> bool {
    matches!(game.last(), Some(Last { side: COMPUTER, event: Event::Roll(1), .. }))
        && game == session.game()
        && session.notes.get(SEEN) != Some(&game.rolls().to_string())
}

pub fn turn(session: &Session<PigPlay>, game: &Pig) -> Option<Side> {
    match game.next() {
        _ if is_lingering(session, game) => Some(COMPUTER),
        Next::Turn(side) => Some(side),
        _ => None,
    }
}

fn choose(hold: bool) -> Step<PigPlay> {
    if hold { Step::Play(Event::Hold) } else { Step::Chance }
}

impl Play for PigPlay {
    type Game = Pig;
    const SIDES: Sides = Sides::Two;
    const OPTIONS: &'static [(&'static str, &'static [&'static str])] =
        &[("opponent", &["hold20", "perfect"]), ("pace", &["steady", "quick"])];

    fn pause(session: &Session<Self>, game: &Pig) -> Option<u32> {
        (turn(session, game) == Some(COMPUTER))
            .then(|| if session.option("pace") == "quick" { 450 } else { 1150 })
    }

    fn proceed(session: &Session<Self>) -> Step<Self> {
        let game = session.game();
        if is_lingering(session, game) {
            Step::Note(SEEN, game.rolls().to_string())
        } else if session.option("opponent") == "perfect" {
            Step::Ask(Ask::Advice)
        } else {
            choose(game.holds_at_20())
        }
    }

    fn decide(advice: Advice) -> Option<Step<Self>> {
        Some(choose(advice.hold))
    }

    /// With nothing to bank, there is only rolling.
    fn is_choice(game: &Pig) -> bool {
        game.turn_total() > 0
    }

    fn face(event: Event) -> Option<String> {
        match event {
            Event::Roll(face) => Some(face.to_string()),
            Event::Hold => None,
        }
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let [mine, theirs] = Side::BOTH.map(|side| session.game().score(side));
        if mine > theirs {
            session.best(records, Kind::High, "margin", mine - theirs, store);
        }
    }
}
