//! How a game of Gomoku is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{EntryKind, Ledger};
use play::{Play, Session, Sides, Step};
use rules::gomoku::{Contest, Move, Rule};
use rules::{BoardAnswer, Game};

pub struct GomokuPlay;

impl Play for GomokuPlay {
    type Game = Contest;
    const SIDES: Sides = Sides::Seated;

    fn decide(answer: BoardAnswer) -> Option<Step<Self>> {
        Some(Step::Play(match answer {
            BoardAnswer::Pick(pick) => Move::Pick(pick),
            answer => Move::Stone(answer.cell()?),
        }))
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game().board();
        // In Swap2 the winner may have been handed their first stones.
        if !game.winning().is_empty() && !session.game().picks_colours() {
            let what = if game.rule() == Rule::Freestyle { "moves" } else { game.rule().name() };
            let name = format!("{what}-{}-{}", game.size(), game.run());
            session.best(records, EntryKind::Low, &name, game.played().div_ceil(2) as u32, store);
        }
    }
}
