//! How a match of Blackjack is conducted, and what is recorded.

use crate::shoe;
use play::store::ledger::{EntryKind, Ledger};
use play::store::{Score, Store};
use play::{Play, Session};
use rules::blackjack::{Blackjack, Phase};
use rules::{Game, Pairs, ReadError};

pub struct BlackjackPlay;

impl Play for BlackjackPlay {
    type Game = Blackjack;
    const STARTS_AT_ONCE: bool = true;

    fn pause(_: &Session<Self>, game: &Blackjack) -> Option<u32> {
        match game.phase() {
            Phase::Dealer => Some(750),
            _ => is_shuffling(game).then_some(1200),
        }
    }

    fn open(link: &Pairs, session: &mut Session<Self>, store: &Store) -> Result<(), ReadError> {
        shoe::open(link, session, store);
        Ok(())
    }

    fn has_stake(game: &Blackjack) -> bool {
        game.rules().shoe().is_none() || game.is_in_round()
    }

    fn counts(session: &Session<Self>) -> bool {
        session.game().rounds() > 0
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game();
        if Self::counts(session) {
            if game.cash() > 0 {
                session.best(records, EntryKind::High, game.rules().name(), game.cash(), store);
            }
            store.offer_score(Blackjack::SLUG, &score(session));
        }
    }
}

/// A shoe is shuffled in view, between its first bet and its first card.
pub fn is_shuffling(game: &Blackjack) -> bool {
    game.rules().shoe().is_some() && game.phase() == Phase::Dealing && game.is_fresh()
}

/// What the score page is told.
pub fn score(session: &Session<BlackjackPlay>) -> Score {
    let unplayed = !BlackjackPlay::counts(session);
    Score {
        board: session.game().rules().name().to_owned(),
        points: session.game().cash(),
        id: (!session.guest && !unplayed).then(|| session.origin().to_owned()),
        coached: session.assisted,
        unplayed,
    }
}
