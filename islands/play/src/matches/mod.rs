//! The game in hand. Every change goes the same way: apply it, save it, and only then show it.

mod opening;
mod replay;
mod scoring;
mod thinking;
mod undo;

use crate::host::{Host, Ticket};
use crate::session::{Move, Play, Session, Step};
use crate::store::ledger::Ledger;
use crate::store::{Shelf, Store};
use rules::{Game, Next, ReadError};
use std::rc::Rc;
use thinking::Asked;

/// A tab that follows another waits this much longer, so that only one of them plays the computer's turn.
const FOLLOWER_MS: u32 = 2500;

/// How far opening has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Closed,
    /// There is no game to resume, and this one needs its form to start.
    NoGame,
    BadLink(ReadError),
    Ready,
}

pub struct Match<P: Play> {
    host: Rc<dyn Host>,
    store: Store,
    stage: Stage,
    session: Rc<Session<P>>,
    /// In a replay, how many events are shown.
    cursor: Option<usize>,
    shown: Rc<P::Game>,
    records: Rc<Ledger>,
    beat: u32,
    played: u32,
    /// Rises with each timer and question.
    tickets: u32,
    /// Changes whenever the position does.
    position: Ticket,
    asked: Option<Asked>,
}

impl<P: Play> Match<P> {
    /// A match that asks nothing of its host until [`Match::open`].
    pub fn new(host: Rc<dyn Host>) -> Self {
        let session = Rc::<Session<P>>::default();
        Self {
            store: host.store(),
            host,
            stage: Stage::Closed,
            shown: Rc::new(session.game().clone()),
            session,
            cursor: None,
            records: Rc::default(),
            beat: 0,
            played: 0,
            tickets: 0,
            position: Ticket::default(),
            asked: None,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn session(&self) -> &Rc<Session<P>> {
        &self.session
    }

    /// The position on show: the game itself, or an earlier one in a replay.
    pub fn game(&self) -> &Rc<P::Game> {
        &self.shown
    }

    pub fn records(&self) -> &Rc<Ledger> {
        &self.records
    }

    /// Counts the changes shown since the game was opened. At 0 nothing needs animating.
    pub fn beat(&self) -> u32 {
        self.beat
    }

    /// Counts the events played on this page, by anyone.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Identifies the present position of the game itself.
    pub fn position(&self) -> Ticket {
        self.position
    }

    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    pub fn is_over(&self) -> bool {
        self.is_ready() && self.session.game().next().is_over()
    }

    /// The next event comes by itself.
    pub fn is_busy(&self) -> bool {
        !self.is_ready() || self.session.pause().is_some()
    }

    /// It is a person's move.
    pub fn can_play(&self) -> bool {
        !self.is_busy() && !self.is_over()
    }

    /// Plays an event, and says whether the rules allowed it.
    pub fn play(&mut self, event: Move<P>) -> bool {
        self.play_with(event, &|_| ())
    }

    /// Plays an event, and makes a change to the session in the same save.
    pub fn play_with(&mut self, event: Move<P>, change: &dyn Fn(&mut Session<P>)) -> bool {
        let mut session = Session::clone(&self.session);
        change(&mut session);
        self.advance(session, event)
    }

    /// Rolls, or takes the next card.
    pub fn play_chance(&mut self) {
        if let Some(event) = self.session.game().draw(&mut self.store.device().rng()) {
            self.play(event);
        }
    }

    /// Begins the next game with its first roll, as one change.
    pub fn again_by_chance(&mut self) {
        let next = self.next_game(false);
        if let Some(event) = next.game().draw(&mut self.store.device().rng()) {
            self.advance(next, event);
        }
    }

    /// Begins the next game with the same settings, and with `swap` the sides changed.
    pub fn again(&mut self, swap: bool) {
        self.commit(self.next_game(swap));
    }

    /// Changes something beside the record. It is saved, but nothing is announced or animated.
    pub fn amend(&mut self, change: &dyn Fn(&mut Session<P>)) {
        let mut session = Session::clone(&self.session);
        change(&mut session);
        self.keep_quietly(&session);
        self.session = Rc::new(session);
    }

    /// The host's timer has run out.
    pub fn ring(&mut self, ticket: Ticket) {
        if ticket == self.position && self.is_ready() {
            self.take(P::proceed(&self.session));
        }
    }

    fn take(&mut self, step: Step<P>) {
        match step {
            Step::Chance => self.play_chance(),
            Step::Play(event) => _ = self.play(event),
            Step::Note(key, value) => self.amend(&|session| session.notes.set(key, &value)),
            Step::Ask(ask) => self.send(ask, true),
        }
    }

    fn advance(&mut self, mut session: Session<P>, event: Move<P>) -> bool {
        if !self.is_ready() || session.record.push(event).is_err() {
            return false;
        }
        session.undone.clear();
        if let Some(face) = P::face(event).filter(|_| !session.guest) {
            scoring::rolled::<P>(&self.store, &face);
        }
        self.played += 1;
        self.commit(session);
        true
    }

    fn next_game(&self, swap: bool) -> Session<P> {
        let (device, mut session) = (self.store.device(), self.session.again());
        // Back can revive an earlier game of the series, so counting would name two games alike.
        session.round = 1 + rules::below(&mut device.rng(), u32::MAX - 1);
        if swap {
            session.swap_sides(device);
        }
        // A guest's next game is the player's own, unless that would replace one in progress.
        session.guest &= Session::saved(&self.store).is_some_and(|own| P::is_unfinished(&own));
        session
    }

    fn commit(&mut self, mut session: Session<P>) {
        self.draw_at_once(&mut session);
        session.revision = session.revision.saturating_add(1);
        if let Next::Over(outcome) = session.game().next()
            && !session.guest
            && !std::mem::replace(&mut session.counted, true)
        {
            scoring::finished(&self.store, &session, outcome);
            self.read_records();
        }
        self.keep(&session);
        self.show(session, self.beat + 1, 0);
    }

    /// Draws the chance that needs no pause, and says whether there was any.
    fn draw_at_once(&self, session: &mut Session<P>) -> bool {
        let before = session.record.events().len();
        while session.game().next() == Next::Chance
            && session.pause().is_none()
            && let Some(event) = session.game().draw(&mut self.store.device().rng())
            && session.record.push(event).is_ok()
        {}
        session.record.events().len() > before
    }

    fn show(&mut self, session: Session<P>, beat: u32, lag: u32) {
        self.hush();
        self.position = self.ticket();
        if let Some(ms) = session.pause() {
            self.host.set_timer(self.position, ms + lag);
        }
        self.shown = Rc::new(session.game().clone());
        (self.session, self.cursor, self.beat) = (Rc::new(session), None, beat);
    }

    fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    fn read_records(&mut self) {
        self.records = Rc::new(self.store.ledger(P::Game::SLUG, Shelf::Records));
    }
}
