//! How a game of Othello is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{EntryKind, Ledger};
use play::{Play, SEATED_OPTIONS, Session, Sides, Step};
use rules::analysis::Opening;
use rules::othello::Othello;
use rules::{BoardAnswer, Pairs, ReadError, Side};

/// The option that tells a friend that the first moves were drawn at random.
pub const START: &str = "start";

pub struct OthelloPlay;

/// The two counts, the larger first.
pub fn counts(game: &Othello) -> [u32; 2] {
    let [one, two] = Side::BOTH.map(|side| game.count(side));
    [one.max(two), one.min(two)]
}

impl Play for OthelloPlay {
    type Game = Othello;
    const SIDES: Sides = Sides::Seated;
    const OPTIONS: &'static [(&'static str, &'static [&'static str])] =
        &[SEATED_OPTIONS[0], SEATED_OPTIONS[1], SEATED_OPTIONS[2], (START, &["usual", "random"])];

    fn pause(session: &Session<Self>, game: &Othello) -> Option<u32> {
        // A pass needs time to be read before the computer plays on.
        session.computer_pause(game).map(|ms| if game.passed().is_some() { 3 * ms } else { ms })
    }

    fn decide(answer: BoardAnswer) -> Option<Step<Self>> {
        answer.cell().map(Step::Play)
    }

    /// Where `moves` would make a guest game, an opening begins one of the player's own.
    fn open(link: &Pairs, session: &mut Session<Self>, _: &Store) -> Result<(), ReadError> {
        let Some(moves) = link.get(Opening::KEY) else {
            return Ok(());
        };
        let is_new = session.id.is_empty();
        session.record.extend(moves)?;
        session.friend().inspect(|_| session.options.set(START, "random"));
        let fits = session.record.events().len() == Opening::length(session.game().size());
        let is_opening = is_new && fits && session.outcome().is_none();
        if is_opening { Ok(()) } else { Err(ReadError::key(Opening::KEY)) }
    }

    fn again(next: &mut Session<Self>) {
        next.options.remove(START);
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let (size, [more, fewer]) = (u32::from(session.game().size()), counts(session.game()));
        if more > fewer {
            session.best(records, EntryKind::High, &format!("discs-{size}"), more, store);
        }
    }
}
