//! What version 1 stored: two save slots and a pending score for each game, which are migrated, and a history,
//! which is read as it is.

use super::Store;
use super::ledger::{Entry, EntryKind, Ledger};
use super::saved::{Saved, Standing};
use super::scores::Score;
use super::value::{self, FIRST, PREFIX, as_id, key};
use rules::{Outcome, Pairs, ReadError};

impl Saved {
    /// A version 1 save, which has no times of its own. It counts as `played`, and as changed at `moved`.
    pub fn from_version_1(text: &str, played: u64, moved: u64) -> Result<Self, ReadError> {
        let mut saved = Self { played, ..Self::parse_as(text, FIRST)? };
        let table = saved.settings.get("table").ok_or_else(|| ReadError::key("table"))?;
        saved.id = as_id(&format!("{table}-{}", saved.round));
        saved.settings.remove("table");
        let Self { moves, redo, trail, .. } = &mut saved;
        let starts = redo.char_indices().filter(|(_, c)| c.is_ascii_lowercase()).map(|(at, _)| at);
        for end in starts.chain([redo.len()]).filter(|&end| end > 0).rev().take(100) {
            trail.note_undo(&[moves, &redo[..end]].concat(), moved);
        }
        trail.note_move(moved);
        Ok(saved)
    }

    fn from_history(entry: &Entry) -> Option<Self> {
        Some(Self {
            id: as_id(&entry.name),
            played: entry.when,
            outcome: Outcome::from_digit(&entry.number.to_string()),
            standing: Standing::Over,
            counted: true,
            ..Self::read(&Pairs::parse(&entry.text).ok()?).ok()?
        })
    }
}

impl Store {
    /// The finished games that version 1 kept.
    pub fn history(&self, game: &str) -> Vec<Saved> {
        let history = self.load(&key(game, "history"), Ledger::parse).ok().flatten();
        history.unwrap_or_default().of(EntryKind::Game).filter_map(Saved::from_history).collect()
    }

    /// Moves version 1's saves and scores to today's keys. Every page begins with this. A key is removed only
    /// once its value is safely in its new place.
    pub fn migrate(&self) {
        for key in self.device.keys(PREFIX) {
            let Some((game, slot @ ("save" | "guest" | "pending"))) =
                key[PREFIX.len()..].split_once('.')
            else {
                continue;
            };
            // Version 2 copied these keys, and noted here what it had copied. That game may have been removed since.
            let (copied, now) = ([&key, ".seen"].concat(), self.device.now());
            let is_stored = self.load(&key, |text| match slot {
                _ if self.get(&copied).as_deref() == Some(text) => Ok(true),
                "pending" => {
                    let score = Score::read(&value::unwrap(text, FIRST)?);
                    Ok(self.offer_score(game, &score.ok_or_else(|| ReadError::key("score"))?))
                }
                _ => Ok(self.admit(game, &Saved::from_version_1(text, now, now)?)),
            });
            if is_stored == Ok(Some(true)) {
                self.device.remove(&key);
                self.device.remove(&copied);
            }
        }
    }

    /// The saves that there has been no room to migrate.
    pub(crate) fn unmigrated(&self, game: &str) -> Vec<Saved> {
        let read =
            |slot| Saved::from_version_1(&self.get(&key(game, slot))?, self.device.now(), 0).ok();
        ["save", "guest"].into_iter().filter_map(read).collect()
    }
}
