//! Taking in version 1's two save slots, pending score and history.
//!
//! A tab of that release may still be open, so its keys are read and never written. Beside each, a key
//! that ends in `.seen` holds the text that was last taken in, so that a removed game stays removed.

use super::ledger::{Entry, Kind, Ledger};
use super::saved::Saved;
use super::trail::Trail;
use super::value::{self, FIRST, as_id, key};
use super::{Score, Store};
use rules::{Pairs, ReadError};

/// Whether a game's rules accept a copy.
type Check<'a> = &'a dyn Fn(&Saved) -> Result<(), ReadError>;

impl Saved {
    /// A version 1 save, which has no times of its own. It counts as `played`, and as changed at `moved`.
    pub fn from_first(text: &str, played: u64, moved: u64) -> Result<Self, ReadError> {
        let mut saved = Self::parse_as(text, FIRST)?;
        if saved.get("table").is_empty() {
            return Err(ReadError::key("table"));
        }
        let round = saved.pairs().number("round", 0)?;
        saved.set("id", &as_id(&format!("{}-{round}", saved.get("table"))));
        saved.set("table", "");
        saved.set("played", &played.to_string());
        let (mut trail, moves, redo) = (Trail::default(), saved.get("moves"), saved.get("redo"));
        let starts = redo.char_indices().filter(|(_, c)| c.is_ascii_lowercase()).map(|(at, _)| at);
        for end in starts.chain([redo.len()]).filter(|&end| end > 0).rev().take(100) {
            trail.note_undo(&[moves, &redo[..end]].concat(), moved);
        }
        trail.note_move(moved);
        saved.set("trail", &trail.text());
        for key in ["guest", "assisted", "counted", "round", "revision", "wins-1", "wins-2"] {
            if saved.get(key) == "0" {
                saved.set(key, "");
            }
        }
        Ok(saved)
    }

    /// A finished game of version 1's history.
    pub fn from_history(entry: &Entry) -> Option<Self> {
        let mut saved = Self::new(&Pairs::parse(&entry.text).ok()?);
        let (id, played, winner) =
            (as_id(&entry.name), entry.when.to_string(), entry.number.to_string());
        let known = [
            ("id", &*id),
            ("played", &played),
            ("winner", &winner),
            ("state", "over"),
            ("counted", "1"),
        ];
        known.into_iter().for_each(|(key, value)| saved.set(key, value));
        Some(saved)
    }
}

impl Store {
    /// The finished games that version 1 kept.
    pub fn history(&self, game: &str) -> Vec<Saved> {
        let history = self.load(&key(game, "history"), Ledger::parse).ok().flatten();
        history.unwrap_or_default().of(Kind::Game).filter_map(Saved::from_history).collect()
    }

    /// Takes in whatever version 1 has written since the last time.
    pub fn take_in(&self, game: &str, check: Check) {
        let now = self.device.now();
        for slot in ["save", "guest"] {
            self.when_unseen(&key(game, slot), &|text, seen| {
                let saved = Saved::from_first(text, now, now)?;
                check(&saved)?;
                // The slot's last game may have been finished and replaced while no page here was open.
                let before =
                    Saved::from_first(seen, now, now).ok().filter(|old| old.id() != saved.id());
                if let Some(old) =
                    before.filter(|old| matches!(self.game(game, old.id()), Ok(Some(_))))
                {
                    let ended = self.history(game).into_iter().find(|done| done.id() == old.id());
                    ended.map(|ended| self.admit(game, &ended));
                }
                Ok(self.admit(game, &saved))
            });
        }
        self.when_unseen(&key(game, "pending"), &|text, _| {
            let score =
                Score::read(&value::unwrap(text, FIRST)?).ok_or_else(|| ReadError::key("score"))?;
            Ok(self.offer_score(game, &score))
        });
    }

    /// Gives a changed value, and what it was before, to `take`, which says whether it has stored it.
    fn when_unseen(&self, key: &str, take: &dyn Fn(&str, &str) -> Result<bool, ReadError>) {
        let seen_key = [key, ".seen"].concat();
        let seen = self.get(&seen_key).unwrap_or_default();
        let _ = self.load(key, |text| {
            if text != seen && take(text, &seen)? {
                self.set(&seen_key, text);
            }
            Ok(())
        });
    }

    /// The saves of version 1 that there has been no room to take in.
    pub(crate) fn left_behind(&self, game: &str) -> Vec<Saved> {
        let unseen = |slot| {
            let (key, now) = (key(game, slot), self.device.now());
            let text = self.get(&key)?;
            let is_new = self.get(&[&key, ".seen"].concat()).as_ref() != Some(&text);
            Saved::from_first(&text, now, now).ok().filter(|_| is_new)
        };
        ["save", "guest"].into_iter().filter_map(unseen).collect()
    }
}
