//! What the player has solved of one game's puzzles. `docs/formats.md` names the ledger's entries, which
//! home's script reads too.

use super::attempt::{Attempt, Stage};
use super::task::Task;
use play::store::Store;
use play::store::ledger::{Entry, EntryKind, Ledger};
use rules::parse_digits;

/// Each is followed by a puzzle's number, and holds the tries that it took.
const SOLVED: &str = "puzzle-";
/// Each is followed by a date, for a day's puzzle that was solved on another.
const LATE: &str = "day-";
/// Each is followed by a task's name, and outlasts the sitting.
const MISSED: &str = "missed-";
const HELPED: &str = "helped-";
/// Each is followed by a date, for a day's puzzle that was begun on that day.
const BEGUN: &str = "begun-";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Ledger);

impl Progress {
    /// Whose records they are. The game's own are read at every table, and so are kept small.
    pub fn owner(game: &str) -> String {
        [game, "-puzzle"].concat()
    }

    pub fn read(store: &Store, game: &str) -> Self {
        Self(store.records(&Self::owner(game)))
    }

    /// The numbers of the puzzles that are solved, each with whether that was at once and unaided.
    pub fn solved(&self) -> impl Iterator<Item = (u32, bool)> {
        self.0.of(EntryKind::Low).filter_map(|entry| {
            let number = parse_digits(entry.name.strip_prefix(SOLVED)?)?;
            Some((number, entry.number == 1 && entry.text.is_empty()))
        })
    }

    pub fn has_solved(&self, task: &Task) -> bool {
        let has = |kind, start: &str| self.0.get(kind, &[start, &task.name()].concat()).is_some();
        if task.date.is_some() {
            has(EntryKind::Day, "") || has(EntryKind::Low, LATE)
        } else {
            has(EntryKind::Low, SOLVED)
        }
    }

    /// The first number after this one that is not solved, going round to 1 after `count`.
    pub fn next_after(&self, number: u32, count: u32) -> u32 {
        let solved: Vec<u32> = self.solved().map(|solved| solved.0).collect();
        let mut round = (number..number + count).map(|before| before % count + 1);
        round.find(|next| !solved.contains(next)).unwrap_or(number % count.max(1) + 1)
    }

    /// A fresh sitting, which has the misses and the help of earlier ones.
    pub(super) fn attempt(&self, task: Task, today: &str) -> Attempt {
        let mut attempt = Attempt::new(task);
        let task = &attempt.task;
        attempt.on_time = task.date.as_deref() == Some(today) || noted(&self.0, BEGUN, task) > 0;
        if !self.has_solved(task) {
            attempt.misses = noted(&self.0, MISSED, task);
            attempt.helped = noted(&self.0, HELPED, task) > 0;
        }
        attempt
    }

    /// Enters how an attempt stands. Only a puzzle's first solving counts.
    pub(super) fn enter(store: &Store, attempt: &Attempt) {
        let Attempt { task, misses, helped, on_time, .. } = attempt;
        let is_solved = attempt.stage() == Stage::Solved;
        if !is_solved && !helped && !on_time && *misses == 0 {
            return;
        }
        store.update_records(&Self::owner(task.kind.slug()), &mut |ledger| {
            let name = |start: &str| [start, &task.name()].concat();
            let entry = |kind, name: &str, number, text: &str| {
                Entry::now(kind, name, number, text, store.device())
            };
            // Another tab may have had misses and help of its own.
            let misses = noted(ledger, MISSED, task).max(*misses);
            let helped = noted(ledger, HELPED, task).max((*helped).into());
            if !is_solved {
                let notes = [(MISSED, misses), (HELPED, helped), (BEGUN, (*on_time).into())];
                for (start, number) in notes.into_iter().filter(|note| note.1 > 0) {
                    ledger.add(entry(EntryKind::High, &name(start), number, ""));
                }
                return;
            }
            // A day's puzzle can be solved ahead of its day, and again on it.
            let (tries, note) = match ledger.get(EntryKind::Low, &name(LATE)) {
                Some(early) => (early.number, early.text.clone()),
                None => (misses + 1, if helped > 0 { "helped" } else { "" }.to_owned()),
            };
            let day =
                if *on_time { (EntryKind::Day, name("")) } else { (EntryKind::Low, name(LATE)) };
            let numbered = (EntryKind::Low, [SOLVED, &task.number.to_string()].concat());
            for (kind, name) in [numbered].into_iter().chain(task.date.as_ref().map(|_| day)) {
                if ledger.get(kind, &name).is_none() {
                    ledger.add(entry(kind, &name, tries, &note));
                }
            }
        });
    }
}

fn noted(ledger: &Ledger, start: &str, task: &Task) -> u32 {
    ledger.get(EntryKind::High, &[start, &task.name()].concat()).map_or(0, |entry| entry.number)
}
