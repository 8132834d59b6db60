//! A play page with no browser.

use play::memory::{Memory, Tab};
use play::store::results::Ending;
use play::{Match, Play};
use records::{archive, draft};
use rules::{Event, Outcome};
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

pub type Othello = Page<othello::OthelloPlay>;
pub type Gomoku = Page<gomoku::GomokuPlay>;
pub type Mastermind = Page<mastermind::MastermindPlay>;
pub type Dice = Page<dice_a_roo::DicePlay>;
pub type Pig = Page<pig::PigPlay>;
pub type Blackjack = Page<blackjack::BlackjackPlay>;

/// A Gomoku that is won in five moves.
pub const SMALL: &str = "size=10&run=3";

pub struct Page<P: Play> {
    game: Match<P>,
    pub tab: Rc<Tab>,
    device: Rc<Memory>,
}

impl<P: Play> Page<P> {
    pub fn open(device: &Rc<Memory>, fragment: &str) -> Self {
        Self::with_memory(device, fragment, None)
    }

    fn with_memory(device: &Rc<Memory>, fragment: &str, memory: Option<String>) -> Self {
        let tab = Tab::new(device);
        tab.memory.replace(memory);
        let mut game = Match::new(Rc::clone(&tab) as _);
        game.open(fragment);
        Self { game, tab, device: Rc::clone(device) }
    }

    /// The player's own game, with its luck so far chosen by the test.
    pub fn resume(device: &Rc<Memory>, link: &str) -> Self {
        let (game, id) = (<P::Game as rules::Game>::SLUG, format!("g{}", rules::mix(link)));
        let save = format!("v=2&id={id}&{link}&played=1&state=playing&end=1");
        device.values.borrow_mut().insert(format!("parlour.{game}.game.{id}"), save);
        Self::open(device, &format!("resume={id}"))
    }

    /// The same history entry again, as after a reload or Back.
    pub fn reloaded(&self) -> Self {
        Self::with_memory(&self.device, "", self.tab.memory.borrow().clone())
    }

    #[track_caller]
    pub fn make(mut self, moves: &str) -> Self {
        for text in moves.split(' ') {
            let event = Event::read(text.as_bytes()[0], &text[1..]).expect(text);
            assert!(self.game.play(event), "{text} was refused");
        }
        self
    }

    pub fn moves(&self) -> String {
        self.session().record.moves()
    }

    pub fn link(&self) -> String {
        self.session().link()
    }

    /// Lets the timer run out.
    #[track_caller]
    pub fn wait(&mut self) {
        let (ticket, ms) = self.tab.timer.take().expect("a timer is set");
        self.device.clock.set(self.device.clock.get() + u64::from(ms));
        self.game.ring(ticket);
    }
}

impl<P: Play> Deref for Page<P> {
    type Target = Match<P>;

    fn deref(&self) -> &Match<P> {
        &self.game
    }
}

impl<P: Play> DerefMut for Page<P> {
    fn deref_mut(&mut self) -> &mut Match<P> {
        &mut self.game
    }
}

/// The moves of each unfinished game, in the order of the alphabet.
pub fn unfinished(device: &Rc<Memory>, game: &str) -> Vec<String> {
    let mut all: Vec<String> =
        device.store().unfinished(game).iter().map(|saved| saved.moves.clone()).collect();
    all.sort();
    all
}

/// An ending for each game that counts.
pub fn endings(device: &Rc<Memory>, game: &str) -> Vec<Ending> {
    let tally = device.store().tally(game).into_iter();
    tally.flat_map(|(ending, games)| std::iter::repeat_n(ending, games as usize)).collect()
}

/// The winner of each game that counts, as digits in rising order.
pub fn winners(device: &Rc<Memory>, game: &str) -> String {
    let mut digits: Vec<_> =
        endings(device, game).iter().map(|ending| Outcome::digit(ending.outcome)).collect();
    digits.sort();
    digits.concat()
}

pub fn export(device: &Rc<Memory>) -> String {
    archive::export(&device.store())
}

/// Says whether anything changed.
#[track_caller]
pub fn import(device: &Rc<Memory>, file: &str) -> bool {
    let changes = archive::import(file, &device.store()).unwrap();
    draft::apply(&changes, &device.store()).is_ok() && !changes.is_empty()
}
