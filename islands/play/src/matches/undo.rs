//! Undo and redo. Each goes to a position where it is a person's turn.

use super::Match;
use crate::session::{Play, Session};

impl<P: Play> Match<P> {
    pub fn can_undo(&self) -> bool {
        // Only the first move can be the computer's with none of the player's before it.
        let fewest = 1 + usize::from(self.session.computer() == Some(rules::Side::One));
        self.is_ready() && self.session.record.events().len() >= fewest
    }

    pub fn can_redo(&self) -> bool {
        !self.session.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let mut session = Session::clone(&self.session);
        while let Some(event) = session.record.pop() {
            session.undone.push(event);
            if session.pause().is_none() {
                return self.commit(session);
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
            self.commit(session);
        }
    }
}
