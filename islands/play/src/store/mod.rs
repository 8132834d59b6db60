//! What is kept between visits. `docs/formats.md` describes each stored value.

pub mod ledger;
pub mod value;

use crate::device::{Device, Notice};
use ledger::Ledger;
use rules::{Pairs, ReadError};
use std::cell::RefCell;
use std::rc::Rc;
use value::{LONGEST_SAVE, UNREADABLE, key, unwrap, wrap};

/// Where a game keeps a ledger. Finished games are large and seldom read, so they have their own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Records,
    History,
}

impl Shelf {
    pub fn key(self, game: &str) -> String {
        key(game, ["records", "history"][self as usize])
    }
}

/// Storage that cannot fail. What the device refuses to keep is kept for as long as the page lives.
#[derive(Clone)]
pub struct Store {
    device: Rc<dyn Device>,
    unsaved: Rc<RefCell<Pairs>>,
}

impl Store {
    pub fn new(device: Rc<dyn Device>) -> Self {
        Self { device, unsaved: Rc::default() }
    }

    pub fn device(&self) -> &dyn Device {
        &*self.device
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().get(key).map(str::to_owned);
        unsaved.or_else(|| {
            self.device.get(key).inspect_err(|_| self.device.tell(Notice::NotSaving)).ok()?
        })
    }

    /// Says whether the value reached storage.
    pub fn set(&self, key: &str, value: &str) -> bool {
        let stuck = self.unsaved.borrow().get(&[key, UNREADABLE].concat()).is_some();
        let saved = !stuck && self.device.set(key, value).is_ok();
        if saved {
            self.unsaved.borrow_mut().remove(key);
        } else {
            self.unsaved.borrow_mut().set(key, value);
            self.device.tell(Notice::NotSaving);
        }
        saved
    }

    pub fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().remove(key);
        self.device.remove(key);
    }

    /// Reads and parses a value. One that cannot be parsed is set aside, and its error returned.
    pub fn load<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        self.get(key)
            .map(|text| parse(&text).inspect_err(|_| self.set_aside(key, &text)))
            .transpose()
    }

    fn set_aside(&self, key: &str, text: &str) {
        self.device.tell(Notice::SetAside);
        let aside = [key, UNREADABLE].concat();
        if self.set(&format!("{aside}{}", rules::mix(text) as u32), text) {
            self.remove(key);
        } else {
            // With no room for a copy, the value stays where it is and `set` leaves it alone.
            self.unsaved.borrow_mut().set(&aside, "");
        }
    }

    pub fn ledger(&self, game: &str, shelf: Shelf) -> Ledger {
        self.load(&shelf.key(game), Ledger::parse).ok().flatten().unwrap_or_default()
    }

    /// Reads, changes and writes in one go, so that what another tab has added stays.
    pub fn update(&self, game: &str, shelf: Shelf, change: &mut dyn FnMut(&mut Ledger)) {
        let mut ledger = self.ledger(game, shelf);
        change(&mut ledger);
        self.set(&shelf.key(game), &ledger.text());
    }

    /// What a game's own save holds, for pages that do not carry its rules.
    pub fn save_of(&self, game: &str) -> Option<Pairs> {
        unwrap(&self.get(&key(game, "save"))?, LONGEST_SAVE).ok()
    }

    /// A final score that is yet to be entered on its game's scoreboard.
    pub fn pending(&self, game: &str) -> Option<Pairs> {
        self.load(&key(game, "pending"), |text| unwrap(text, Pairs::LIMIT)).ok()?
    }

    pub fn set_pending(&self, game: &str, score: Option<&Pairs>) {
        match score {
            Some(score) => _ = self.set(&key(game, "pending"), &wrap(score)),
            None => self.remove(&key(game, "pending")),
        }
    }
}
