//! What the player has solved of one game's puzzles. `docs/formats.md` names the ledger's entries, which
//! home's script reads too.

use super::attempt::{Attempt, Stage};
use super::task::Task;
use play::store::Store;
use play::store::ledger::{Entry, Kind, Ledger};
use rules::whole;

/// Each is followed by a puzzle's number, and holds the tries that it took.
const SOLVED: &str = "puzzle-";
/// Each is followed by a date, for a day's puzzle that was solved on another.
const LATE: &str = "day-";
/// Each is followed by a task's name, and outlasts the sitting.
const MISSED: &str = "missed-";
const HELPED: &str = "helped-";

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
        self.0.of(Kind::Low).filter_map(|entry| {
            let number = whole(entry.name.strip_prefix(SOLVED)?)?;
            Some((number, entry.number == 1 && entry.text.is_empty()))
        })
    }

    pub fn has_solved(&self, task: &Task) -> bool {
        let has = |kind, start: &str| self.0.get(kind, &[start, &task.name()].concat()).is_some();
        if task.date.is_some() {
            has(Kind::Day, "") || has(Kind::Low, LATE)
        } else {
            has(Kind::Low, SOLVED)
        }
    }

    /// The first number after this one that is not solved, going round to 1 after `count`.
    pub fn next_after(&self, number: u32, count: u32) -> u32 {
        let solved: Vec<u32> = self.solved().map(|solved| solved.0).collect();
        let mut round = (number..number + count).map(|before| before % count + 1);
        round.find(|next| !solved.contains(next)).unwrap_or(number % count.max(1) + 1)
    }

    /// The run of days that is going on, and the longest.
    pub fn streaks(&self, today: u32) -> (u32, u32) {
        self.0.streaks(today)
    }

    /// A fresh sitting, which has the misses and the help of earlier ones.
    pub(super) fn attempt(&self, task: Task) -> Attempt {
        let noted = |start: &str| {
            let entry = self.0.get(Kind::High, &[start, &task.name()].concat());
            entry.filter(|_| !self.has_solved(&task)).map_or(0, |entry| entry.number)
        };
        let (misses, helped) = (noted(MISSED), noted(HELPED) > 0);
        let mut attempt = Attempt::new(task);
        (attempt.misses, attempt.helped) = (misses, helped);
        attempt
    }

    /// Enters how an attempt stands. Only a puzzle's first solving counts.
    pub(super) fn enter(store: &Store, attempt: &Attempt) {
        let Attempt { task, misses, helped, on_time, .. } = attempt;
        let entry = |kind, start: &str, name: &str, number, text| {
            Entry::now(kind, &[start, name].concat(), number, text, store.device())
        };
        let (name, tries, note) = (task.name(), misses + 1, if *helped { "helped" } else { "" });
        let mut entries = vec![
            entry(Kind::High, MISSED, &name, *misses, ""),
            entry(Kind::High, HELPED, &name, (*helped).into(), ""),
        ];
        entries.retain(|entry| entry.number > 0);
        if attempt.stage() == Stage::Solved {
            let (kind, start) = if *on_time { (Kind::Day, "") } else { (Kind::Low, LATE) };
            entries = vec![entry(Kind::Low, SOLVED, &task.number.to_string(), tries, note)];
            entries.extend(task.date.as_ref().map(|date| entry(kind, start, date, tries, note)));
        }
        if entries.is_empty() {
            return;
        }
        store.update_records(&Self::owner(task.kind.slug()), &mut |ledger| {
            for entry in &entries {
                if entry.kind == Kind::High || ledger.get(entry.kind, &entry.name).is_none() {
                    ledger.add(entry.clone());
                }
            }
        });
    }
}
