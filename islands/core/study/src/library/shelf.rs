//! Each study's own place in storage.

use super::saved::{SavedStudy, TITLE};
use crate::BoardGame;
use play::Device;
use play::store::value::{self, STUDY};
use play::store::{Occupied, Store};
use rules::ReadError;

/// The player's studies.
#[derive(Clone)]
pub struct Library(Store);

fn place(kind: BoardGame, id: &str) -> String {
    value::key(kind.slug(), &[STUDY, ".", id].concat())
}

impl Library {
    pub fn new(store: Store) -> Self {
        Self(store)
    }

    pub(super) fn device(&self) -> &dyn Device {
        self.0.device()
    }

    pub fn get(&self, kind: BoardGame, id: &str) -> Result<Option<SavedStudy>, Occupied> {
        let in_place =
            |saved: SavedStudy| if saved.id == id { Ok(saved) } else { Err(ReadError::key(STUDY)) };
        self.0.load(&place(kind, id), |text| SavedStudy::parse(kind, text).and_then(in_place))
    }

    /// The one that was changed last comes first.
    pub fn all(&self, kind: BoardGame) -> Vec<SavedStudy> {
        let unmigrated = self.migrate(kind);
        let (prefix, mut all) = (place(kind, ""), Vec::from_iter(unmigrated));
        for key in self.0.keys_of(kind.slug(), &[STUDY, "."].concat()) {
            if let Ok(Some(saved)) = self.get(kind, &key[prefix.len()..]) {
                all.insert(all.partition_point(|other| other.changed > saved.changed), saved);
            }
        }
        all
    }

    /// Makes a study of version 2's single slot, which is removed once that is stored. Gives it if there is no room.
    fn migrate(&self, kind: BoardGame) -> Option<SavedStudy> {
        let (slot, now) = (value::key(kind.slug(), "analysis"), self.device().now());
        let saved =
            self.0.load(&slot, |text| SavedStudy::from_version_2(kind, text, now)).ok()??;
        self.admit(&saved).then(|| self.device().remove(&slot)).is_none().then_some(saved)
    }

    /// Says whether that worked.
    pub(super) fn put(&self, saved: &SavedStudy) -> bool {
        let text = saved.text();
        text.len() <= value::LONGEST && self.0.set(&place(saved.kind, &saved.id), &text)
    }

    /// Merges in a copy from elsewhere, and says whether all of it is now stored. One that cannot merge with the
    /// study of its id gets a place of its own, and the same one each time.
    pub fn admit(&self, copy: &SavedStudy) -> bool {
        let mut copy = copy.clone();
        loop {
            match self.get(copy.kind, &copy.id) {
                Ok(None) => return self.put(&copy),
                Ok(Some(stored)) if stored.link == copy.link => return true,
                Ok(Some(stored)) => {
                    if let Some((merged, is_news)) = merged(&stored, &copy) {
                        return !is_news || self.put(&merged);
                    }
                }
                Err(Occupied) => {}
            }
            copy.id = value::digest(&copy.id, 12);
        }
    }

    /// Says whether that was saved.
    pub fn rename(&self, kind: BoardGame, id: &str, title: &str) -> bool {
        self.get(kind, id).ok().flatten().is_some_and(|mut saved| {
            saved.link.remove(TITLE);
            if !title.is_empty() {
                saved.link.push(TITLE, title);
            }
            saved.revision = saved.revision.saturating_add(1);
            self.put(&saved)
        })
    }

    pub fn remove(&self, kind: BoardGame, id: &str) {
        self.device().remove(&place(kind, id));
    }
}

/// The two as one, and whether the copy has brought anything.
fn merged(stored: &SavedStudy, copy: &SavedStudy) -> Option<(SavedStudy, bool)> {
    let own = stored.study().ok()?;
    let merged = SavedStudy {
        link: own.merged(&copy.study().ok()?, None).ok()?.pairs(),
        changed: stored.changed.max(copy.changed),
        revision: stored.revision.saturating_add(1),
        origin: stored.origin.clone().or(&copy.origin),
        ..stored.clone()
    };
    let is_news = merged.link != own.pairs();
    Some((merged, is_news))
}
