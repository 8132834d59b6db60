//! The match driver. Every change goes the same way: apply it, save it, and only then show it.

use super::opening::{self, Opening};
use super::thinker::Thinker;
use super::{Move, Play, Session, scoring};
use crate::browser::sound::{self, Sound};
use crate::browser::{self, address, element};
use crate::page::controls::{Action, Switch};
use crate::store::Shelf;
use crate::store::ledger::Ledger;
use crate::{Memo, NodeRef, Signal, batch, node_ref, signal};
use rules::{Fault, Game, Next};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A tab that follows another waits this much longer, so that only one of them plays the computer's turn.
const FOLLOWER_MS: u32 = 2500;

pub struct Table<P: Play> {
    /// The way from the page to the top of the site.
    pub root: String,
    pub sound: Switch,
    /// Where the focus goes when the control that has it disappears.
    pub home: &'static NodeRef,
    pub(super) shortcuts: Switch,
    pub(super) keys: RefCell<Vec<(&'static str, Action)>>,
    pub(super) languages: Vec<crate::page::island::Translation>,
    pub(super) fault: Signal<Option<Fault>>,
    /// In a replay, how many events are shown.
    pub(super) cursor: Signal<Option<usize>>,
    /// Something to say after the status, until the next change.
    pub(super) remark: Signal<String>,
    pub(super) thinker: Thinker,
    ready: Signal<bool>,
    session: Signal<Rc<Session<P>>>,
    shown: Memo<Rc<P::Game>>,
    records: Signal<Rc<Ledger>>,
    beat: Signal<u32>,
    /// Rises whenever the position changes, so that a timer or a reply meant for an earlier one is dropped.
    epoch: Cell<u32>,
}

impl<P: Play> Table<P> {
    /// There is one table for the life of a page, so it is leaked and views can share it freely.
    pub(super) fn new(
        root: String,
        languages: Vec<crate::page::island::Translation>,
    ) -> &'static Self {
        let (session, cursor) = (signal(Rc::<Session<P>>::default()), signal(None));
        let shown = crate::page::signal::memo_by(
            move || {
                let record = &session.get().record;
                Rc::new(
                    cursor.get().map_or_else(|| record.game().clone(), |count| record.after(count)),
                )
            },
            |_, _| false,
        );
        Box::leak(Box::new(Self {
            root,
            sound: Switch::new("sound", true),
            home: node_ref(),
            shortcuts: Switch::new("shortcuts", true),
            keys: RefCell::default(),
            languages,
            fault: signal(None),
            cursor,
            remark: signal(String::new()),
            thinker: Thinker::new(),
            ready: signal(false),
            session,
            shown,
            records: signal(Rc::default()),
            beat: signal(0),
            epoch: Cell::new(0),
        }))
    }

    pub fn session(&self) -> Rc<Session<P>> {
        self.session.get()
    }

    /// The position on show: the game itself, or an earlier one in a replay.
    pub fn game(&self) -> Rc<P::Game> {
        self.shown.get()
    }

    pub fn records(&self) -> Rc<Ledger> {
        self.records.get()
    }

    /// Counts the changes shown since the game was opened. At 0 nothing needs animating.
    pub fn beat(&self) -> u32 {
        self.beat.get()
    }

    pub fn is_ready(&self) -> bool {
        self.ready.get()
    }

    pub fn is_over(&self) -> bool {
        self.is_ready() && self.session().game().next().is_over()
    }

    pub(crate) fn is_busy(&self) -> bool {
        let session = self.session();
        !self.is_ready() || P::pause(&session, session.game()).is_some()
    }

    /// It is a person's move.
    pub fn can_play(&self) -> bool {
        !self.is_busy() && !self.is_over()
    }

    /// Identifies the present position, for [`Table::is_still`].
    pub fn epoch(&self) -> u32 {
        self.epoch.get()
    }

    /// Drops whatever timer or question was meant for the present position.
    fn next_epoch(&self) -> u32 {
        self.epoch.set(self.epoch() + 1);
        self.thinker.cancel();
        self.epoch()
    }

    pub fn is_still(&self, epoch: u32) -> bool {
        self.epoch() == epoch
    }

    pub fn make_sound(&self, sound: Sound) {
        if self.sound.is_on() {
            // Starting the audio takes a while, and must not hold up the picture.
            browser::after_paint(move || sound::play(sound));
        }
    }

    /// Says something after the status, and says it afresh if it was just said.
    pub fn remark(&self, text: String) {
        self.remark.set(text);
    }

    pub(super) fn start(&'static self) {
        self.open();
        browser::listen("popstate", |_| self.open());
        browser::listen("hashchange", |_| {
            if !address::fragment().is_empty() {
                self.open();
            }
        });
        // Another tab, or this one before Back, may have played on.
        browser::listen("storage", |_| self.catch_up(false));
        browser::listen("pageshow", |_| self.catch_up(true));
    }

