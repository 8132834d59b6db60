//! The game in hand. Every change goes the same way: apply it, save it, and only then show it.

mod friend;
mod keeping;
mod live;
mod offers;
mod opening;
mod playback;
mod replay;
mod scoring;
mod stopping;
mod thinking;
mod undo;

pub use live::Connection;
pub use opening::Arrival;

use crate::device::fresh_id;
use crate::host::{Host, Ticket};
use crate::session::{Move, Play, Session, Sides, Step};
use crate::store::ledger::Ledger;
use crate::store::{Saved, Standing, Store};
use keeping::Cause;
use live::Line;
use rules::{Game, Next, ReadError};
use std::rc::Rc;
use thinking::Asked;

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
    /// The game as it is saved, while a friend's turn is being played back.
    ahead: Option<Session<P>>,
    line: Line,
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
    arrival: Arrival,
    /// The link's own position, where a further one is shown.
    linked: Option<Session<P>>,
    /// The game in hand reached storage.
    kept: bool,
    /// At most how many other unfinished games there are.
    others: usize,
    crowding: Option<Saved>,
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
            ahead: None,
            line: Line::default(),
            cursor: None,
            records: Rc::default(),
            beat: 0,
            played: 0,
            tickets: 0,
            position: Ticket::default(),
            asked: None,
            arrival: Arrival::Plain,
            linked: None,
            kept: false,
            others: 0,
            crowding: None,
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
        self.is_ready() && self.session.outcome().is_some()
    }

    /// The next event comes by itself, or from a friend.
    pub fn is_busy(&self) -> bool {
        !self.is_ready() || self.session.pause().is_some() || self.session.waits_for_friend()
    }

    /// It is a person's move, in the position on show.
    pub fn can_play(&self) -> bool {
        !self.is_busy() && !self.is_over() && self.cursor.is_none()
    }

    /// Plays a person's move, and says whether it was theirs to make and the rules allowed it.
    pub fn play(&mut self, event: Move<P>) -> bool {
        self.play_with(event, &|_| ())
    }

    /// The same, with a change to the session in the same save.
    pub fn play_with(&mut self, event: Move<P>, change: &dyn Fn(&mut Session<P>)) -> bool {
        let mut session = Session::clone(&self.session);
        change(&mut session);
        self.can_play() && self.advance(session, event, Cause::Player)
    }

    /// Rolls for a person.
    pub fn play_chance(&mut self) {
        self.draw(&self.session).map(|event| self.play(event));
    }

    /// Begins the next game with its first roll, as one change.
    pub fn again_by_chance(&mut self) {
        let next = self.next_game();
        self.draw(&next).map(|event| self.advance(next, event, Cause::Player));
    }

    /// Begins the next game with the same settings. The present one keeps its place.
    pub fn again(&mut self) {
        self.again_with(&|_| ());
    }

    /// The same, with the sides or the options changed.
    pub fn again_with(&mut self, change: &dyn Fn(&mut Session<P>)) {
        let mut next = self.next_game();
        change(&mut next);
        if P::WITH_FRIENDS && next.friend().is_some() {
            return self.again_with_friend(next);
        }
        self.commit(next, Cause::Itself);
    }

    /// Makes the player's change to something beside the record. Nothing is announced or animated.
    pub fn amend(&mut self, change: &dyn Fn(&mut Session<P>)) {
        self.revise(change, Cause::Player);
    }

    /// The same for what happens by itself, such as time passing. That alone does not store a game.
    pub fn note(&mut self, change: &dyn Fn(&mut Session<P>)) {
        self.revise(change, Cause::Itself);
    }

    fn revise(&mut self, change: &dyn Fn(&mut Session<P>), cause: Cause) {
        let mut session = Session::clone(self.whole());
        change(&mut session);
        let session = self.save(session, cause);
        self.follow(session, 0);
    }

    /// The host's timer has run out.
    pub fn ring(&mut self, ticket: Ticket) {
        if ticket == self.position && P::WITH_FRIENDS && self.is_playing_back() {
            self.play_back_next();
        } else if ticket == self.position && self.is_ready() && self.session.pause().is_some() {
            self.take(P::proceed(&self.session));
        }
    }

    fn take(&mut self, step: Step<P>) {
        let event = match step {
            Step::Chance => self.draw(&self.session),
            Step::Play(event) => Some(event),
            Step::Note(key, value) => return self.note(&|session| session.notes.set(key, &value)),
            Step::Ask(ask) => return self.put_question(ask, true),
        };
        self.behind_the_replay(|game| {
            event.map(|event| game.advance(Session::clone(&game.session), event, Cause::Itself));
        });
    }

    fn draw(&self, session: &Session<P>) -> Option<Move<P>> {
        session.game().draw(&mut self.store.device().rng())
    }

    fn advance(&mut self, mut session: Session<P>, event: Move<P>, cause: Cause) -> bool {
        if P::SIDES == Sides::Seated {
            if self.check_clock() {
                return false;
            }
            session.press_clock(self.store.device().now(), self.may_start_clocks());
        }
        if !self.is_ready() || !session.play(event) {
            return false;
        }
        if let Some(face) = P::face(event).filter(|_| !session.guest) {
            scoring::rolled::<P>(&self.store, &face);
        }
        self.played += 1;
        self.commit(session, cause);
        true
    }

    fn next_game(&mut self) -> Session<P> {
        self.others += usize::from(self.kept && self.session.saved().standing != Standing::Over);
        self.kept = false;
        Session { id: fresh_id(self.store.device()), ..self.session.again() }
    }

    /// Saves and shows a new position.
    fn commit(&mut self, mut session: Session<P>, cause: Cause) {
        self.draw_at_once(&mut session);
        session.trail.note_move(self.store.device().now());
        let session = self.save(session, cause);
        self.arrival = Arrival::Plain;
        self.show(session, self.beat + 1, 0);
    }

    fn save(&mut self, mut session: Session<P>, cause: Cause) -> Session<P> {
        session.revision = session.revision.saturating_add(1);
        if cause == Cause::Player {
            session.played = self.store.device().now();
            if P::WITH_FRIENDS {
                self.accept_invitation(&mut session);
            }
        }
        self.keep(session, cause)
    }

    /// Draws the chance that needs no pause, and says whether there was any.
    fn draw_at_once(&self, session: &mut Session<P>) -> bool {
        let before = session.record.events().len();
        while session.game().next() == Next::Chance
            && session.pause().is_none()
            && let Some(event) = self.draw(session)
            && session.play(event)
        {}
        session.record.events().len() > before
    }

    fn show(&mut self, session: Session<P>, beat: u32, lag: u32) {
        self.cancel_question();
        self.position = self.ticket();
        if let Some(ms) = session.pause() {
            self.host.set_timer(self.position, ms + lag);
        }
        (self.shown, self.ahead) = (Rc::new(session.game().clone()), None);
        (self.session, self.cursor, self.beat) = (Rc::new(session), None, beat);
    }

    fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    fn read_records(&mut self) {
        self.records = Rc::new(self.store.records(P::Game::SLUG));
    }
}
