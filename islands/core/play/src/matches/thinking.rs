//! Asking the engine. There is one question at a time, and any change of position cancels it.

use super::Match;
use crate::host::Ticket;
use crate::session::{Answer, Play};
use crate::store::FITTING_LEVEL;
use rand::Rng;
use rules::{Ask, Game, Question};

#[derive(Clone, Copy)]
pub(super) struct Asked {
    ticket: Ticket,
    /// The computer asks for its own move, and not the player for help.
    for_computer: bool,
}

impl<P: Play> Match<P> {
    /// Asks for the player. [`Match::hear`] hands the answer back.
    pub fn ask(&mut self, ask: Ask) {
        // The computer's turn has the engine, and a game with a friend is played without it.
        if self.session.pause().is_none() && (self.session.friend().is_none() || self.is_over()) {
            self.put_question(ask, false);
        }
    }

    pub(super) fn put_question(&mut self, ask: Ask, for_computer: bool) {
        let (ticket, seed) = (self.ticket(), self.store.device().rng().next_u64());
        self.asked = Some(Asked { ticket, for_computer });
        let (game, link) = (P::Game::SLUG.to_owned(), self.session.position().text());
        let ask = match ask {
            Ask::Move { level: FITTING_LEVEL } => {
                Ask::Rated { rating: self.store.rating(&game).points }
            }
            _ => ask,
        };
        self.host.ask(ticket, Question { game, link, ask, seed });
    }

    /// Whether it still needs the answer to this question.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.asked.is_some_and(|asked| asked.ticket == ticket)
    }

    /// Takes the engine's answer. One that the player asked for is returned, and where it is about a choice
    /// it counts as help. One that the computer cannot use leaves the question open.
    pub fn hear(&mut self, ticket: Ticket, answer: Answer<P>) -> Option<Answer<P>> {
        if self.asked.filter(|asked| asked.ticket == ticket)?.for_computer {
            let step = P::decide(answer)?;
            self.asked = None;
            self.take(step);
            return None;
        }
        self.asked = None;
        if !self.is_over() && P::is_choice(self.session.game()) {
            self.note(&|session| session.assisted = true);
        }
        Some(answer)
    }

    /// Withdraws the player's question. The computer's own stands.
    pub fn withdraw(&mut self) {
        if self.asked.is_some_and(|asked| !asked.for_computer) {
            self.cancel_question();
        }
    }

    pub(super) fn cancel_question(&mut self) {
        if self.asked.take().is_some() {
            self.host.cancel_question();
        }
    }
}
