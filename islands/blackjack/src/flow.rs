//! How a match of Blackjack is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{Kind, Ledger};
use play::{Play, Session};
use rules::blackjack::{Blackjack, Phase, Rules};
use rules::{Game, Pairs};

/// Noted once the player has gone on to the score page.
pub const LEFT: &str = "left";

pub struct BlackjackPlay;

impl Play for BlackjackPlay {
    type Game = Blackjack;
    const STARTS_AT_ONCE: bool = true;

    fn pause(_: &Session<Self>, game: &Blackjack) -> Option<u32> {
        (game.phase() == Phase::Dealer).then_some(750)
    }

    fn is_unfinished(session: &Session<Self>) -> bool {
        session.notes.get(LEFT).is_none()
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game();
        session.best(records, Kind::High, game.rules().name(), game.cash(), store);
        // The score page offers it even if the player starts another match first.
        store.set_pending(Blackjack::SLUG, Some(&score(session)));
    }
}

/// What the score page is told.
pub fn score(session: &Session<BlackjackPlay>) -> Pairs {
    let mut score = Pairs::default();
    score.push("board", Rules::name(session.game().rules()));
    score.push_number("score", session.game().cash());
    if !session.guest {
        score.push("match", &session.id());
    }
    score
}
