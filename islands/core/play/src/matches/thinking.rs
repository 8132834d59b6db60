//! Asking the engine. There is one question at a time, and any change of position cancels it.

use super::Match;
use crate::host::{PATIENCE_MS, Ticket};
use crate::session::{Answer, Play};
use rand::Rng;
use rules::{Ask, Game, Question};

#[derive(Clone, Copy)]
pub(super) struct Asked {
    ask: Ask,
    ticket: Ticket,
    /// The computer asks for its own move, and not the player for help.
    for_computer: bool,
    failed: bool,
    since: u64,
}

impl<P: Play> Match<P> {
    /// Asks for the player. [`Match::hear`] hands the answer back.
    pub fn ask(&mut self, ask: Ask) {
        // The computer's turn has the timer and the engine.
        if self.session.pause().is_none() {
            self.put_question(ask, false);
        }
    }

    pub(super) fn put_question(&mut self, ask: Ask, for_computer: bool) {
        let (ticket, seed) = (self.ticket(), self.store.device().rng().next_u64());
        self.asked = Some(Asked {
            ask,
            ticket,
            for_computer,
            failed: false,
            since: self.store.device().now(),
        });
        self.host.set_timer(ticket, PATIENCE_MS);
        let (game, link) = (P::Game::SLUG.to_owned(), self.session.position().text());
        self.host.ask(ticket, &Question { game, link, ask, seed });
    }

    /// Takes the engine's answer, or `None` if it failed. An answer that the player asked for is
    /// returned, and where it is about a choice it counts as help.
    pub fn hear(&mut self, ticket: Ticket, answer: Option<Answer<P>>) -> Option<Answer<P>> {
        let asked = self.asked.filter(|asked| asked.ticket == ticket)?;
        self.asked = answer.is_none().then_some(Asked { failed: true, ..asked });
        if asked.for_computer {
            let step = P::decide(answer?);
            self.asked = step.is_none().then_some(Asked { failed: true, ..asked });
            self.take(step?);
            return None;
        }
        if answer.is_some() && !self.is_over() && P::is_choice(self.session.game()) {
            self.note(&|session| session.assisted = true);
        }
        answer
    }

    /// Gives up on a question that has had its time. The clock says so, as a timer may ring early.
    pub(super) fn check_patience(&mut self, ticket: Ticket) {
        let Some(asked) = self.asked.filter(|asked| asked.ticket == ticket && !asked.failed) else {
            return;
        };
        let waited = self.store.device().now().saturating_sub(asked.since);
        match u64::from(PATIENCE_MS).saturating_sub(waited) {
            0 => {
                self.host.hush();
                self.asked = Some(Asked { failed: true, ..asked });
            }
            left => self.host.set_timer(ticket, left as u32),
        }
    }

    /// Withdraws the player's question. The computer's own stands.
    pub fn withdraw(&mut self) {
        if self.asked.is_some_and(|asked| !asked.for_computer) {
            self.hush();
        }
    }

    pub(super) fn hush(&mut self) {
        if self.asked.take().is_some() {
            self.host.hush();
        }
    }

    /// Asks again what the engine failed to answer.
    pub fn retry(&mut self) {
        if let Some(Asked { ask, for_computer, failed: true, .. }) = self.asked {
            self.put_question(ask, for_computer);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.asked.is_some_and(|asked| !asked.failed)
    }

    pub fn has_engine_failed(&self) -> bool {
        self.asked.is_some_and(|asked| asked.failed)
    }
}
