//! A play page as a match's [`Host`].

use crate::browser::events::{Timer, create_timer};
use crate::browser::{address, engine};
use crate::device::{for_tab, use_store};
use play::store::{Store, value};
use play::{Host, Ticket};
use rules::{Ask, Question};
use std::cell::OnceCell;
use std::rc::Rc;

/// What the page hands back to the match.
pub enum Input {
    Timer(Ticket),
    /// The engine's answer, or nothing if it failed.
    Reply(Ticket, Vec<u8>),
}

pub struct PageHost {
    store: Store,
    /// Where the tab keeps its game, for a change of language.
    tab_key: String,
    timer: Timer,
    receive: OnceCell<Rc<dyn Fn(Input)>>,
}

impl PageHost {
    pub fn new(game: &str) -> Self {
        let tab_key = value::key(game, "tab");
        Self { store: use_store(), tab_key, timer: create_timer(), receive: OnceCell::new() }
    }

    /// The match is made with its host, so it is connected afterwards.
    pub fn connect(&self, receive: impl Fn(Input) + 'static) {
        self.receive.get_or_init(|| Rc::new(receive));
    }
}

impl Host for PageHost {
    fn store(&self) -> Store {
        self.store.clone()
    }

    fn remember(&self, text: &str) {
        address::remember(text);
        for_tab().map(|tab| tab.set_item(&self.tab_key, text));
    }

    fn remembered(&self, whole_tab: bool) -> Option<String> {
        if whole_tab { for_tab()?.get_item(&self.tab_key).ok()? } else { address::remembered() }
    }

    fn set_timer(&self, ticket: Ticket, ms: u32) {
        if let Some(receive) = self.receive.get().cloned() {
            self.timer.start(ms, move || receive(Input::Timer(ticket)));
        }
    }

    fn ask(&self, ticket: Ticket, question: &Question) {
        if let Some(receive) = self.receive.get().cloned() {
            let reply = move |bytes| receive(Input::Reply(ticket, bytes));
            engine::send(question, question.ask == Ask::Advice, reply);
        }
    }

    fn hush(&self) {
        engine::hush();
    }
}
