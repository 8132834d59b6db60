//! Ending a game early: by resignation, or on time.

use super::Match;
use super::keeping::Cause;
use crate::session::{Play, Session, Sides};
use crate::store::Stop;
use rules::{Game, Next, Side};

/// A friend's move may be on its way when their time runs out here.
const IN_THE_POST_MS: i64 = 3_000;
/// After a relay has been out of reach, a friend may take this long to find it again: `relay.js` waits up to a minute.
const RECONNECTING_MS: u64 = 65_000;

impl<P: Play> Match<P> {
    /// Who would resign: the lone player, or at one board whoever is to move.
    pub fn resigner(&self) -> Option<Side> {
        let session = self.whole();
        let Next::Turn(turn) = session.game().next() else { return None };
        let has_begun =
            session.friend().is_some() || P::SIDES == Sides::Seated && session.progress() > 0;
        (self.is_ready() && session.stop.is_none() && has_begun)
            .then(|| session.lone_side().unwrap_or(turn))
    }

    pub fn resign(&mut self) {
        if let Some(side) = self.resigner() {
            self.stop(Stop::Resigned(side), Cause::Player);
        }
    }

    /// Ends the game if the side to move has run out of time, and says whether it has. A friend loses on time here
    /// only while the relay would have brought their move.
    pub fn check_clock(&mut self) -> bool {
        let now = self.store.device().now();
        let is_out = |&side: &Side| {
            let left = self.session.time_left(side, now).unwrap_or(i64::MAX);
            match self.session.friend() == Some(side) {
                true => left <= -IN_THE_POST_MS && self.line.has_held_for(RECONNECTING_MS, now),
                false => left <= 0,
            }
        };
        let flagged = self.session.running().filter(is_out);
        flagged.map(|side| self.stop(Stop::Flagged(side), Cause::Itself)).is_some()
    }

    pub(super) fn stop(&mut self, stop: Stop, cause: Cause) {
        let mut session = Session::clone(self.whole());
        session.settle_clocks(self.store.device().now());
        session.undone.clear();
        session.stop = Some(stop);
        self.commit(session, cause);
    }
}
