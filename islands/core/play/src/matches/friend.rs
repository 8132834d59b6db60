//! A game with a friend: sending it, accepting it, giving one's name, and the rematch.

use super::keeping::Cause;
use super::{Arrival, Match};
use crate::device::fresh_id;
use crate::name::Name;
use crate::session::{Play, Session};
use crate::store::value::digest;
use crate::store::{FRIEND, Friendship, Offer};
use rules::{Game, Next};

/// The note of a game that was handed on before its maker had moved, who would else look like the one invited.
const INVITER: &str = "inviter";

impl<P: Play> Session<P> {
    /// The id of the next game between the same two, which each can work out alone.
    pub(super) fn rematch_id(&self, is_swapped: bool) -> String {
        digest(&[&*self.result_id(), if is_swapped { "~" } else { "" }].concat(), 12)
    }
}

impl<P: Play> Match<P> {
    /// Notes that the game has been handed on as it stands, after which no move in it can be taken back.
    pub fn mark_sent(&mut self) {
        let (session, now) = (self.whole(), self.store.device().now());
        if session.friend().is_some() && session.sent <= session.progress() {
            self.amend(&|session| {
                if session.must_send() {
                    session.clocks = session.clocks.map(|clocks| clocks.running_from(now));
                } else if session.is_uninvited() {
                    session.notes.set_in_order(INVITER, "1");
                }
                // No undo from before now may take it back, on any device.
                session.trail.note_move(now);
                session.note_sent();
                session.undone.clear();
            });
        }
    }

    /// The first thing that an invited player does makes the game theirs. Anyone else who accepts gets another.
    pub(super) fn accept_invitation(&self, session: &mut Session<P>) {
        let before = self.whole();
        if let Some(seat) = before.seat()
            && before.id == session.id
            && before.game().next() == Next::Turn(seat)
            && before.sent > 0
            && before.notes.get(INVITER).is_none()
            && session.friendship.pair.is_empty()
        {
            session.friendship.pair = [seat.digit(), &fresh_id(self.store.device())[..7]].concat();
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
            self.amend(&|session| {
                session.names[seat.index()] = Some(name.clone());
                if session.friendship.has_joined(seat) {
                    session.friendship.say(seat, Offer::None, 0);
                }
            });
        }
        free
    }

    /// After [`Arrival::Reseated`], for a player who opened their own link.
    pub fn take_other_seat(&mut self) {
        if let Some(seat) = self.session.seat() {
            self.store.amend(P::Game::SLUG, &self.session.id, &|saved| saved.friend = Some(seat));
            let mut session = Session::clone(self.whole());
            session.options.set(FRIEND, seat.digit());
            self.arrival = Arrival::Plain;
            self.begin(session);
        }
    }

    /// After a finished game, `next` is a rematch with the same friend. Otherwise it is a new invitation.
    pub(super) fn again_with_friend(&mut self, mut next: Session<P>) {
        let Friendship { secret, pair, .. } = self.session.friendship.clone();
        let is_rematch = self.is_over() && !pair.is_empty();
        if is_rematch {
            self.line.see_off(&self.session);
            let proposed = [false, true].into_iter().find_map(|is_swapped| {
                let stored = self.store.game(P::Game::SLUG, &self.session.rematch_id(is_swapped));
                stored.ok()?.filter(|saved| saved.outcome.is_none())
            });
            self.line.other_game = proposed.or(self.line.other_game.take());
            if self.rematch_waits() {
                return self.open_other_game();
            }
            next.id = self.session.rematch_id(next.seat() != self.session.seat());
            next.friendship = Friendship { secret, pair, ..Friendship::default() };
        }
        self.join(&mut next);
        self.commit(next, if is_rematch { Cause::Player } else { Cause::Itself });
    }
}
