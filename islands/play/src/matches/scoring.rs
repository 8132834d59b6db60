//! Entering the player's own play in the records.

use crate::session::{Play, Session};
use crate::store::ledger::{Entry, Kind};
use crate::store::{Shelf, Store};
use rules::{Game, Outcome};

pub fn rolled<P: Play>(store: &Store, face: &str) {
    store.update(P::Game::SLUG, Shelf::Records, &mut |records| {
        records.bump(&["face-", face].concat(), store.device())
    });
}

/// The history knows each game by its id, so one that is finished in two tabs counts once.
pub fn finished<P: Play>(store: &Store, session: &Session<P>, outcome: Outcome) {
    let (winner, counter) = match outcome {
        Outcome::Won(side) => (side.index() as u32 + 1, ["wins-1", "wins-2"][side.index()]),
        Outcome::Drawn => (0, "draws"),
    };
    // Leaving before anything has happened is not a game played.
    let mut new = session.record.events().len() > 1;
    store.update(P::Game::SLUG, Shelf::History, &mut |history| {
        let id = session.id();
        new &= history.get(Kind::Game, &id).is_none();
        if new {
            history.add(Entry::now(Kind::Game, &id, winner, &session.link(), store.device()));
        }
    });
    if new {
        store.update(P::Game::SLUG, Shelf::Records, &mut |records| {
            records.bump(counter, store.device());
            P::enter(session, records, store);
        });
    }
}
