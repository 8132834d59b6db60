//! A player at the trainer, on a device in memory.

use play::memory::Memory;
use play::store::Store;
use rules::blackjack::Choice;
use std::rc::Rc;
use strategy::Cell;
use trainer::model::drill::Drill;
use trainer::model::{Stage, Trainer};

pub struct Sitting {
    pub trainer: Trainer,
    pub store: Store,
}

impl Sitting {
    pub fn new(seed: u64, drill: Drill) -> Self {
        Self::on(&Memory::new(seed), drill)
    }

    /// One more tab of a device.
    pub fn on(device: &Rc<Memory>, drill: Drill) -> Self {
        let (mut trainer, store) = (Trainer::default(), device.store());
        trainer.drill = drill;
        trainer.refresh(&store);
        trainer.deal(&store);
        Self { trainer, store }
    }

    pub fn cell(&self) -> Cell {
        self.trainer.faced().unwrap().cell
    }

    pub fn best(&self) -> Choice {
        self.trainer.faced().unwrap().gains.best()
    }

    pub fn choose(&mut self, choice: Choice) {
        self.trainer.choose(choice, &self.store);
    }

    /// Plays the hand wrong, and gives its cell.
    pub fn miss(&mut self) -> Cell {
        self.choose(match self.best() {
            Choice::Hit => Choice::Stand,
            Choice::Decline => Choice::Insure,
            _ => Choice::Hit,
        });
        self.cell()
    }

    /// Plays the hand right, to its end.
    pub fn finish(&mut self) {
        while self.trainer.stage == Stage::Choosing {
            self.choose(self.best());
        }
    }

    pub fn go_on(&mut self) {
        self.trainer.go_on(&self.store);
    }

    /// Plays so many hands right, and gives the cell that each began in.
    pub fn play(&mut self, hands: usize) -> Vec<Cell> {
        let one = |_| {
            self.go_on();
            let cell = self.cell();
            self.finish();
            cell
        };
        (0..hands).map(one).collect()
    }
}
