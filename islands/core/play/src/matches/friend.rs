//! A game by link: sending, resigning and giving one's name.

use super::Match;
use super::keeping::Cause;
use crate::name::Name;
use crate::session::{Play, Session};

impl<P: Play> Match<P> {
    /// Notes that the game has been handed on as it stands, after which no move in it can be taken back.
    pub fn send(&mut self) {
        let (session, now) = (&self.session, self.store.device().now());
        if session.friend().is_some() && session.sent <= session.progress() {
            self.amend(&|session| {
                // No undo from before now may take it back, on any device.
                session.trail.note_move(now);
                session.note_sent();
                session.undone.clear();
            });
        }
    }

    pub fn can_resign(&self) -> bool {
        self.is_ready() && !self.is_over() && self.session.friend().is_some()
    }

    pub fn resign(&mut self) {
        if self.can_resign() {
            let resigned = self.session.seat();
            let session = Session { resigned, undone: Vec::new(), ..Session::clone(&self.session) };
            self.commit(session, Cause::Player);
        }
    }

    /// Names the seat that is played here. Says whether the name differs from the friend's, as it must.
    pub fn give_name(&mut self, name: &Name) -> bool {
        let (device, Some(seat)) = (self.store.device(), self.session.seat()) else {
            return false;
        };
        let other = Name::new(&self.session.person(seat.other(), device), device);
        let free = other.is_ok_and(|other| !other.is_same(name, device));
        if free {
            self.amend(&|session| session.names[seat.index()] = Some(name.clone()));
        }
        free
    }
}
