//! How a game of Gomoku is conducted, and what is recorded.

use play::store::Store;
use play::store::ledger::{Kind, Ledger};
use play::{Play, Session, Sides, Step};
use rules::BoardAnswer;
use rules::gomoku::Gomoku;

pub struct GomokuPlay;

impl Play for GomokuPlay {
    type Game = Gomoku;
    const SIDES: Sides = Sides::Seated;

    fn decide(answer: BoardAnswer) -> Option<Step<Self>> {
        answer.cell().map(Step::Play)
    }

    fn enter(session: &Session<Self>, records: &mut Ledger, store: &Store) {
        let game = session.game();
        if !game.winning().is_empty() {
            let name = format!("moves-{}-{}", game.size(), game.run());
            session.best(records, Kind::Low, &name, game.played().div_ceil(2) as u32, store);
        }
    }
}
