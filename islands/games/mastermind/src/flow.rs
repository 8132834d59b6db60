//! How a game of Mastermind is conducted, and what is recorded. Its secret may come from a link: the daily
//! puzzle, or a friend's challenge.

use play::store::ledger::{Entry, EntryKind, Ledger};
use play::store::results::DAILY_ID;
use play::store::{Saved, Store};
use play::{Play, Session};
use rules::mastermind::{Event, Mastermind, daily_secret, seal, unseal};
use rules::{Game, Next, Outcome, Pairs, ReadError, Record, Side};

/// The note of a daily puzzle's date, and its key in a link.
pub const DAILY: &str = "daily";
/// The note of a daily puzzle that is being played once more.
pub const AGAIN: &str = "again";
/// The note of a friend's sealed secret.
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

/// The date of a daily puzzle.
pub fn date(session: &Session<MastermindPlay>) -> Option<&str> {
    session.notes.get(DAILY).or(session.notes.get(AGAIN))
}

impl Play for MastermindPlay {
    type Game = Mastermind;

    fn open(link: &Pairs, session: &mut Session<Self>, store: &Store) -> Result<(), ReadError> {
        match (link.get(DAILY), link.get(SECRET)) {
            (Some(date), _) => {
                open_daily(date, session, store).ok_or_else(|| ReadError::key(DAILY))
            }
            (None, Some(sealed)) => {
                open_challenge(sealed, session).ok_or_else(|| ReadError::key(SECRET))
            }
            (None, None) => Ok(()),
        }
    }

    /// The link of a puzzle sets the same secret. That of a daily one tells nothing of how it went.
    fn share(session: &Session<Self>, mut link: Pairs) -> Pairs {
        if let Some(date) = date(session) {
            link = Pairs::default();
            link.push(DAILY, date);
        } else if let Some(Event::Secret(secret)) = session.record.events().first()
            && session.notes.get(CHALLENGE).is_some()
            && session.outcome().is_none()
        {
            link.remove("guest");
            // Version 1 did not note the sealed text.
            let noted =
                session.notes.get(CHALLENGE).filter(|&sealed| unseal(sealed) == Some(*secret));
            link.push(SECRET, &noted.map_or_else(|| seal(secret, 0), str::to_owned));
        }
        link
    }

    /// Coming back to the day's puzzle is the plain way to go on with it, and there is no fresh start.
    fn has_gone_on(linked: &Session<Self>, _: &Saved) -> bool {
        date(linked).is_none()
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game();
        let guesses = if is_solved(game) { game.rows().len() as u32 } else { 0 };
        // A daily secret can be learnt beforehand, so it counts for the streak and sets no bests.
        if let Some(date) = session.notes.get(DAILY) {
            records.add(Entry::now(EntryKind::Day, date, guesses, "", store.device()));
        } else if guesses > 0 && session.notes.get(AGAIN).is_none() {
            let size = format!("{}-{}", game.settings().colours(), game.settings().pegs());
            for (what, number) in [("guesses", guesses), ("seconds", milliseconds(session) / 1000)]
            {
                session.best(records, EntryKind::Low, &format!("{what}-{size}"), number, store);
            }
        }
    }
}

/// There is one attempt at a day's puzzle. An earlier day's is a guest game, unless it was begun on that day.
fn open_daily(date: &str, session: &mut Session<MastermindPlay>, store: &Store) -> Option<()> {
    let (game, today) = (Mastermind::SLUG, store.device().today());
    let date = if date == "today" { &today } else { date };
    let secret = Event::Secret(daily_secret(date)?);
    // Copies from two devices may have parted ways, and the first to end is the attempt.
    let is_it = |saved: &Saved| saved.notes.get(DAILY) == Some(date);
    let ended = store.finished(game).into_iter().filter(is_it).min_by_key(|saved| saved.played);
    let begun = ended.or_else(|| store.unfinished(game).into_iter().find(is_it)).map(|it| it.id);
    *session =
        Session { id: [DAILY_ID, date].concat(), guest: *date < *today, ..Session::default() };
    session.record.push(secret).ok()?;
    session.notes.set(DAILY, date);
    let records = store.records(game);
    match (begun, records.get(EntryKind::Day, date).filter(|_| date == today)) {
        (Some(id), _) => session.id = id,
        (None, Some(day)) => {
            // Version 1 kept only its result, and for a while its moves, which it wrote just before.
            let history = store.history(game);
            let attempts = history.iter().filter(|saved| saved.played.abs_diff(day.when) < 1000);
            let mut attempts =
                attempts.filter_map(|saved| Session::from_saved(saved, store.device()).ok());
            match attempts.find(|attempt| attempt.record.events().first() == Some(&secret)) {
                Some(attempt) => *session = Session { notes: session.notes.clone(), ..attempt },
                None => {
                    session.id = format!("again-{date}");
                    session.notes.remove(DAILY);
                    session.notes.set(AGAIN, date);
                }
            }
        }
        (None, None) => {}
    }
    Some(())
}

/// A friend's code is one game, whatever rows its link comes with.
fn open_challenge(sealed: &str, session: &mut Session<MastermindPlay>) -> Option<()> {
    let (secret, settings) = (Event::Secret(unseal(sealed)?), *session.record.settings());
    session.record.push(secret).ok()?;
    let rows = session.game().rows().to_vec();
    session.record = Record::new(settings);
    let mut events = [secret].into_iter().chain(rows.iter().map(|row| Event::Guess(row.guess)));
    events.try_for_each(|event| session.record.push(event)).ok()?;
    session.id = format!("code-{}-{}-{sealed}", settings.colours(), settings.rows());
    session.guest = true;
    session.notes.set(CHALLENGE, sealed);
    Some(())
}
