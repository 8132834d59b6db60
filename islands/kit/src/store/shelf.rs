//! Where ledgers are kept.

use super::ledger::Ledger;
use super::storage;

/// Where a game keeps a ledger. Finished games are large and seldom read, so they have their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Records,
    History,
}

impl Shelf {
    pub fn key(self, game: &str) -> String {
        storage::key(game, ["records", "history"][self as usize])
    }

    pub fn read(self, game: &str) -> Ledger {
        storage::load(&self.key(game), Ledger::parse).ok().flatten().unwrap_or_default()
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays.
    pub fn update(self, game: &str, change: &mut dyn FnMut(&mut Ledger)) {
        let mut ledger = self.read(game);
        change(&mut ledger);
        storage::set(&self.key(game), &ledger.text());
    }
}
