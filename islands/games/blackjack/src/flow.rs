//! How a match of Blackjack is conducted, and what is recorded.

use play::store::ledger::{EntryKind, Ledger};
use play::store::{Score, Store};
use play::{Play, Session};
use rules::Game;
use rules::blackjack::{Blackjack, Phase};

pub struct BlackjackPlay;

impl Play for BlackjackPlay {
    type Game = Blackjack;
    const STARTS_AT_ONCE: bool = true;

    fn pause(_: &Session<Self>, game: &Blackjack) -> Option<u32> {
        (game.phase() == Phase::Dealer).then_some(750)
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
