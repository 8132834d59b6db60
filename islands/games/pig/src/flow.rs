//! How a game of Pig is conducted: the computer's turns, and what is recorded.

use play::store::Store;
use play::store::ledger::{EntryKind, Ledger};
use play::{FRIEND, Match, Play, Session, Sides, Step};
use rules::pig::{Advice, Event, GOAL, Last, PLAYERS, Pig};
use rules::{Ask, Game, Next, Pairs, ReadError, Record, Side};

const COMPUTER: Side = Side::Two;
/// The note of the latest roll that has had its time in view.
const SEEN: &str = "seen";
/// The note of the computer's turn that the player has asked to hurry.
const HURRIED: &str = "hurried";

pub const OPPONENT: &str = "opponent";
pub const PERSON: &str = "person";
pub const PACES: (&str, &[&str]) = ("pace", &["steady", "quick"]);

pub struct PigPlay;

/// People play, at one screen or apart, and no computer.
pub fn is_among_people(session: &Session<PigPlay>) -> bool {
    session.option(OPPONENT) == PERSON
}

fn is_computers(session: &Session<PigPlay>, game: &Pig) -> bool {
    !is_among_people(session) && turn(session, game) == Some(COMPUTER)
}

/// Which of its turns the computer or the friend is playing, or has just ended.
fn computers_turn(game: &Pig) -> String {
    game.turns().div_ceil(2).to_string()
}

/// Plays the computer's next step now, and the rest of this turn quickly.
pub fn hurry(game: &mut Match<PigPlay>) {
    game.amend(&|session| session.notes.set(HURRIED, &computers_turn(session.game())));
    game.ring(game.position());
}

/// The computer has rolled a 1, which must be seen before the player can roll over it.
pub fn is_lingering(session: &Session<PigPlay>, game: &Pig) -> bool {
    matches!(game.last(), Some(Last { player: 1, event: Event::Roll(1), .. }))
        && !is_among_people(session)
        && game == session.game()
        && session.notes.get(SEEN) != Some(&game.rolls().to_string())
}

pub fn turn(session: &Session<PigPlay>, game: &Pig) -> Option<Side> {
    match game.next() {
        _ if is_lingering(session, game) => Some(COMPUTER),
        Next::Turn(side) if session.stop.is_none() => Some(side),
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
        &[(OPPONENT, &["hold20", "perfect", PERSON]), PACES, (FRIEND, &["none", "2", "1"])];
    const WITH_FRIENDS: bool = true;
    const MORE_SEATS: &'static [&'static str] = &play::MORE_SEATS;

    fn pause(session: &Session<Self>, game: &Pig) -> Option<u32> {
        is_computers(session, game).then(|| match session.option("pace") {
            _ if session.notes.get(HURRIED) == Some(&computers_turn(game)) => 200,
            "quick" => 450,
            _ => 1150,
        })
    }

    fn playback(session: &Session<Self>) -> Option<u32> {
        let is_hurried = session.notes.get(HURRIED) == Some(&computers_turn(session.game()));
        session.friend().map(|_| if is_hurried { 200 } else { 900 })
    }

    /// People take turns to start.
    fn again(next: &mut Session<Self>) {
        if is_among_people(next) {
            next.record = Record::new(next.record.settings().passed_on());
        }
    }

    /// A friend, or a third player, means that people play. The computer and a friend each play one person.
    fn open(link: &Pairs, session: &mut Session<Self>, _: &Store) -> Result<(), ReadError> {
        let (is_crowd, is_apart) = (session.game().scores().len() > 2, session.friend().is_some());
        if (is_crowd || is_apart) && link.get(OPPONENT).is_none() {
            session.options.set(OPPONENT, PERSON);
        }
        match () {
            () if is_crowd && is_apart => Err(ReadError::key(PLAYERS.0)),
            () if (is_crowd || is_apart) && !is_among_people(session) => {
                Err(ReadError::key(OPPONENT))
            }
            () => Ok(()),
        }
    }

    fn proceed(session: &Session<Self>) -> Step<Self> {
        let game = session.game();
        if is_lingering(session, game) {
            Step::Note(SEEN, game.rolls().to_string())
        } else if session.option(OPPONENT) == "perfect" {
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

    fn is_tallied(session: &Session<Self>) -> bool {
        !is_among_people(session) || session.friend().is_some()
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let [mine, theirs] = Side::BOTH.map(|side| session.game().score(side));
        let name = match session.game().goal() {
            GOAL => "margin".to_owned(),
            goal => format!("lead-{goal}"),
        };
        if mine > theirs && !is_among_people(session) {
            session.best(records, EntryKind::High, &name, mine - theirs, store);
        }
    }
}
