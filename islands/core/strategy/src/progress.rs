//! What is kept of the player's practice. It is a ledger, so tabs and imports merge it.

use crate::{Cell, Situation, part};
use play::store::Store;
use play::store::ledger::{Entry, EntryKind, Ledger};
use rules::blackjack::Choice;

pub const OWNER: &str = "blackjack-trainer";
/// A missed cell is weak until it has been played right so many times running.
pub const TO_MEND: u32 = 3;
/// The topics of answers: the parts of the chart, insurance, and checks of the count.
pub const PLAYS: [&str; 4] = ["hard", "soft", "pairs", "insurance"];
pub const COUNT: &str = "count";
const CELL: &str = "cell-";
const RUN: &str = "run";
const ASKED: &str = "asked-";
const RIGHT: &str = "right-";

/// How the player has done in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub misses: u32,
    /// Right plays since the latest miss, up to [`TO_MEND`].
    pub mended: u32,
}

impl Accuracy {
    /// Every answer that changes a standing raises this number, so of two copies the higher has more behind it.
    fn number(self) -> u32 {
        self.misses.saturating_mul(10).saturating_add(self.mended)
    }

    fn of(entry: &Entry) -> Self {
        Self { misses: entry.number / 10, mended: entry.number % 10 }
    }

    /// How many right plays it still needs.
    pub fn owed(self) -> u32 {
        if self.misses == 0 { 0 } else { TO_MEND.saturating_sub(self.mended) }
    }
}

/// The cells that the player has missed and not yet mended, in the chart's order.
pub fn weak_cells(records: &Ledger) -> Vec<(Cell, Accuracy)> {
    let weak = records.of(EntryKind::High).filter(|entry| Accuracy::of(entry).owed() > 0);
    let weak: Vec<_> = weak.filter_map(|it| Some((it.name.strip_prefix(CELL)?, it))).collect();
    let standing = |cell: Cell| {
        let code = cell.code();
        Some((cell, Accuracy::of(weak.iter().find(|weak| weak.0 == code)?.1)))
    };
    Cell::all().filter_map(standing).collect()
}

/// How many answers on these topics were right, and how many were given.
pub fn answers(records: &Ledger, topics: &[&str]) -> (u32, u32) {
    let total = |counter: &str| {
        let each = topics.iter().map(|topic| records.total(&[counter, topic].concat()));
        each.fold(0, u32::saturating_add)
    };
    (total(RIGHT), total(ASKED))
}

/// The most right choices in a row.
pub fn best_run(records: &Ledger) -> u32 {
    records.get(EntryKind::High, RUN).map_or(0, |best| best.number)
}

/// Notes an answer in the trainer, and the run of right ones that it leaves.
pub fn note_answer(store: &Store, faced: Situation, chosen: Choice, run: u32) {
    store.update_records(OWNER, &mut |records| {
        count(records, store, part(faced.cell.row), chosen == faced.gains.best());
        mark(records, store, faced, chosen);
        raise(records, store, RUN, run);
    });
}

/// Notes a play at the table, where only the weak spots are kept.
pub fn note_play(store: &Store, faced: Situation, chosen: Choice) {
    store.update_records(OWNER, &mut |records| mark(records, store, faced, chosen));
}

/// A right choice mends its cell only if it is the cell's own play, which a longer hand may not be allowed.
fn mark(records: &mut Ledger, store: &Store, faced: Situation, chosen: Choice) {
    let name = [CELL, &faced.cell.code()].concat();
    let before = records.get(EntryKind::High, &name).map(Accuracy::of).unwrap_or_default();
    let mends = chosen == faced.cell.gains(faced.terms).best();
    let after = match chosen == faced.gains.best() {
        true => Accuracy { mended: before.mended + before.owed().min(mends.into()), ..before },
        false => Accuracy { misses: before.misses + 1, mended: 0 },
    };
    raise(records, store, &name, after.number());
}

fn raise(records: &mut Ledger, store: &Store, name: &str, number: u32) {
    if number > 0 {
        records.add(Entry::now(EntryKind::High, name, number, "", store.device()));
    }
}

/// Notes a check of the count.
pub fn note_check(store: &Store, is_right: bool) {
    store.update_records(OWNER, &mut |records| count(records, store, COUNT, is_right));
}

fn count(records: &mut Ledger, store: &Store, topic: &str, is_right: bool) {
    for counter in [ASKED, RIGHT].into_iter().take(1 + usize::from(is_right)) {
        records.bump(&[counter, topic].concat(), store.device());
    }
}
