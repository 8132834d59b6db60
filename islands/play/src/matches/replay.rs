//! Stepping through a game without changing it.

use super::Match;
use crate::session::Play;
use rules::{Game, Next};
use std::rc::Rc;

impl<P: Play> Match<P> {
    /// The positions that were shown in play, as counts of events. Empty until the game is over.
    pub fn stops(&self) -> Vec<usize> {
        let (record, mut stops) = (&self.session.record, Vec::new());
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

    /// Shows the position after `count` events.
    pub fn seek(&mut self, count: usize) {
        let record = &self.session.record;
        self.cursor = Some(count).filter(|&count| count < record.events().len());
        self.shown = Rc::new(record.after(count));
        self.beat += 1;
    }
}
