//! A random player for each game.

use crate::sample::{Seeded, pick};
use rules::blackjack::{self, Blackjack, Phase};
use rules::dice_a_roo::{self, DiceARoo};
use rules::mastermind::{self, Mastermind};
use rules::{Cell, Game, Next, Record, below, gomoku::Gomoku, othello::Othello, pig};

pub trait Player: Game {
    /// A legal event on a side's turn.
    fn choose(&self, rng: &mut Seeded) -> Self::Event;

    fn any_event(&self, rng: &mut Seeded) -> Option<Self::Event> {
        match self.next() {
            Next::Over(_) => None,
            Next::Chance => Some(self.draw(rng).expect("chance has an outcome")),
            Next::Turn(_) => Some(self.choose(rng)),
        }
    }
}

/// Plays a game to its end, and shows `watch` the record after each event.
pub fn play<G: Player>(
    settings: G::Settings,
    rng: &mut Seeded,
    mut watch: impl FnMut(&Record<G>),
) -> Record<G> {
    let mut record = Record::<G>::new(settings);
    while let Some(event) = record.game().any_event(rng) {
        assert_eq!(record.push(event), Ok(()), "after {}", record.moves());
        assert!(record.events().len() < 10_000, "the game does not end");
        watch(&record);
    }
    record
}

impl Player for Othello {
    fn choose(&self, rng: &mut Seeded) -> Cell {
        pick(rng, &self.legal().cells().collect::<Vec<_>>())
    }
}

impl Player for Gomoku {
    fn choose(&self, rng: &mut Seeded) -> Cell {
        let open = Cell::all(self.size()).filter(|&cell| self.allows(cell));
        pick(rng, &open.collect::<Vec<_>>())
    }
}

impl Player for Mastermind {
    fn choose(&self, rng: &mut Seeded) -> mastermind::Event {
        mastermind::Event::Guess(self.settings().any_code(rng).unwrap())
    }
}

impl Player for pig::Pig {
    fn choose(&self, rng: &mut Seeded) -> pig::Event {
        if below(rng, 4) == 0 { pig::Event::Hold } else { self.draw(rng).unwrap() }
    }
}

impl Player for DiceARoo {
    fn choose(&self, rng: &mut Seeded) -> dice_a_roo::Event {
        if below(rng, 30) == 0 { dice_a_roo::Event::Quit } else { self.draw(rng).unwrap() }
    }
}

impl Player for Blackjack {
    fn choose(&self, rng: &mut Seeded) -> blackjack::Event {
        use blackjack::Event::{Bet, CashOut, Double, Hit, Split, Stand};
        match (self.phase(), below(rng, 40)) {
            (Phase::Betting, 0) => CashOut,
            (Phase::Betting, 1) => Bet(self.cash()),
            (Phase::Betting, _) => Bet(1 + below(rng, self.cash().div_ceil(5))),
            _ => {
                let choices = [Hit, Hit, Stand, Stand, Double, Split, Split].into_iter();
                pick(rng, &choices.filter(|&event| self.allows(event)).collect::<Vec<_>>())
            }
        }
    }
}
