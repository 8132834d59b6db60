//! What the player has solved of one game's puzzles. `docs/formats.md` names the ledger's entries, which
//! home's script reads too.

use super::attempt::{Attempt, Stage};
use super::task::{Pack, Task, rating};
use play::store::Store;
use play::store::ledger::{Entry, EntryKind, Ledger};
use rules::parse_digits;
use rules::puzzle::Theme;
use rules::rating::{PUZZLES, Rating};

/// Each is followed by a puzzle's number, and holds the tries that it took.
const SOLVED: &str = "puzzle-";
/// Each is followed by a date, for a day's puzzle that was solved on another.
const LATE: &str = "day-";
/// Each is followed by a task's name, and outlasts the sitting.
const MISSED: &str = "missed-";
const HELPED: &str = "helped-";
/// Each is followed by a date, for a day's puzzle that was begun on that day.
const BEGUN: &str = "begun-";
/// The next puzzle is this much easier than an even contest, so that about two in three are solved.
const EASIER: u32 = 100;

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

    /// It rises and falls with first tries.
    pub fn rating(&self) -> Rating {
        self.0.rating(PUZZLES)
    }

    /// Whether a puzzle is the last that moved the rating.
    pub fn is_last_rated(&self, task: &Task) -> bool {
        self.0.rated().last().is_some_and(|last| last.name == task.number.to_string())
    }

    /// The tries that a solved puzzle first took, and whether there was help.
    pub fn first_solving(&self, task: &Task) -> Option<(u32, bool)> {
        let entry = self.0.get(EntryKind::Low, &[SOLVED, &task.number.to_string()].concat());
        let on_its_day = task.date.as_ref().and_then(|date| self.0.get(EntryKind::Day, date));
        on_its_day.or(entry).map(|entry| (entry.number, !entry.text.is_empty()))
    }

    /// The puzzle that fits the rating best: of those never tried, and then of those unsolved.
    pub fn next(&self, pack: &Pack, theme: Option<Theme>) -> u32 {
        let (mut known, wanted) = (vec![0; pack.count() as usize + 1], self.rating().points);
        let tried = self.0.of(EntryKind::Rated).filter_map(|entry| parse_digits(&entry.name));
        for (number, how) in tried.map(|it| (it, 1)).chain(self.solved().map(|it| (it.0, 2))) {
            known.get_mut(number as usize).into_iter().for_each(|known| *known = how);
        }
        let numbers = (1..=pack.count()).filter(|&it| theme.is_none() || pack.theme(it) == theme);
        let misfit = |&it: &u32| (known[it as usize], (rating(it) + EASIER).abs_diff(wanted));
        numbers.min_by_key(misfit).unwrap_or(1)
    }

    /// A fresh sitting, which has the misses and the help of earlier ones.
    pub(super) fn attempt(&self, task: Task, today: &str) -> Attempt {
        let mut attempt = Attempt::new(task);
        let task = &attempt.task;
        attempt.on_time = task.date.as_deref() >= Some(today) || noted(&self.0, BEGUN, task) > 0;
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
        if let Some(mistake) = &task.mistake {
            return mistake.answer(store, *misses == 0 && !helped);
        }
        store.update_records(&Self::owner(task.kind.slug()), &mut |ledger| {
            let name = |start: &str| [start, &task.name()].concat();
            let entry = |kind, name: &str, number, text: &str| {
                Entry::now(kind, name, number, text, store.device())
            };
            // Another tab may have had misses and help of its own.
            let misses = noted(ledger, MISSED, task).max(*misses);
            let helped = noted(ledger, HELPED, task).max((*helped).into());
            let (number, is_clean) = (task.number.to_string(), misses + helped == 0);
            let is_new = ledger.get(EntryKind::Low, &[SOLVED, &number].concat()).is_none();
            if is_new && (is_solved || !is_clean) {
                let halves = if is_clean { "2" } else { "0" };
                ledger.add(entry(EntryKind::Rated, &number, rating(task.number), halves));
            }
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
            let numbered = (EntryKind::Low, [SOLVED, &number].concat());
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