    fn open(&'static self) {
        self.next_epoch();
        let (mut session, new) = match opening::open::<P>() {
            Ok(Opening::New(session)) => (session, true),
            Ok(Opening::Resumed(session)) => (session, false),
            Ok(Opening::NoGame) => return address::redirect("index.html"),
            Err(fault) => {
                self.ready.set(false);
                self.fault.set(Some(fault));
                return browser::announce_ready();
            }
        };
        if Self::draw_at_once(&mut session) || new {
            opening::keep(&session);
        } else {
            opening::remember(&session);
        }
        batch(|| {
            self.fault.set(None);
            self.ready.set(true);
            self.read_records();
            self.show(session, 0, 0);
        });
        browser::announce_ready();
    }

    fn catch_up(&'static self, returning: bool) {
        self.read_records();
        if let Some(later) =
            opening::later_copy(&self.session(), returning).filter(|_| self.is_ready())
        {
            opening::remember(&later);
            self.show(later, 0, if returning { 0 } else { FOLLOWER_MS });
        }
    }

    fn read_records(&self) {
        self.records.set(Rc::new(Shelf::Records.read(P::Game::SLUG)));
    }

    /// Plays an event, and says whether the rules allowed it.
    pub fn play(&'static self, event: Move<P>) -> bool {
        self.play_with(event, &|_| ())
    }

    /// Plays an event, and makes a change to the session in the same save.
    pub fn play_with(&'static self, event: Move<P>, change: &dyn Fn(&mut Session<P>)) -> bool {
        let mut session = Session::clone(&self.session());
        change(&mut session);
        if !self.is_ready() || session.record.push(event).is_err() {
            return false;
        }
        session.undone.clear();
        if let Some(face) = P::face(event).filter(|_| !session.guest) {
            scoring::rolled::<P>(&face);
        }
        self.commit(session);
        self.make_sound(P::sound(&self.session()));
        true
    }

    /// Rolls, or takes the next card.
    pub fn play_chance(&'static self) {
        if let Some(event) = self.session().game().draw(&mut browser::rng()) {
            self.play(event);
        }
    }

    /// Changes something beside the record. It is saved, but nothing is announced or animated.
    pub fn amend(&self, change: &dyn Fn(&mut Session<P>)) {
        let mut session = Session::clone(&self.session());
        change(&mut session);
        opening::keep_quietly(&session);
        self.session.set(Rc::new(session));
    }

    /// The next game with the same settings.
    pub fn next_game(&self, swap: bool) -> Session<P> {
        let mut session = self.session().again();
        // Back can revive an earlier game of the series, so counting would name two games alike.
        session.round = 1 + rules::below(&mut browser::rng(), u32::MAX - 1);
        if swap {
            session.swap_sides();
        }
        // A guest's next game is the player's own, unless that would replace one in progress.
        session.guest &= Session::saved().is_some_and(|own| P::is_unfinished(&own));
        session
    }

    pub(super) fn again(&'static self, swap: bool) {
        self.commit(self.next_game(swap));
        self.home.focus();
    }

    /// Shows the position after `count` events of a finished game.
    pub(crate) fn seek(&self, count: usize) {
        batch(|| {
            self.cursor
                .set(Some(count).filter(|&count| count < self.session().record.events().len()));
            self.remark.set(String::new());
            self.beat.set(self.beat() + 1);
        });
    }

    pub(super) fn commit(&'static self, mut session: Session<P>) {
        Self::draw_at_once(&mut session);
        session.revision = session.revision.saturating_add(1);
        if let Next::Over(outcome) = session.game().next()
            && !session.guest
            && !std::mem::replace(&mut session.counted, true)
        {
            scoring::finished(&session, outcome);
            self.read_records();
        }
        opening::keep(&session);
        // The controls of a finished game are about to be hidden.
        let hides_focus =
            !session.game().next().is_over() && element::has_focus_within(".when-over");
        self.show(session, self.beat() + 1, 0);
        if hides_focus {
            self.home.focus();
        }
    }

    /// Draws the chance that needs no pause, and says whether there was any.
    fn draw_at_once(session: &mut Session<P>) -> bool {
        let before = session.record.events().len();
        while session.game().next() == Next::Chance
            && P::pause(session, session.game()).is_none()
            && let Some(event) = session.game().draw(&mut browser::rng())
            && session.record.push(event).is_ok()
        {}
        session.record.events().len() > before
    }

    fn show(&'static self, session: Session<P>, beat: u32, lag: u32) {
        let epoch = self.next_epoch();
        if let Some(ms) = P::pause(&session, session.game()) {
            browser::after(ms + lag, move || {
                if self.is_still(epoch) {
                    P::proceed(self);
                }
            });
        }
        batch(|| {
            self.session.set(Rc::new(session));
            self.cursor.set(None);
            self.remark.set(String::new());
            self.beat.set(beat);
        });
    }
}
