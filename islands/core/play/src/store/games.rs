//! Each game's own place in storage. A copy is never written over another: the two are merged first.

use super::saved::{BRANCH, Saved, Standing};
use super::value::{self, digest, key};
use super::{Occupied, Store};

/// How many unfinished games of one kind are kept before the player is asked to make room.
pub const MOST_UNFINISHED: usize = 200;
/// How many finished games of one kind are kept, besides those that the player has named.
pub const MOST_FINISHED: usize = 100;

const UNFINISHED: &str = "game.";
const FINISHED: &str = "done.";

/// What comes of merging a copy with those that are stored.
pub struct Merged {
    /// What to store. Where it has parted from every stored copy, it has the id of a new branch.
    pub merged: Saved,
    /// The stored copy that it merged with.
    pub found: Option<Saved>,
}

fn place(game: &str, kind: &str, id: &str) -> String {
    key(game, &[kind, id].concat())
}

impl Store {
    fn at(&self, key: &str) -> Result<Option<Saved>, Occupied> {
        let in_place = |saved: Saved| {
            let named = key.rsplit('.').next() == Some(&*saved.id);
            if named { Ok(saved) } else { Err(rules::ReadError::key("id")) }
        };
        self.load(key, |text| Saved::parse(text).and_then(in_place))
    }

    /// The copy in one place, finished or not.
    pub fn game(&self, game: &str, id: &str) -> Result<Option<Saved>, Occupied> {
        let open = self.at(&place(game, UNFINISHED, id))?;
        let done = self.at(&place(game, FINISHED, id))?;
        // Two tabs can each write one of them. The unfinished one then stays until it is merged.
        Ok(match (open, done) {
            (Some(open), Some(done)) => Some(open.merge(&done).unwrap_or(open)),
            (open, done) => open.or(done),
        })
    }

    /// The latest first.
    fn all(&self, game: &str, start: &str) -> Vec<Saved> {
        let mut all: Vec<Saved> = Vec::new();
        for saved in self.keys_of(game, start).iter().filter_map(|key| self.at(key).ok()?) {
            all.insert(all.partition_point(|other| other.played > saved.played), saved);
        }
        all
    }

    /// The latest first.
    pub fn unfinished(&self, game: &str) -> Vec<Saved> {
        self.all(game, UNFINISHED)
    }

    /// The latest first.
    pub fn finished(&self, game: &str) -> Vec<Saved> {
        self.all(game, FINISHED)
    }

    pub fn count_unfinished(&self, game: &str) -> usize {
        self.keys_of(game, UNFINISHED).len()
    }

    /// Every stored branch of one game.
    pub fn branches(&self, game: &str, origin: &str) -> Vec<Saved> {
        let mut all = self.all(game, &[UNFINISHED, origin].concat());
        all.extend(self.all(game, &[FINISHED, origin].concat()));
        all.retain(|saved| saved.origin() == origin);
        all
    }

    /// The player's own game that was played last.
    pub fn latest(&self, game: &str) -> Option<Saved> {
        let all = self.unfinished(game).into_iter().chain(self.finished(game));
        all.filter(|saved| !saved.guest).max_by_key(|saved| saved.played)
    }

    /// Finds where a copy belongs, and stores nothing. Looking for its other branches costs a pass over all
    /// keys, so that is done only where its own place is taken, or it comes `from_afar`.
    pub fn merge_with_stored(&self, game: &str, copy: &Saved, from_afar: bool) -> Merged {
        let with = |found: Saved| Some(Merged { merged: found.merge(copy)?, found: Some(found) });
        let own = self.game(game, &copy.id);
        let mut taken = own != Ok(None);
        let merged = own.ok().flatten().and_then(with).or_else(|| {
            let branches = (taken || from_afar).then(|| self.branches(game, copy.origin()))?;
            branches.into_iter().find_map(with)
        });
        merged.unwrap_or_else(|| {
            let mut merged = copy.clone();
            while taken {
                let branch = digest(&[&*merged.id, &copy.moves].concat(), 6);
                merged.id = format!("{}{BRANCH}{branch}", copy.origin());
                taken = self.game(game, &merged.id) != Ok(None);
            }
            Merged { merged, found: None }
        })
    }

    /// Stores a copy that has been through [`Store::merge_with_stored`], and says whether that worked.
    /// One that `is_current` counts as the latest, whatever the clock says.
    pub(crate) fn put(&self, game: &str, saved: &Saved, is_current: bool) -> bool {
        let over = saved.standing == Standing::Over;
        let [new, old] = if over { [FINISHED, UNFINISHED] } else { [UNFINISHED, FINISHED] };
        let written = self.set(&place(game, new, &saved.id), &saved.text());
        if written {
            self.device.remove(&place(game, old, &saved.id));
        }
        if written && over {
            self.trim_finished(game, saved, is_current);
        }
        written
    }

    /// Merges in a copy from elsewhere, and says whether all of it is now stored.
    pub fn admit(&self, game: &str, copy: &Saved) -> bool {
        let Merged { merged, found } = self.merge_with_stored(game, copy, true);
        found.as_ref() == Some(&merged) || self.put(game, &merged, false)
    }

    /// Changes a stored game from outside its table, which follows. Says whether that was saved.
    pub fn amend(&self, game: &str, id: &str, change: &dyn Fn(&mut Saved)) -> bool {
        self.game(game, id).ok().flatten().is_some_and(|mut saved| {
            change(&mut saved);
            saved.revision = saved.revision.saturating_add(1);
            self.put(game, &saved, true)
        })
    }

    /// Its result stays in the records.
    pub fn remove_game(&self, game: &str, id: &str) {
        [UNFINISHED, FINISHED].iter().for_each(|kind| self.device.remove(&place(game, kind, id)));
    }

    /// Sets aside a copy whose moves the rules refuse.
    pub(crate) fn reject(&self, game: &str, id: &str, error: &rules::ReadError) {
        for kind in [UNFINISHED, FINISHED] {
            let _ = self.load(&place(game, kind, id), |_| Err::<(), _>(error.clone()));
        }
    }

    /// A list of the finished games and their times finds the oldest, without reading them all.
    fn trim_finished(&self, game: &str, saved: &Saved, is_current: bool) {
        let key = key(game, "recent");
        let Ok(mut recent) = self.pairs(&key) else {
            return;
        };
        recent.remove(&saved.id);
        let latest =
            recent.iter().filter_map(|(_, played)| rules::parse_digits::<u64>(played)).max();
        let played = saved.played.max(latest.filter(|_| is_current).unwrap_or(0));
        if saved.title().is_empty() {
            recent.push(&saved.id, &played.to_string());
        }
        let oldest = recent.iter().min_by_key(|(_, played)| rules::parse_digits::<u64>(played));
        if let Some(id) = oldest.map(|oldest| oldest.0.to_owned())
            && recent.iter().count() > MOST_FINISHED
        {
            if matches!(self.at(&place(game, FINISHED, &id)), Ok(Some(_))) {
                self.device.remove(&place(game, FINISHED, &id));
            }
            recent.remove(&id);
        }
        self.set(&key, &value::wrap(&recent));
    }
}
