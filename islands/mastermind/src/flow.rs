//! How a game of Mastermind is conducted, and what is recorded. Its secret may come from a link: the daily
//! puzzle, or a friend's challenge.

use play::store::ledger::{Entry, Kind, Ledger};
use play::store::{Shelf, Store};
use play::{Play, Session};
use rules::mastermind::{Event, Mastermind, Settings, daily_secret, unseal};
use rules::{Game, Next, Outcome, Pairs, ReadError, Record, Side};

/// The note of a daily puzzle's date, and its key in a link.
pub const DAILY: &str = "daily";
/// The note of a daily puzzle that is being played once more.
pub const AGAIN: &str = "again";
pub const CHALLENGE: &str = "challenge";
/// The note of the time that the game has been in view.
pub const MS: &str = "ms";
const SECRET: &str = "secret";

pub struct MastermindPlay;

pub fn is_solved(game: &Mastermind) -> bool {
    game.next() == Next::Over(Outcome::Won(Side::One))
}

pub fn milliseconds(session: &Session<MastermindPlay>) -> u32 {
    session.notes.number(MS, 0).unwrap_or(0)
}

impl Play for MastermindPlay {
    type Game = Mastermind;

    fn open(link: &Pairs, session: &mut Session<Self>, store: &Store) -> Result<(), ReadError> {
        let today = store.device().today();
        let (key, secret) = if let Some(date) = link.get(DAILY) {
            let date = if date == "today" { &today } else { date };
            // Coming back to the day's puzzle is no fresh start at it.
            if let Some(saved) =
                Session::saved(store).filter(|saved| saved.notes.get(DAILY) == Some(date))
            {
                *session = saved;
                return Ok(());
            }
            session.record = Record::new(Settings::default());
            // The first attempt is the one that counts.
            let played =
                store.ledger(Mastermind::SLUG, Shelf::Records).get(Kind::Day, date).is_some();
            session.notes.set(if played && date == today { AGAIN } else { DAILY }, date);
            // A link that names a date is someone else's, and must not replace a game in progress.
            let busy = || Session::saved(store).is_some_and(|own| Self::is_unfinished(&own));
            session.guest = date != today || link.get(DAILY) == Some(date) && busy();
            (DAILY, daily_secret(date))
        } else if let Some(sealed) = link.get(SECRET) {
            session.notes.set(CHALLENGE, "1");
            session.guest = true;
            (SECRET, unseal(sealed))
        } else {
            return Ok(());
        };
        let set = secret.and_then(|secret| session.record.push(Event::Secret(secret)).ok());
        set.ok_or_else(|| ReadError::key(key))
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game();
        let guesses = if is_solved(game) { game.rows().len() as u32 } else { 0 };
        // A daily secret can be learnt beforehand, so it counts for the streak and sets no bests.
        if let Some(date) = session.notes.get(DAILY) {
            records.add(Entry::now(Kind::Day, date, guesses, "", store.device()));
        } else if guesses > 0 && session.notes.get(AGAIN).is_none() {
            let size = format!("{}-{}", game.settings().colours(), game.settings().pegs());
            for (what, number) in [("guesses", guesses), ("seconds", milliseconds(session) / 1000)]
            {
                session.best(records, Kind::Low, &format!("{what}-{size}"), number, store);
            }
        }
    }
}
