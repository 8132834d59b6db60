//! The match as views read it and handlers change it.

use super::game_result::GameResult;
use super::host::{Input, PageHost};
use crate::browser::events::{after_paint, on_window};
use crate::browser::sound::{self, Sound};
use crate::browser::{self, address, element};
use crate::controls::Switch;
use crate::engine::Engine;
use play::store::ledger::Ledger;
use play::{Answer, Match, Move, Play, Session, Stage};
use rules::{Ask, Game, Next, Side};
use std::rc::Rc;
use sycamore::prelude::*;

/// How a game looks and sounds at its table.
pub trait Island: Play {
    /// The game's own keys, for the list of keys: each with the string that says what it does.
    const KEYS: &'static [(&'static str, &'static str)] = &[];

    /// It has an analysis page.
    const ANALYSED: bool = false;

    /// The table, within a [`GameArea`](super::GameArea).
    fn view() -> View;

    /// The game's own items in the menu.
    fn menu() -> View {
        View::new()
    }

    /// Words for an event on a board that puts no piece on it.
    fn aside(_event: Move<Self>) -> Option<String> {
        None
    }

    /// What just happened, and whose turn it is or how the game ended.
    fn status(session: &Session<Self>, game: &Self::Game) -> String;

    /// The sound of what just happened.
    fn sound(session: &Session<Self>) -> Sound;

    /// What the result panel says, once the game is over.
    fn result(session: &Session<Self>, _records: &Ledger) -> GameResult {
        GameResult::between_seats(session, String::new())
    }

    /// Whose turn the page shows it to be.
    fn turn(session: &Session<Self>, game: &Self::Game) -> Option<Side> {
        match game.next() {
            Next::Turn(side) if session.stop.is_none() => Some(side),
            _ => None,
        }
    }

    /// The number that the page gives the player who has this side, in this position.
    fn number(_game: &Self::Game, side: Side) -> String {
        side.digit().to_owned()
    }

    /// The rules that are not the usual ones, in a word or two each. A friend who is invited is told of them.
    fn terms(_session: &Session<Self>) -> Vec<String> {
        Vec::new()
    }

    /// A result that is shared ahead of the link, and gives nothing away.
    fn result_text(_session: &Session<Self>) -> Option<String> {
        None
    }

    /// The key of the line that says what a shared link does.
    fn share_note(_session: &Session<Self>) -> &'static str {
        "share-note"
    }

    /// Text to offer beside the link: the string that names it, and the text.
    fn transcript(_session: &Session<Self>) -> Option<(&'static str, String)> {
        None
    }
}

type Listener<P> = Rc<dyn Fn(Answer<P>)>;

/// A play page's state. Its components have it as a context.
pub struct Table<P: Island> {
    state: Signal<Match<P>>,
    /// Something to say after the status, until the next change.
    pub(crate) remark: Signal<String>,
    /// Who waits for the answer to the player's question.
    listener: Signal<Option<Listener<P>>>,
    pub engine: Engine,
    pub(super) sound: Switch,
    /// Where the focus goes when the control that has it disappears.
    pub home: NodeRef,
}

impl<P: Island> Clone for Table<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Island> Copy for Table<P> {}

pub fn use_table<P: Island>() -> Table<P> {
    use_context()
}

impl<P: Island> Table<P> {
    /// The table as it is served. It opens its game once the island is live.
    pub(super) fn new() -> Self {
        let engine = Engine::default();
        let host = Rc::new(PageHost::new(P::Game::SLUG, engine));
        let table = Self {
            state: create_signal(Match::new(Rc::clone(&host) as _)),
            remark: create_signal(String::new()),
            listener: create_signal(None),
            engine,
            sound: Switch::new("sound", true),
            home: create_node_ref(),
        };
        host.connect(move |input| table.receive(input));
        // "Thinking…" is no longer true.
        create_effect(move || _ = engine.has_failed().then(|| table.remark.take()));
        on_mount(move || table.open());
        on_window("popstate", move |_| table.open());
        on_window("hashchange", move |_| {
            if !address::fragment().is_empty() {
                table.open();
            }
        });
        on_window("storage", move |_| table.change(&|game| game.catch_up(false)));
        on_window("pageshow", move |_| table.change(&|game| game.catch_up(true)));
        create_effect(move || {
            if table.read(|game| *game.stage() == Stage::NoGame) {
                address::redirect("index.html");
            }
        });
        table
    }

    fn open(&self) {
        self.change(&|game| game.open(&address::fragment()));
        if self.read(|game| *game.stage() != Stage::NoGame) {
            browser::announce_ready();
        }
    }

    fn receive(&self, input: Input) -> bool {
        match input {
            Input::Timer(ticket) => self.change(&|game| game.ring(ticket)),
            Input::Reply(ticket, bytes) => {
                let Ok(answer) = postcard::from_bytes(bytes) else { return false };
                let answer = self.update(|game| game.hear(ticket, answer));
                if let Some((answer, listener)) = answer.zip(self.listener.get_clone()) {
                    listener(answer);
                }
                return !self.read(|game| game.awaits(ticket));
            }
        }
        true
    }

    /// Reads the match. `read` must not touch a signal.
    pub fn read<T>(&self, read: impl FnOnce(&Match<P>) -> T) -> T {
        self.state.with(read)
    }

    /// Gives the match an input. `change` must not read the table.
    pub fn change(&self, change: &dyn Fn(&mut Match<P>)) {
        self.update(change);
    }

    /// Like [`Table::change`], for an input that has a result.
    pub fn update<T>(&self, change: impl FnOnce(&mut Match<P>) -> T) -> T {
        let marks =
            || self.state.with_untracked(|game| (game.position(), game.beat(), game.played()));
        let before = marks();
        let result = batch(|| {
            let result = self.state.update(change);
            if marks() != before {
                self.remark.take();
            }
            result
        });
        if marks().2 != before.2 {
            self.make_sound(P::sound(&untrack(|| self.session())));
        }
        result
    }

    pub fn session(&self) -> Rc<Session<P>> {
        self.read(|game| Rc::clone(game.session()))
    }

    /// The position on show: the game itself, or an earlier one in a replay.
    pub fn game(&self) -> Rc<P::Game> {
        self.read(|game| Rc::clone(game.game()))
    }

    pub fn records(&self) -> Rc<Ledger> {
        self.read(|game| Rc::clone(game.records()))
    }

    /// See [`Match::beat`].
    pub fn beat(&self) -> u32 {
        self.read(Match::beat)
    }

    pub fn is_ready(&self) -> bool {
        self.read(Match::is_ready)
    }

    pub fn is_over(&self) -> bool {
        self.read(Match::is_over)
    }

    /// It is a person's move.
    pub fn can_play(&self) -> bool {
        self.read(Match::can_play)
    }

    /// Plays an event, and says whether the rules allowed it.
    pub fn play(&self, event: Move<P>) -> bool {
        self.update(|game| game.play(event))
    }

    /// Asks the engine for the player. `then` is not called if the position changes first.
    pub fn ask(&self, ask: Ask, then: impl Fn(Answer<P>) + 'static) {
        self.listener.set(Some(Rc::new(then)));
        self.change(&|game| game.ask(ask));
    }

    /// Says something after the status, and says it afresh if it was just said.
    pub fn remark(&self, text: String) {
        self.remark.set(text);
    }

    pub fn make_sound(&self, sound: Sound) {
        if untrack(|| self.sound.is_on()) {
            // Starting the audio takes a while, and must not hold up the picture.
            after_paint(move || sound::play(sound));
        }
    }

    pub fn focus_home(&self) {
        element::focus(self.home);
    }
}
