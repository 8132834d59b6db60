//! What is said of a finished game.

use super::names::{about, called};
use crate::device::use_store;
use crate::words::{say, sentences, word};
use play::{FITTING_LEVEL, Play, Session, Stop};
use rules::rating::Rating;
use rules::{Game, Outcome, Side};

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

/// Stands on both sides of a name in a headline. No name can hold it.
const FENCE: &str = "\n";

impl GameResult {
    /// The headline that names a winner.
    pub fn winner(name: &str) -> String {
        say("result-winner", &[("name", &[FENCE, name, FENCE].concat())])
    }

    /// What the headline has before a name, the name, or what follows it. Only the name may be cut short.
    pub(super) fn headline_part(&self, index: usize) -> String {
        self.headline.split(FENCE).nth(index).unwrap_or("").to_owned()
    }

    /// Who won a game between two seats, by what `margin` if it was played out, and how their series stands.
    pub fn between_seats<P: Play>(session: &Session<P>, margin: String) -> Self {
        let (headline, mood) = match (session.outcome(), session.lone_side()) {
            (Some(Outcome::Won(side)), Some(mine)) if side == mine => {
                (word("result-you"), Mood::Win)
            }
            (Some(Outcome::Won(side)), mine) => (
                Self::winner(&called(session, side)),
                if mine.is_some() { Mood::Loss } else { Mood::Win },
            ),
            _ => (word("result-draw"), Mood::Even),
        };
        let [one, two] = Side::BOTH.map(|side| session.wins(side).to_string());
        let series = match session.series {
            [0, 0] => String::new(),
            _ => say("result-series", &[("one", &one), ("two", &two)]),
        };
        let margin = match session.stop {
            None => margin,
            Some(Stop::Resigned(_)) => word("by-resignation"),
            Some(Stop::Flagged(_)) => word("on-time"),
            Some(Stop::Agreed) => word("by-agreement"),
        };
        Self { headline, detail: sentences(&[rating(session), margin, series]), mood }
    }
}

/// What a game did to the player's rating.
fn rating<P: Play>(session: &Session<P>) -> String {
    if session.computer().is_none() || session.level() != FITTING_LEVEL {
        return String::new();
    }
    let (store, game) = (use_store(), P::Game::SLUG);
    if store.is_last_rated(game, session.origin()) {
        rating_line(store.rating(game))
    } else {
        String::new()
    }
}

/// "Rating 520 (+60)."
pub fn rating_line(Rating { points, change, .. }: Rating) -> String {
    let change = [if change < 0 { "−" } else { "+" }, &change.unsigned_abs().to_string()].concat();
    say("rating-now", &[("points", &points.to_string()), ("change", &change)])
}

/// What the status says of a game that was not played out.
pub fn stopped<P: Play>(session: &Session<P>, stop: Stop) -> String {
    let tell = |key, side| say(&about(session, side, key), &[("name", &called(session, side))]);
    let lost = |key, side: Side| sentences(&[tell(key, side), tell("wins", side.other())]);
    match stop {
        Stop::Resigned(side) => lost("resigned", side),
        Stop::Flagged(side) => lost("flagged", side),
        Stop::Agreed => word("draw-agreed"),
    }
}
