//! How a game of Othello is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{Kind, Ledger};
use play::{Play, Session, Sides, Step};
use rules::othello::Othello;
use rules::{BoardAnswer, Side};

pub struct OthelloPlay;

/// The two counts, the larger first.
pub fn counts(game: &Othello) -> [u32; 2] {
    let [one, two] = Side::BOTH.map(|side| game.count(side));
    [one.max(two), one.min(two)]
}

impl Play for OthelloPlay {
    type Game = Othello;
    const SIDES: Sides = Sides::Seated;

    fn pause(session: &Session<Self>, game: &Othello) -> Option<u32> {
        // A pass needs time to be read before the computer plays on.
        session.computer_pause(game).map(|ms| if game.passed().is_some() { 3 * ms } else { ms })
    }

    fn decide(answer: BoardAnswer) -> Option<Step<Self>> {
        answer.cell().map(Step::Play)
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let (size, [more, fewer]) = (u32::from(session.game().size()), counts(session.game()));
        if more > fewer {
            session.best(records, Kind::High, &format!("discs-{size}"), more, store);
        }
    }
}
