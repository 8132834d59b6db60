//! The trainer in a signal, and what joins it to the address and to storage.

use crate::model::drill::Drill;
use crate::model::progress::OWNER;
use crate::model::{Request, Stage, Tally, Trainer};
use crate::strategy::Soft17;
use kit::browser::events::{create_timer, on_storage, on_window};
use kit::browser::{self, address, sound};
use kit::controls::Switch;
use kit::device::use_store;
use kit::words::{explain, sentences};
use kit::{tab, word};
use play::store::Store;
use play::store::value::key;
use std::rc::Rc;
use sycamore::prelude::*;

/// How long a right answer stays on show before the next hand comes by itself.
const BRISK_MS: u32 = 1300;
const DRILL: &str = "trainer-drill";

#[derive(Clone, Copy)]
pub struct TrainerPage {
    trainer: Signal<Rc<Trainer>>,
    store: Signal<Store>,
    /// Why the address was refused, until the player goes on.
    pub fault: Signal<String>,
    pub hits_soft_17: Switch,
    pub counting: Switch,
    pub brisk: Switch,
    pub sound: Switch,
    /// Where the focus goes when it has nowhere else to be.
    pub home: NodeRef,
}

fn tab_key() -> String {
    key(OWNER, "tab")
}

pub fn use_page() -> TrainerPage {
    use_context()
}

impl TrainerPage {
    pub fn provide() -> Self {
        let page = Self {
            trainer: create_signal(Rc::default()),
            store: create_signal(use_store()),
            fault: create_signal(String::new()),
            hits_soft_17: Switch::new("trainer-hit17", false),
            counting: Switch::new("trainer-count", false),
            brisk: Switch::new("trainer-brisk", false),
            sound: Switch::new("sound", true),
            home: create_node_ref(),
        };
        provide_context(page);
        on_storage(move || page.change(&Trainer::refresh));
        on_window("hashchange", move |_| page.follow_link());
        on_mount(move || page.start());
        page
    }

    pub fn trainer(self) -> Rc<Trainer> {
        self.trainer.get_clone()
    }

    pub fn is_ready(self) -> bool {
        self.trainer().hands > 0
    }

    /// It works on a copy, as the store may raise a notice, and no signal can be set while another is held.
    pub fn change(self, change: &dyn Fn(&mut Trainer, &Store)) {
        let mut trainer = Trainer::clone(&self.trainer.get_clone_untracked());
        let (drill, store) = (trainer.drill, self.store.get_clone_untracked());
        change(&mut trainer, &store);
        // The drill of misses also ends by itself.
        if trainer.drill != drill {
            store.set(&key("switch", DRILL), trainer.drill.name());
        }
        self.trainer.set(Rc::new(trainer));
    }

    /// A change that the player hears, and that a reload remembers.
    pub fn act(self, change: &dyn Fn(&mut Trainer, &Store)) {
        self.fault.set(String::new());
        self.change(change);
        let trainer = self.trainer();
        if self.sound.is_on() {
            sound::play(match trainer.verdict {
                Some(verdict) if verdict.is_right() => sound::GAIN,
                Some(_) => sound::SETBACK,
                None => sound::CARD,
            });
        }
        if trainer.verdict.is_some() {
            address::remember(&trainer.tally.text());
        }
    }

    pub fn set_drill(self, drill: Drill) {
        self.act(&|trainer, store| {
            trainer.drill = drill;
            trainer.deal(store);
        });
    }

    fn start(self) {
        let stored = self.store.get_clone().get(&key("switch", DRILL)).unwrap_or_default();
        let drill = Drill::ALL.into_iter().find(|drill| drill.name() == stored).unwrap_or_default();
        let tally = address::remembered().and_then(|text| Tally::parse(&text)).unwrap_or_default();
        self.change(&|trainer, _| (trainer.drill, trainer.tally) = (drill, tally));
        create_effect(move || {
            let rule = Soft17::ALL[usize::from(self.hits_soft_17.is_on())];
            let counting = self.counting.is_on();
            self.change(&|trainer, store| {
                trainer.rule = rule;
                trainer.set_counting(counting, store);
            });
        });
        if let Some(text) = tab::recall(&tab_key()).filter(|_| address::fragment() == tab::RESUME) {
            self.change(&|trainer, store| trainer.resume(&text, store));
        }
        create_effect(move || tab::remember(&tab_key(), &self.trainer().text()));
        self.follow_link();
        if !self.is_ready() {
            self.change(&Trainer::deal);
        }
        self.deal_briskly();
        browser::announce_ready();
    }

    /// Takes up what the fragment asks for, and removes it.
    fn follow_link(self) {
        match play::link::read(&address::fragment()).and_then(|link| Request::read(&link)) {
            Ok(Request { rule, drill }) => {
                self.fault.set(String::new());
                if rule.is_some_and(|rule| rule != self.trainer().rule) {
                    self.hits_soft_17.flip().run();
                }
                drill.inspect(|&drill| self.set_drill(drill));
            }
            Err(error) => self.fault.set(sentences(&[word("bad-link"), explain(&error)])),
        }
        address::remember(&self.trainer().tally.text());
    }

    fn deal_briskly(self) {
        let timer = create_timer();
        let is_due = create_selector(move || {
            let trainer = self.trainer();
            let is_right = trainer.verdict.is_some_and(|verdict| verdict.is_right());
            self.brisk.is_on() && is_right && trainer.stage == Stage::Between
        });
        create_effect(move || match is_due.get() {
            true => timer.start(BRISK_MS, move || self.act(&Trainer::go_on)),
            false => timer.stop(),
        });
    }
}
