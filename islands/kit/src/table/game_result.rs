//! What is said of a finished game.

use super::names::called;
use crate::words::{say, word};
use play::{Play, Session};
use rules::{Outcome, Side};

/// How much there is to celebrate.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    Loss,
    #[default]
    Even,
    Win,
    Jackpot,
}

/// What the panel says of a finished game.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct GameResult {
    /// A few words, for one line.
    pub headline: String,
    /// By how much, or a streak. The panel itself adds that a best was set.
    pub detail: String,
    pub mood: Mood,
}

impl GameResult {
    /// Who won a game between two seats, and how their series stands.
    pub fn between_seats<P: Play>(session: &Session<P>) -> Self {
        let (headline, mood) = match (session.outcome(), session.lone_side()) {
            (Some(Outcome::Won(side)), Some(mine)) if side == mine => {
                (word("result-you"), Mood::Win)
            }
            (Some(Outcome::Won(side)), mine) => (
                say("result-winner", &[("name", &called(session, side))]),
                if mine.is_some() { Mood::Loss } else { Mood::Win },
            ),
            _ => (word("result-draw"), Mood::Even),
        };
        let [one, two] = Side::BOTH.map(|side| session.wins(side).to_string());
        let detail = match session.series {
            [0, 0] => String::new(),
            _ => say("result-series", &[("one", &one), ("two", &two)]),
        };
        Self { headline, detail, mood }
    }
}
