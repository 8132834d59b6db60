//! Stepping through a game without changing it.

use super::Match;
use crate::session::{Play, Sides};
use rules::{Game, Next};
use std::rc::Rc;

impl<P: Play> Match<P> {
    /// The positions that were shown in play, as counts of events. Only a board game has any
    /// before it is over.
    pub fn stops(&self) -> Vec<usize> {
        let (record, mut stops) = (&self.session.record, Vec::new());
        if P::SIDES == Sides::Seated {
            return (0..=record.events().len()).collect();
        }
        if !self.is_over() {
            return stops;
        }
        let mut game = P::Game::new(record.settings());
        for (count, &event) in record.events().iter().enumerate() {
            if game.next() != Next::Chance || P::pause(&self.session, &game).is_some() {
                stops.push(count);
            }
            // Each was accepted when it was played.
            let _ = game.apply(event);
        }
        stops.push(record.events().len());
        stops
    }

    /// How many events are shown, where that is not all of them.
    pub fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    /// An earlier position is on show, in a game that is still going on.
    pub fn is_looking_back(&self) -> bool {
        self.cursor.is_some() && !self.is_over()
    }

    /// Shows the position after `count` events. A hint that is on its way is about another, and is dropped.
    pub fn seek(&mut self, count: usize) {
        if !self.is_over() {
            self.withdraw();
        }
        self.look_at(count);
        self.beat += 1;
    }

    fn look_at(&mut self, count: usize) {
        let record = &self.session.record;
        self.cursor = Some(count).filter(|&count| count < record.events().len());
        self.shown = Rc::new(record.after(count));
    }

    /// Makes a change that the player did not ask for. An earlier position stays on show, if the game
    /// still passes through it.
    pub(super) fn behind_the_replay(&mut self, change: impl FnOnce(&mut Self)) {
        let (cursor, before) = (self.cursor, Rc::clone(&self.session));
        change(self);
        if let Some(count) = cursor
            && self.session.record.events().starts_with(&before.record.events()[..count])
        {
            self.look_at(count);
        }
    }
}
