//! The trainer in a signal, and what joins it to the address and to storage.

use crate::model::drill::Drill;
use crate::model::{Request, Stage, Tally, Trainer};
use blackjack::hand::Shown;
use kit::browser::events::{create_timer, on_storage, on_window};
use kit::browser::{self, address, sound};
use kit::controls::Switch;
use kit::device::use_store;
use kit::words::{explain, sentences};
use kit::{tab, word};
use play::store::Store;
use play::store::value::key;
use rules::blackjack::Soft17;
use std::rc::Rc;
use strategy::Terms;
use strategy::progress::OWNER;
use sycamore::prelude::*;

/// How long a right answer stays on show before the next hand comes by itself.
const BRISK_MS: u32 = 1300;
const DRILL: &str = "trainer-drill";

#[derive(Clone, Copy)]
pub struct TrainerPage {
    trainer: Signal<Rc<Trainer>>,
    pub game: Shown,
    store: Signal<Store>,
    /// Why the address was refused, until the player goes on.
    pub fault: Signal<String>,
    pub hits_soft_17: Switch,
    pub surrender: Switch,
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
        let trainer = create_signal(Rc::<Trainer>::default());
        let page = Self {
            trainer,
            game: create_memo(move || Rc::new(trainer.with(|trainer| trainer.round.game.clone()))),
            store: create_signal(use_store()),
            fault: create_signal(String::new()),
            hits_soft_17: Switch::new("trainer-hit17", false),
            surrender: Switch::new("trainer-surrender", false),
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
            let soft17 = Soft17::ALL[usize::from(self.hits_soft_17.is_on())];
            let terms = Terms { soft17, surrender: self.surrender.is_on() };
            let counting = self.counting.is_on();
            self.change(&|trainer, store| {
                trainer.terms = terms;
                trainer.set_counting(counting, store);
            });
        });
        if let Some(text) = tab::recall(&tab_key()).filter(|_| address::fragment() == tab::RESUME) {
            self.change(&|trainer, _| trainer.resume(&text));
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
            Ok(Request { rule, surrender, drill, hands }) => {
                self.fault.set(String::new());
                if rule.is_some_and(|rule| rule != self.trainer().terms.soft17) {
                    self.hits_soft_17.flip().run();
                }
                if surrender == Some(!self.surrender.is_on()) {
                    self.surrender.flip().run();
                }
                self.change(&|trainer, _| trainer.ask_for(&hands));
                if drill.is_some() || !hands.is_empty() {
                    self.set_drill(drill.unwrap_or(self.trainer().drill));
                }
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
