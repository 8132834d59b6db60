//! How a game of Dice-A-Roo is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{EntryKind, Ledger};
use play::{Play, Session};
use rules::dice_a_roo::{DiceARoo, Event, Level};

/// The name of the high score among the records.
pub const BEST: &str = "pot";

pub struct DicePlay;

impl Play for DicePlay {
    type Game = DiceARoo;
    const STARTS_AT_ONCE: bool = true;

    fn counts(session: &Session<Self>) -> bool {
        session.record.events() != [Event::Quit]
    }

    fn has_stake(game: &DiceARoo) -> bool {
        game.pot() > 0 || game.level() != Level::Red
    }

    fn face(event: Event) -> Option<String> {
        // The jackpot stands where silver's `continue` would, so the two are counted as one face.
        let face = event.face()?.name();
        Some(if face == "jackpot" { "continue" } else { face }.to_owned())
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        if let Some(score @ 1..) = session.game().banked() {
            session.best(records, EntryKind::High, BEST, score, store);
        }
    }
}
