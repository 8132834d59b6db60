//! A play page as a match's [`Host`].

use crate::browser::address;
use crate::browser::events::{Timer, create_timer};
use crate::device::use_store;
use crate::engine::Engine;
use crate::tab;
use play::store::{Store, value};
use play::{Host, Ticket};
use rules::{Ask, Question};
use std::cell::OnceCell;
use std::rc::Rc;

/// What the page hands back to the match.
pub enum Input<'a> {
    Timer(Ticket),
    Reply(Ticket, &'a [u8]),
}

/// Says whether the match could use the input.
type Receive = Rc<dyn Fn(Input) -> bool>;

pub struct PageHost {
    store: Store,
    /// Where the tab keeps its game, for a change of language.
    tab_key: String,
    timer: Timer,
    engine: Engine,
    receive: OnceCell<Receive>,
}

impl PageHost {
    pub fn new(game: &str, engine: Engine) -> Self {
        let tab_key = value::key(game, "tab");
        Self {
            store: use_store(),
            tab_key,
            timer: create_timer(),
            engine,
            receive: OnceCell::new(),
        }
    }

    /// The match is made with its host, so it is connected afterwards.
    pub fn connect(&self, receive: impl Fn(Input) -> bool + 'static) {
        self.receive.get_or_init(|| Rc::new(receive));
    }
}

impl Host for PageHost {
    fn store(&self) -> Store {
        self.store.clone()
    }

    fn remember(&self, text: &str) {
        address::remember(text);
        tab::remember(&self.tab_key, text);
    }

    fn remembered(&self, whole_tab: bool) -> Option<String> {
        if whole_tab { tab::recall(&self.tab_key) } else { address::remembered() }
    }

    fn set_timer(&self, ticket: Ticket, ms: u32) {
        if let Some(receive) = self.receive.get().cloned() {
            self.timer.start(ms, move || _ = receive(Input::Timer(ticket)));
        }
    }

    fn ask(&self, ticket: Ticket, question: Question) {
        if let Some(receive) = self.receive.get().cloned() {
            let lasting = question.ask == Ask::Advice;
            self.engine.ask(question, lasting, move |reply| receive(Input::Reply(ticket, reply)));
        }
    }

    fn cancel_question(&self) {
        self.engine.cancel();
    }

    fn has_relay(&self) -> bool {
        crate::relay::exists()
    }
}
