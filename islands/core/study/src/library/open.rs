//! A study in hand, and how it keeps in step with its stored copy.

use super::origin::Origin;
use super::saved::SavedStudy;
use super::shelf::Library;
use crate::{BoardGame, Study};
use play::fresh_id;
use rules::Pairs;
use std::rc::Rc;

/// In a link, and in what a page remembers: the id of a stored study, and the moves to the position on show.
const RESUME: &str = "resume";
const SHOWN: &str = "shown";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// It has been looked at, and holds what is not stored.
    Unchanged,
    Saved,
    /// Storage refused a change.
    Refused,
}

#[derive(Clone)]
pub struct OpenStudy {
    pub study: Study,
    pub origin: Origin,
    id: String,
    /// The stored copy as it was last read or written.
    base: Option<Rc<SavedStudy>>,
    keeping: Keeping,
}

impl OpenStudy {
    /// A study that is like no other, such as an empty board. It gets an id when it is saved.
    pub fn new(study: Study) -> Self {
        let (origin, id) = Default::default();
        Self { study, origin, id, base: None, keeping: Keeping::Unchanged }
    }

    /// A game from a link or a file, joined with its study if one of `known` is that. Nothing is stored.
    pub fn of_game(study: Study, origin: Origin, known: &[SavedStudy]) -> Self {
        if study.end() == Study::ROOT
            && study.start().position().is_none()
            && study.title().is_empty()
        {
            return Self { origin, ..Self::new(study) };
        }
        let linked = SavedStudy::new(&study, origin.clone());
        let joined = known.iter().filter(|saved| saved.is_of_game(&linked)).find_map(|saved| {
            let mut open = Self::stored(saved.clone())?;
            // The player may have changed the rule of a game that was read under the wrong one.
            let ruled = open.study.start().rule().filter(|_| open.study.start() != study.start());
            let ruled = ruled.and_then(|rule| study.with_rule(rule).ok());
            let before = open.study.pairs();
            open.study = open.study.merged(ruled.as_ref().unwrap_or(&study), None).ok()?;
            if open.study.pairs() != before {
                open.keeping = Keeping::Unchanged;
            }
            open.study.go_along(&study.moves_to(study.current()));
            Some(Self { origin: origin.clone().or(&open.origin), ..open })
        });
        joined.unwrap_or_else(|| Self { origin, id: linked.id, ..Self::new(study) })
    }

    fn stored(saved: SavedStudy) -> Option<Self> {
        let (study, origin, id) = (saved.study().ok()?, saved.origin.clone(), saved.id.clone());
        Some(Self { study, origin, id, base: Some(Rc::new(saved)), keeping: Keeping::Saved })
    }

    /// The study of this game that was changed last.
    pub fn latest(library: &Library, kind: BoardGame) -> Option<Self> {
        library.all(kind).into_iter().find_map(Self::stored)
    }

    /// The fragment that opens a stored study.
    pub fn link_to(id: &str) -> String {
        [RESUME, "=", id].concat()
    }

    /// Whether a fragment names a stored study, as opposed to holding a game.
    pub fn is_named_by(fragment: &str) -> bool {
        fragment.starts_with(&Self::link_to(""))
    }

    /// What a page must remember to open it again as it stands: where it is stored, or else all of it.
    pub fn memory(&self) -> String {
        if self.keeping != Keeping::Saved {
            return self
                .saved(u64::from(self.keeping == Keeping::Refused), self.origin.clone())
                .text();
        }
        let mut pairs = Pairs::default();
        pairs.push(RESUME, &self.id);
        pairs.push(SHOWN, &self.study.moves_to(self.study.current()));
        self.origin.write(&mut pairs);
        pairs.text()
    }

