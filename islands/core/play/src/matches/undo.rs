//! Undo and redo. Each goes to a position where it is a person's turn. A game on the clock has neither.

use super::Match;
use super::keeping::Cause;
use crate::session::{Play, Session};

impl<P: Play> Match<P> {
    pub fn can_undo(&self) -> bool {
        let session = &self.session;
        let open = match (session.computer(), session.friend()) {
            (Some(computer), _) => session.has_moved(computer.other()),
            (_, Some(_)) => {
                session.progress() >= session.sent
                    && session.has_last_word()
                    && !session.is_in_reach()
            }
            _ => session.progress() > 0,
        };
        self.is_ready() && session.stop.is_none() && session.time_control().is_none() && open
    }

    pub fn can_redo(&self) -> bool {
        !self.session.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let (mut session, now) = (Session::clone(&self.session), self.store.device().now());
        while self.can_undo() && !session.record.events().is_empty() {
            session.trail.note_undo(&session.record.moves(), now);
            session.undone.extend(session.record.pop());
            if session.pause().is_none() {
                return self.commit(session, Cause::Player);
            }
            // The computer's move is taken back with the player's, which is a kind of help.
            session.assisted = true;
        }
    }

    pub fn redo(&mut self) {
        let mut session = Session::clone(&self.session);
        while let Some(event) = session.undone.pop()
            && session.record.push(event).is_ok()
            && session.pause().is_some()
        {}
        if self.can_redo() {
            self.commit(session, Cause::Player);
        }
    }
}
