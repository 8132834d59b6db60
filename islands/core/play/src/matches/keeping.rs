//! Saving the game in hand, and following what other tabs save.
//!
//! A session is written to its own place in storage, to continue another day, and to the host's memory,
//! for reload, Back and a change of language.

use super::{Match, scoring};
use crate::device::fresh_id;
use crate::session::{Play, Session};
use crate::store::value::key;
use crate::store::{MOST_UNFINISHED, Merged, Saved, Standing};
use rules::Game;

/// A tab that follows another waits this much longer, so that only one of them plays the computer's turn.
const FOLLOWER_MS: u32 = 2500;
/// In the host's memory: the game is in storage too, so if it has gone from there, it was removed.
pub(super) const KEPT: &str = "kept";

/// What a change comes from. It decides whether a game that has no place is given one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Player,
    /// A timer, the engine or another tab. None of them brings back a game that was removed.
    Itself,
    /// A link, or the host's memory.
    Opening,
}

impl<P: Play> Match<P> {
    /// Merges a session with what is stored, saves it, and returns it as it then stands.
    pub(super) fn keep(&mut self, mut session: Session<P>, cause: Cause) -> Session<P> {
        let (game, copy) = (P::Game::SLUG, session.saved());
        let Merged { merged, found } =
            self.store.merge_with_stored(game, &copy, cause == Cause::Opening);
        let branched = merged.id != copy.id;
        if merged != copy {
            let Ok(merged) = Session::from_saved(&merged, self.store.device()) else {
                // An impossible stored copy is set aside, and this one goes on in a place of its own.
                found.and_then(|found| self.load(&found));
                session.id = fresh_id(self.store.device());
                self.kept = false;
                return self.keep(session, cause);
            };
            session = merged;
        }
        let removed = self.kept && found.is_none() && !branched && cause != Cause::Player;
        let wanted = found.is_some() || session.played > 0 && !removed;
        let crowded = wanted && found.is_none() && !branched && self.is_full(&merged);
        self.crowding = crowded.then(|| self.store.unfinished(game).pop()).flatten();
        let has_place = wanted && self.crowding.is_none();
        if has_place && scoring::settle(&self.store, &mut session) {
            self.read_records();
        }
        let mut saved = session.saved();
        if has_place {
            self.kept = found.as_ref() == Some(&saved) || self.store.put(game, &saved, true);
            if found.is_none() && !session.guest && session.computer().is_some() {
                self.store
                    .set(&key("switch", &format!("{game}-level")), &session.level().to_string());
            }
        } else if !removed {
            self.kept = false;
        }
        saved.settings.set_in_order(KEPT, if self.kept { "1" } else { "" });
        self.host.remember(&saved.text());
        session
    }

    /// Replays a stored copy, or sets it aside if the rules refuse it.
    pub(super) fn load(&self, saved: &Saved) -> Option<Session<P>> {
        let session = Session::from_saved(saved, self.store.device());
        session.inspect_err(|error| self.store.reject(P::Game::SLUG, &saved.id, error)).ok()
    }

    /// The keys are counted when a game opens, so that a move need not count them.
    fn is_full(&mut self, saved: &Saved) -> bool {
        if self.others >= MOST_UNFINISHED {
            self.count_others();
        }
        self.others >= MOST_UNFINISHED && saved.standing != Standing::Over
    }

    pub(super) fn count_others(&mut self) {
        self.others = self.store.count_unfinished(P::Game::SLUG);
    }

    /// Where the game in hand is not being saved, as the player has as many unfinished ones as are kept:
    /// the one that was played longest ago.
    pub fn crowding(&self) -> Option<&Saved> {
        self.crowding.as_ref()
    }

    /// Removes that game, as the player asks, and saves the one in hand.
    pub fn make_room(&mut self) {
        let stored = |oldest: &Saved| self.store.game(P::Game::SLUG, &oldest.id);
        // One that has been played since is no longer the oldest.
        if let Some(oldest) = self.crowding().filter(|&it| stored(it) == Ok(Some(it.clone()))) {
            self.store.remove_game(P::Game::SLUG, &oldest.id);
            // An import may have brought more than are kept, and one for one is enough.
            self.others = 0;
            self.keep(Session::clone(self.whole()), Cause::Itself);
        }
        self.catch_up(false);
    }

    /// Follows what another tab has stored, or what was stored before the player's `returning` here.
    pub fn catch_up(&mut self, returning: bool) {
        if !self.is_ready() {
            return;
        }
        self.read_records();
        self.count_others();
        if returning && self.kept && self.store.game(P::Game::SLUG, &self.session.id) == Ok(None) {
            return self.open("");
        }
        let session = self.keep(Session::clone(self.whole()), Cause::Itself);
        self.follow(session, if returning { 0 } else { FOLLOWER_MS });
    }

    /// Takes a session that may have merged with a further copy, and shows it afresh only if it has.
    pub(super) fn follow(&mut self, session: Session<P>, lag: u32) {
        let same = session.record.events() == self.session.record.events()
            && session.chapter == self.session.chapter;
        if same && session.stop == self.session.stop {
            (self.session, self.ahead) = (session.into(), None);
        } else if !(P::WITH_FRIENDS && self.play_on_to(&session)) {
            self.behind_the_replay(|game| game.show(session, 0, lag));
        }
    }
}
