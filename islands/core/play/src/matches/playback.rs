//! Showing a friend's turn one event at a time. It arrives whole, and is saved whole before any of it is shown.

use super::Match;
use crate::session::{Play, Session};
use rules::{Game, Next};

impl<P: Play> Match<P> {
    /// The game as it is saved, which may be ahead of the one on show.
    pub(super) fn whole(&self) -> &Session<P> {
        self.ahead.as_ref().unwrap_or(&self.session)
    }

    pub fn is_playing_back(&self) -> bool {
        self.ahead.is_some()
    }

    /// Plays on to a session that continues the one on show, and says whether it is such a one.
    pub(super) fn play_on_to(&mut self, session: &Session<P>) -> bool {
        let (shown, events) = (self.session.record.events(), session.record.events());
        let continues = events.len() > shown.len() && events.starts_with(shown);
        let plays = continues && self.session.waits_for_friend() && P::playback(session).is_some();
        if plays && self.ahead.replace(session.clone()).is_none() {
            self.play_back_next();
        }
        plays
    }

    /// Plays the friend's turn back from its start, if the game ends with one.
    pub(super) fn play_back_last_turn(&mut self) {
        let Some(friend) = self.session.friend().filter(|_| P::playback(&self.session).is_some())
        else {
            return;
        };
        let is_theirs =
            |&count: &usize| self.session.record.after(count).next() == Next::Turn(friend);
        let turn = (0..self.session.record.events().len()).rev().take_while(is_theirs);
        if let Some(start) = turn.last() {
            self.show_first(Session::clone(&self.session), start + 1);
        }
    }

    pub(super) fn play_back_next(&mut self) {
        if let Some(whole) = self.ahead.take() {
            self.show_first(whole, self.session.record.events().len() + 1);
        }
    }

    fn show_first(&mut self, whole: Session<P>, count: usize) {
        self.played += 1;
        if count >= whole.record.events().len() {
            return self.show(whole, self.beat + 1, 0);
        }
        let mut shown = Session { stop: None, ..whole.clone() };
        while shown.record.events().len() > count {
            shown.record.pop();
        }
        self.show(shown, self.beat + 1, 0);
        self.host.set_timer(self.position, P::playback(&whole).unwrap_or(0));
        self.ahead = Some(whole);
    }
}