    /// Opens what [`OpenStudy::memory`] or [`OpenStudy::link_to`] gave, unless that study has been removed.
    pub fn recall(library: &Library, kind: BoardGame, memory: &str) -> Option<Self> {
        if !Self::is_named_by(memory) {
            let saved = SavedStudy::parse(kind, memory).ok()?;
            let keeping = if saved.changed > 0 { Keeping::Refused } else { Keeping::Unchanged };
            let id = if saved.id == NO_ID { String::new() } else { saved.id.clone() };
            let mut open = Self { id, base: None, keeping, ..Self::stored(saved)? };
            open.catch_up(library);
            return Some(open);
        }
        let pairs = play::link::read(memory).ok()?;
        let mut open = Self::stored(library.get(kind, pairs.get(RESUME)?).ok()??)?;
        pairs.get(SHOWN).inspect(|moves| open.study.go_along(moves));
        Some(Self { origin: Origin::read(&pairs).or(&open.origin), ..open })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    /// The stored copy as it was last read or written.
    pub fn base(&self) -> Option<&SavedStudy> {
        self.base.as_deref()
    }

    fn saved(&self, changed: u64, origin: Origin) -> SavedStudy {
        let id = if self.id.is_empty() { NO_ID } else { &self.id }.to_owned();
        let revision = self.base.as_ref().map_or(0, |base| base.revision).saturating_add(1);
        SavedStudy {
            kind: self.study.start().kind(),
            id,
            changed,
            revision,
            origin,
            link: self.study.pairs(),
        }
    }

    /// Takes in what another tab has stored, and tries again what storage refused. Says whether the study changed.
    pub fn catch_up(&mut self, library: &Library) -> bool {
        let changed = self.take_in(library);
        if self.keeping == Keeping::Refused {
            self.write(library);
        }
        changed
    }

    /// Stores a person's change, merged with any that another tab has made. Says whether there was one of those.
    pub fn save(&mut self, library: &Library) -> bool {
        self.keeping = Keeping::Refused;
        self.catch_up(library)
    }

    fn take_in(&mut self, library: &Library) -> bool {
        let stored = match library.get(self.study.start().kind(), &self.id) {
            Ok(stored) if stored.as_ref() == self.base() => return false,
            Ok(Some(stored)) => stored,
            // It was removed, and only a change brings it back.
            Ok(None) => {
                self.base = None;
                if self.keeping == Keeping::Saved {
                    self.keeping = Keeping::Unchanged;
                }
                return false;
            }
            Err(_) => return self.part(),
        };
        // Two tabs wrote at the same moment, and the other's copy never saw this one's change.
        if self.base().is_some_and(|base| base.revision == stored.revision) {
            (self.base, self.keeping) = (None, Keeping::Refused);
        }
        let merged = stored.study().ok().and_then(|mut theirs| {
            if self.keeping != Keeping::Saved {
                let base = self.base().and_then(|base| base.study().ok());
                return self.study.merged(&theirs, base.as_ref()).ok();
            }
            theirs.go_along(&self.study.moves_to(self.study.current()));
            Some(theirs)
        });
        let Some(merged) = merged else { return self.part() };
        self.origin = core::mem::take(&mut self.origin).or(&stored.origin);
        (self.study, self.base) = (merged, Some(Rc::new(stored)));
        true
    }

    /// Leaves its place to a copy that it cannot merge with.
    fn part(&mut self) -> bool {
        (self.id, self.base) = Default::default();
        if self.keeping == Keeping::Saved {
            self.keeping = Keeping::Unchanged;
        }
        false
    }

    fn write(&mut self, library: &Library) {
        if self.study.is_blank() {
            library.remove(self.study.start().kind(), &self.id);
            (self.base, self.keeping) = (None, Keeping::Unchanged);
            return;
        }
        if self.id.is_empty() {
            self.id = fresh_id(library.device());
        }
        let origin = Origin { source: self.origin.lasting_source(), ..self.origin.clone() };
        let saved = self.saved(library.device().now(), origin);
        if library.put(&saved) {
            (self.base, self.keeping) = (Some(Rc::new(saved)), Keeping::Saved);
        }
    }
}

/// Stands for the id of a study that has none yet.
const NO_ID: &str = "new";
