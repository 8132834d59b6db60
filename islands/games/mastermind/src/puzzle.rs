//! What is said of the daily puzzle and of a friend's challenge.

use crate::flow::{AGAIN, CHALLENGE, DAILY, MastermindPlay, is_solved};
use kit::{count, say, word};
use play::Session;
use play::store::ledger::Ledger;
use rules::{Game, day_number};

/// The string that opens this kind of game.
pub fn opening(session: &Session<MastermindPlay>) -> &'static str {
    match (session.notes.get(DAILY), session.notes.get(CHALLENGE)) {
        (Some(_), _) => "opening-daily",
        _ if session.notes.get(AGAIN).is_some() => "opening-again",
        (_, Some(_)) => "opening-challenge",
        _ => "opening",
    }
}

/// The streak, once the player's own daily puzzle is over.
pub fn streak(session: &Session<MastermindPlay>, records: &Ledger) -> Option<String> {
    let day = day_number(
        session.notes.get(DAILY).filter(|_| !session.guest && session.game().next().is_over())?,
    )?;
    Some(count("streak", records.streaks(day).0, &[]))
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
