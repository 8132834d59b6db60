//! Entering the player's own play in the records.

use super::{Play, Session};
use crate::store::Shelf;
use crate::store::ledger::{Entry, Kind};
use rules::{Game, Outcome};

pub fn rolled<P: Play>(face: &str) {
    Shelf::Records.update(P::Game::SLUG, &mut |records| records.bump(&["face-", face].concat()));
}

/// The history knows each game by its id, so one that is finished in two tabs counts once.
pub fn finished<P: Play>(session: &Session<P>, outcome: Outcome) {
    let (winner, counter) = match outcome {
        Outcome::Won(side) => (side.index() as u32 + 1, ["wins-1", "wins-2"][side.index()]),
        Outcome::Drawn => (0, "draws"),
    };
    // Leaving before anything has happened is not a game played.
    let mut new = session.record.events().len() > 1;
    Shelf::History.update(P::Game::SLUG, &mut |history| {
        let id = session.id();
        new &= history.get(Kind::Game, &id).is_none();
        if new {
            history.add(Entry::now(Kind::Game, &id, winner, &session.link()));
        }
    });
    if new {
        Shelf::Records.update(P::Game::SLUG, &mut |records| {
            records.bump(counter);
            P::enter(session, records);
        });
    }
}
