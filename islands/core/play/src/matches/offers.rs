//! Offering a friend a draw, and asking to take a move back.

use super::Match;
use super::keeping::Cause;
use crate::session::{Play, Session, Sides};
use crate::store::{Offer, Stop};
use rules::{Game, Next, Side};

impl<P: Play> Session<P> {
    /// What a side has offered and the other may still accept. A draw is on offer until the other side moves, and a
    /// take-back until either does.
    pub fn offer_of(&self, side: Side) -> Offer {
        let [own, other] = [side, side.other()].map(|side| self.friendship.stances[side.index()]);
        let (at, played) = (own.at as usize, self.record.events().len());
        let stands = match own.offer {
            Offer::None => false,
            Offer::Draw => {
                at <= played && self.last_move_of(side.other()).is_none_or(|last| last < at)
            }
            Offer::TakeBack => at == played && self.last_move_of(side).is_some(),
        };
        let is_open = stands && other.answered < own.serial && self.outcome().is_none();
        if is_open { own.offer } else { Offer::None }
    }

    /// Whether the friend has turned down the player's offer, with no move since.
    pub fn is_declined(&self) -> bool {
        self.seat().is_some_and(|seat| {
            let [own, theirs] =
                [seat, seat.other()].map(|side| self.friendship.stances[side.index()]);
            let is_fresh =
                own.at as usize == self.record.events().len() && self.outcome().is_none();
            own.offer != Offer::None
                && theirs.answered >= own.serial
                && is_fresh
                && (theirs.offer, theirs.at) == (Offer::None, own.at)
        })
    }

    /// How many events came before a side's latest.
    fn last_move_of(&self, side: Side) -> Option<usize> {
        (0..self.record.events().len())
            .rfind(|&count| self.record.after(count).next() == Next::Turn(side))
    }

    fn answer_friend(&mut self, seat: Side) {
        self.friendship.say(seat, Offer::None, self.record.events().len());
        self.friendship.stances[seat.index()].answered =
            self.friendship.stances[seat.other().index()].serial;
    }
}

impl<P: Play> Match<P> {
    pub fn can_offer(&self, offer: Offer) -> bool {
        let session = &self.session;
        let is_new = |seat| {
            session.offer_of(seat) != offer && (offer == Offer::Draw || session.has_moved(seat))
        };
        P::SIDES == Sides::Seated
            && self.is_live()
            && !session.friendship.pair.is_empty()
            && !self.is_over()
            && session.seat().is_some_and(is_new)
    }

    pub fn offer(&mut self, offer: Offer) {
        if let Some(seat) = self.session.seat().filter(|_| self.can_offer(offer)) {
            self.amend(&|session| {
                session.friendship.say(seat, offer, session.record.events().len())
            });
        }
    }

    /// What the friend has offered.
    pub fn offered(&self) -> Offer {
        let friend = self.session.friend().filter(|_| P::SIDES == Sides::Seated);
        friend.map_or(Offer::None, |friend| self.session.offer_of(friend))
    }

    pub fn decline(&mut self) {
        if let Some(seat) = self.session.seat().filter(|_| self.offered() != Offer::None) {
            self.amend(&|session| session.answer_friend(seat));
        }
    }

    pub fn accept(&mut self) {
        match (self.offered(), self.session.seat()) {
            (Offer::Draw, _) => self.stop(Stop::Agreed, Cause::Player),
            (Offer::TakeBack, Some(seat)) => self.take_back(seat),
            _ => {}
        }
    }

    /// Goes back to before the friend's latest move.
    fn take_back(&mut self, seat: Side) {
        let mut session = Session::clone(&self.session);
        let kept = session.last_move_of(seat.other()).unwrap_or(0);
        session.settle_clocks(self.store.device().now());
        while session.record.events().len() > kept {
            session.record.pop();
            session.withdraw_increment();
        }
        session.answer_friend(seat);
        session.friendship.takebacks = session.friendship.takebacks.saturating_add(1);
        session.sent = session.progress();
        self.commit(session, Cause::Player);
    }
}
