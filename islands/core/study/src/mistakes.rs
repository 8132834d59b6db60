//! The player's own errors, which return as puzzles: after a day, and then less often for as long as they are got right.

use crate::{BoardGame, Start, Study};
use play::store::Store;
use play::store::ledger::{Entry, EntryKind};
use play::store::value::{END_OF_TIME, digest};
use rules::puzzle::MISTAKE;
use rules::{Cell, Event as _, Pairs};

const HOUR_MS: u64 = 3_600_000;
/// The days to wait after none, one and two right answers in a row. The third is the last.
const WAITS: [u64; 3] = [1, 3, 7];
/// Whoever comes back a little earlier in the day finds it due too.
const EARLY_HOURS: u64 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub id: String,
    /// The position, with the player to move.
    pub start: Start,
    pub played: Cell,
    /// Ten for each answer so far, plus the latest right ones in a row. It never falls, so of two copies the
    /// one with more practice is kept.
    progress: u32,
    due: u64,
}

fn owner(kind: BoardGame) -> String {
    [kind.slug(), "-mistakes"].concat()
}

impl Mistake {
    /// The position and the move, as the engine is asked about them.
    pub fn link(&self) -> Pairs {
        let mut link = self.start.pairs();
        link.push(MISTAKE, &self.played.text());
        link
    }

    fn read(kind: BoardGame, entry: &Entry) -> Option<Self> {
        let link = Pairs::parse(&entry.text).ok()?;
        let (start, played) = (Start::read(kind, &link).ok()?, Cell::parse(link.get(MISTAKE)?)?);
        start.board().play(played).ok()?;
        Some(Self {
            id: entry.name.clone(),
            start,
            played,
            progress: entry.number,
            due: entry.when,
        })
    }

    fn put(&self, store: &Store, progress: u32) {
        let wait =
            WAITS.get(progress as usize % 10).map(|days| (24 * days - EARLY_HOURS) * HOUR_MS);
        let due = wait.map_or(END_OF_TIME, |wait| (store.device().now() + wait).min(END_OF_TIME));
        let entry =
            Entry::now(EntryKind::High, &self.id, progress, &self.link().text(), store.device());
        store.update_records(&owner(self.start.kind()), &mut |ledger| {
            ledger.add(Entry { when: due, ..entry.clone() });
        });
    }

    /// Takes the first answer since it fell due. Any other is only practice.
    pub fn answer(&self, store: &Store, is_right: bool) {
        if let Some(known) = find(store, self.start.kind(), &self.id)
            && known.due <= store.device().now()
        {
            let run = if is_right { known.progress % 10 + 1 } else { 0 };
            known.put(store, (known.progress / 10 * 10).saturating_add(10 + run));
        }
    }
}

/// Notes some of a game's moves, by their places. One that is known already stays as it is.
pub fn note(store: &Store, study: &Study, places: &[usize]) {
    let mut board = study.start().board();
    for (place, played) in study.unbroken_moves().into_iter().enumerate() {
        if places.contains(&place)
            && let Ok(start) = study.start().set_up(&board.position())
        {
            let id = digest(&start.pairs().text(), 10);
            Mistake { id, start, played, progress: 0, due: 0 }.put(store, 0);
        }
        let _ = board.play(played);
    }
}

pub fn find(store: &Store, kind: BoardGame, id: &str) -> Option<Mistake> {
    Mistake::read(kind, store.records(&owner(kind)).get(EntryKind::High, id)?)
}

/// Those that are due now.
pub fn due(store: &Store, kind: BoardGame) -> Vec<Mistake> {
    let (records, now) = (store.records(&owner(kind)), store.device().now());
    let entries = records.of(EntryKind::High).filter(|entry| entry.when <= now);
    entries.filter_map(|entry| Mistake::read(kind, entry)).collect()
}
