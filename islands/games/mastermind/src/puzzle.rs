//! What is said of the daily puzzle and of a friend's challenge.

use crate::flow::{AGAIN, CHALLENGE, DAILY, MastermindPlay, is_solved};
use kit::browser::intl;
use kit::day::{self, Day};
use kit::{say, word};
use play::Session;
use rules::Game;

/// The date of a daily puzzle that is not today's.
pub fn other_day(session: &Session<MastermindPlay>) -> Option<String> {
    session.notes.get(DAILY).filter(|&date| date != intl::today()).map(intl::day)
}

/// The words that open this kind of game.
pub fn opening(session: &Session<MastermindPlay>) -> String {
    match (session.notes.get(DAILY), other_day(session)) {
        (_, Some(date)) => say("opening-of", &[("date", &date)]),
        (Some(_), None) => word("opening-daily"),
        _ if session.notes.get(AGAIN).is_some() => word("opening-again"),
        _ if session.notes.get(CHALLENGE).is_some() => word("opening-challenge"),
        _ => word("opening"),
    }
}

/// How the day stands, once a daily puzzle is over.
pub fn day(session: &Session<MastermindPlay>) -> Option<Day> {
    session.notes.get(DAILY).filter(|_| session.game().next().is_over()).map(|_| day::today())
}

/// A finished daily puzzle's key pegs without its guesses, which gives nothing away.
pub fn result(session: &Session<MastermindPlay>, time: &str) -> Option<String> {
    let game = session.game();
    let date = session.notes.get(DAILY).filter(|_| game.next().is_over())?;
    let used = if is_solved(game) { game.rows().len().to_string() } else { "X".to_owned() };
    let score = format!("{used}/{}", game.settings().rows());
    let mut text = say("daily-result", &[("date", date), ("score", &score), ("time", time)]);
    if session.assisted {
        text += &format!(" ({})", word("with-hints"));
    }
    for row in game.rows() {
        let (red, white) = (row.feedback.red, row.feedback.white);
        text.push('\n');
        text.extend((0..game.settings().pegs()).map(|key| match key {
            _ if key < red => '🔴',
            _ if key < red + white => '⚪',
            _ => '➖',
        }));
    }
    Some(text)
}
