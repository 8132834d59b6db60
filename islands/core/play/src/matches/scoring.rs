//! Entering the player's own play in the records.

use crate::session::{Play, Session};
use crate::store::Store;
use crate::store::results::Ending;
use rules::Game;

pub fn rolled<P: Play>(store: &Store, face: &str) {
    let counter = ["face-", face].concat();
    store.update_records(P::Game::SLUG, &mut |records| records.bump(&counter, store.device()));
}

/// Makes the records agree with a game that has ended, or whose ending was undone. Says whether it had to.
/// If they cannot be written, the session shows that, and the next save tries again.
pub fn settle<P: Play>(store: &Store, session: &mut Session<P>) -> bool {
    let (game, over) = (P::Game::SLUG, session.outcome().is_some());
    if session.guest || session.is_set_up() || session.counted == over {
        return false;
    }
    let mut written = true;
    let ending = if over {
        written = store.update_records(game, &mut |records| P::enter(session, records, store));
        if let Some(halves) = session.rated_score() {
            written &= store.rate(game, session.origin(), halves);
        }
        Ending::of(&session.saved()).filter(|_| P::is_tallied(session))
    } else {
        // Another branch of it may still stand finished.
        let branches = store.branches(game, session.origin());
        let others = branches.iter().filter(|other| {
            other.id != session.id
                && !other.guest
                && other.friendship.pair == session.friendship.pair
        });
        others.filter_map(Ending::of).next()
    };
    if !over || ending.is_some() {
        written &= store.enter_result(game, &session.result_id(), ending);
    }
    // The player may have resigned before they heard that their invitation was accepted.
    if P::WITH_FRIENDS
        && session.result_id() != session.origin()
        && store.has_result(game, session.origin())
    {
        written &= store.enter_result(game, session.origin(), None);
    }
    if written {
        session.counted = over;
    }
    true
}
