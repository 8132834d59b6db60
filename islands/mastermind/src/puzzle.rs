//! Games whose secret comes from a link: the daily puzzle, and a friend's challenge.

use crate::{Island, is_solved};
use kit::browser::{address, intl};
use kit::store::Shelf;
use kit::store::ledger::{Entry, Kind, Ledger};
use kit::{Play, Session, count, say};
use rules::day_number;
use rules::mastermind::{Event, Mastermind, Settings, daily_secret, unseal};
use rules::{Fault, Game, Pairs, Record, text};

const DAILY: &str = "daily";
/// The note of a daily puzzle that is being played once more.
const AGAIN: &str = "again";
const SECRET: &str = "secret";

pub fn open(link: &Pairs, session: &mut Session<Island>) -> Result<(), Fault> {
    let today = intl::today();
    let (key, secret) = if let Some(date) = link.get(DAILY) {
        let date = if date == "today" { &today } else { date };
        // Coming back to the day's puzzle is no fresh start at it.
        if let Some(saved) = Session::saved().filter(|saved| saved.notes.get(DAILY) == Some(date)) {
            *session = saved;
            return Ok(());
        }
        session.record = Record::new(Settings::default());
        // The first attempt is the one that counts.
        let played = Shelf::Records.read(Mastermind::SLUG).get(Kind::Day, date).is_some();
        session.notes.set(if played && date == today { AGAIN } else { DAILY }, date);
        // A link that names a date is someone else's, and must not replace a game in progress.
        let busy = || Session::saved().is_some_and(|own| Island::is_unfinished(&own));
        session.guest = date != today || link.get(DAILY) == Some(date) && busy();
        (DAILY, daily_secret(date))
    } else if let Some(sealed) = link.get(SECRET) {
        session.notes.set("challenge", "1");
        session.guest = true;
        (SECRET, unseal(sealed))
    } else {
        return Ok(());
    };
    let set = secret.and_then(|secret| session.record.push(Event::Secret(secret)).ok());
    set.ok_or_else(|| Fault::key(key))
}

/// The string that opens this kind of game.
pub fn opening(session: &Session<Island>) -> &'static str {
    match (session.notes.get(DAILY), session.notes.get("challenge")) {
        (Some(_), _) => "opening-daily",
        _ if session.notes.get(AGAIN).is_some() => "opening-again",
        (_, Some(_)) => "opening-challenge",
        _ => "opening",
    }
}

/// Enters a finished daily puzzle, and says whether the game was one.
pub fn enter_day(session: &Session<Island>, records: &mut Ledger) -> bool {
    let game = session.game();
    let guesses = if is_solved(game) { game.rows().len() as u32 } else { 0 };
    let Some(date) = session.notes.get(DAILY) else {
        return session.notes.get(AGAIN).is_some();
    };
    records.add(Entry::now(Kind::Day, date, guesses, ""));
    true
}

/// The streak, once the player's own daily puzzle is over.
pub fn streak(session: &Session<Island>, records: &Ledger) -> Option<String> {
    let day = day_number(
        session.notes.get(DAILY).filter(|_| !session.guest && session.game().next().is_over())?,
    )?;
    Some(count("streak", records.streaks(day).0, &[]))
}

/// A finished daily puzzle's key pegs without its guesses, which gives nothing away.
pub fn result(session: &Session<Island>, time: &str) -> Option<String> {
    let game = session.game();
    let date = session.notes.get(DAILY).filter(|_| game.next().is_over())?;
    let used = if is_solved(game) { text![game.rows().len()] } else { "X".to_owned() };
    let score = text![used, "/", game.settings().rows()];
    let mut text = say("daily-result", &[("date", date), ("score", &score), ("time", time)]);
    for row in game.rows() {
        let (red, white) = (row.feedback.red, row.feedback.white);
        text.push('\n');
        text.extend((0..game.settings().pegs()).map(|key| match key {
            _ if key < red => '🔴',
            _ if key < red + white => '⚪',
            _ => '➖',
        }));
    }
    // The form offers the day's puzzle, and warns a reader who has a game in progress.
    Some([&text, "\n", &address::beside("index.html")].concat())
}
