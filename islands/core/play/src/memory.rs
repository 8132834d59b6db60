//! A device and a tab that live in memory, for tests.

use crate::device::{Device, Notice, Refused};
use crate::host::{Host, Ticket};
use crate::store::Store;
use rand::{SeedableRng, rngs::SmallRng};
use rules::{Question, Side};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

/// Its clock moves a millisecond each time that it is read, and its day is 2026-12-25 until it is set.
#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, String>>,
    /// How many more writes succeed, where not all of them do.
    pub room: Cell<Option<u32>>,
    pub notices: RefCell<Vec<Notice>>,
    pub clock: Cell<u64>,
    pub date: Cell<Option<&'static str>>,
    /// Its site names a relay.
    pub relay: Cell<bool>,
    /// The keys listed and the bytes read and written so far.
    pub work: Cell<usize>,
    seed: Cell<u64>,
}

impl Memory {
    pub fn new(seed: u64) -> Rc<Self> {
        let (clock, seed) = (1_798_200_000_000.into(), (seed << 32).into());
        Rc::new(Self { clock, seed, ..Self::default() })
    }

    /// The store of one more page on this device.
    pub fn store(self: &Rc<Self>) -> Store {
        let store = Store::new(Rc::clone(self) as _);
        store.migrate();
        store
    }

    fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work);
    }
}

impl Device for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        let value = self.values.borrow().get(key).cloned();
        self.spend(value.as_ref().map_or(0, String::len));
        Ok(value)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        if let Some(room) = self.room.get() {
            self.room.set(Some(room.checked_sub(1).ok_or(Refused)?));
        }
        self.spend(value.len());
        self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let values = self.values.borrow();
        // A browser can only go through them all.
        self.spend(values.len());
        values.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn tell(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn today(&self) -> String {
        self.date.get().unwrap_or("2026-12-25").to_owned()
    }

    fn rng(&self) -> SmallRng {
        SmallRng::seed_from_u64(self.seed.replace(self.seed.get() + 1))
    }

    fn characters(&self, text: &str) -> usize {
        text.graphemes(true).count()
    }

    fn composed(&self, text: &str) -> String {
        text.to_owned()
    }

    fn side_name(&self, side: Side) -> String {
        ["Black", "White"][side.index()].to_owned()
    }
}

/// A host that keeps what it is asked for, so that a test can answer when it likes.
pub struct Tab {
    device: Rc<Memory>,
    store: Store,
    pub memory: RefCell<Option<String>>,
    pub timer: Cell<Option<(Ticket, u32)>>,
    pub question: RefCell<Option<(Ticket, Question)>>,
}

impl Tab {
    pub fn new(device: &Rc<Memory>) -> Rc<Self> {
        let (memory, timer, question) = Default::default();
        Rc::new(Self { device: Rc::clone(device), store: device.store(), memory, timer, question })
    }
}

impl Host for Tab {
    fn store(&self) -> Store {
        self.store.clone()
    }

    fn remember(&self, text: &str) {
        self.memory.replace(Some(text.to_owned()));
    }

    fn remembered(&self, _: bool) -> Option<String> {
        self.memory.borrow().clone()
    }

    fn set_timer(&self, ticket: Ticket, ms: u32) {
        self.timer.set(Some((ticket, ms)));
    }

    fn ask(&self, ticket: Ticket, question: Question) {
        self.question.replace(Some((ticket, question)));
    }

    fn cancel_question(&self) {
        self.question.take();
    }

    fn has_relay(&self) -> bool {
        self.device.relay.get()
    }
}
