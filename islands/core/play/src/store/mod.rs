//! What is kept between visits. `docs/formats.md` describes each stored value.

pub mod ledger;
pub mod results;
pub mod value;

mod clocks;
mod friendship;
mod games;
mod letters;
mod merge;
mod ratings;
mod saved;
mod scores;
mod stop;
mod trail;
mod version_1;

pub use clocks::{Clocks, INCREMENT, MINUTES};
pub use friendship::{Friendship, Offer};
pub use games::{MOST_FINISHED, MOST_UNFINISHED, Merged};
pub use letters::LONGEST_LETTER;
pub(crate) use letters::REPLY;
pub use ratings::FITTING_LEVEL;
pub use saved::{COMPUTER, FRIEND, LEVEL, MORE_SEATS, SEATS, Saved, Standing};
pub(crate) use saved::{SERIES, origin};
pub use scores::Score;
pub use stop::Stop;
pub use trail::Trail;

use crate::device::{Device, Notice};
use ledger::Ledger;
use rules::{Pairs, ReadError};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::{error::Error, fmt};
use value::{UNREADABLE, VERSION, key};

/// A key holds something that must be left as it is: a later release's value, or an unreadable one that
/// there was no room to set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupied;

impl fmt::Display for Occupied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the key holds a value that must be left alone")
    }
}

impl Error for Occupied {}

/// The site's values on a device. Whatever goes wrong, play goes on and the player is told.
#[derive(Clone)]
pub struct Store {
    device: Rc<dyn Device>,
    /// The records that the device refused, by key. They last as long as the page.
    unsaved: Rc<RefCell<Pairs>>,
    /// This page has met a value that it could not read.
    troubled: Rc<Cell<bool>>,
}

impl Store {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self { device, unsaved: Rc::default(), troubled: Rc::default() }
    }

    pub fn device(&self) -> &dyn Device {
        &*self.device
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.device.get(key).inspect_err(|_| self.device.tell(Notice::NotSaving)).ok()?
    }

    /// Says whether the value reached storage. It never overwrites a later release's.
    pub fn set(&self, key: &str, value: &str) -> bool {
        if self.get(key).is_some_and(|old| value::is_newer(&old)) {
            self.device.tell(Notice::Newer);
            return false;
        }
        self.device.set(key, value).inspect_err(|_| self.device.tell(Notice::NotSaving)).is_ok()
    }

    /// Reads and parses a value. One that cannot be parsed is set aside, unless a later release wrote it.
    pub fn load<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<Option<T>, Occupied> {
        let Some(text) = self.get(key) else {
            return Ok(None);
        };
        parse(&text).map(Some).or_else(|error| self.set_aside(key, &text, &error).map(|()| None))
    }

    fn set_aside(&self, key: &str, text: &str, error: &ReadError) -> Result<(), Occupied> {
        self.troubled.set(true);
        if *error == ReadError::Newer {
            self.device.tell(Notice::Newer);
            return Err(Occupied);
        }
        self.device.tell(Notice::SetAside);
        let aside = format!("{key}{UNREADABLE}{}", rules::mix(text) as u32);
        self.set(&aside, text).then(|| self.device.remove(key)).ok_or(Occupied)
    }

    /// The pairs of a value in this release's format. A missing one has none.
    fn pairs(&self, key: &str) -> Result<Pairs, Occupied> {
        self.load(key, |text| value::unwrap(text, VERSION)).map(Option::unwrap_or_default)
    }

    /// The keys of one kind of value, without what was set aside.
    pub fn keys_of(&self, game: &str, kind: &str) -> Vec<String> {
        let mut keys = self.device.keys(&key(game, kind));
        keys.retain(|key| !key.contains(UNREADABLE));
        keys
    }

    pub(crate) fn is_troubled(&self) -> bool {
        self.troubled.get()
    }

    /// A game's bests, rolls, daily results and scoreboard lines.
    pub fn records(&self, game: &str) -> Ledger {
        self.read_records(&key(game, "records")).0
    }

    /// Also says whether the key may be written.
    fn read_records(&self, key: &str) -> (Ledger, bool) {
        let stored = self.load(key, Ledger::parse);
        let free = stored.is_ok();
        let mut ledger = stored.ok().flatten().unwrap_or_default();
        if let Some(Ok(unsaved)) = self.unsaved.borrow().get(key).map(Ledger::parse) {
            ledger.absorb(unsaved);
        }
        (ledger, free)
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays. Says whether it was saved.
    pub fn update_records(&self, game: &str, change: &mut dyn FnMut(&mut Ledger)) -> bool {
        let key = key(game, "records");
        let (mut ledger, free) = self.read_records(&key);
        change(&mut ledger);
        let saved = free && (ledger.entries().is_empty() || self.set(&key, &ledger.text()));
        match saved {
            true => self.unsaved.borrow_mut().remove(&key),
            false => self.unsaved.borrow_mut().set(&key, &ledger.text()),
        }
        saved
    }
}
