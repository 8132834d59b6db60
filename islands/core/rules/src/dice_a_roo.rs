//! Dice-A-Roo: push your luck up five dice, and cash in before you die.
//!
//! ```
//! use rules::{Record, dice_a_roo::{DiceARoo, Level}};
//!
//! // Win 7, climb to blue, lose 12.
//! let record = Record::<DiceARoo>::replay((), "w7 c l12")?;
//! assert_eq!((record.game().pot(), record.game().level()), (0, Level::Blue));
//! # Ok::<(), rules::ReadError>(())
//! ```

use crate::{Game, Illegal, Next, Outcome, Side, below, parse_digits};
use core::ops::RangeInclusive;
use rand::Rng;

pub const JACKPOT: u32 = 1_000_000;
/// A roll kills one time in this many.
pub const DIES_ONE_IN: u32 = 5 * Face::Death.one_in();

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Red,
    Blue,
    Green,
    Yellow,
    Silver,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Red, Self::Blue, Self::Green, Self::Yellow, Self::Silver];

    pub fn name(self) -> &'static str {
        ["red", "blue", "green", "yellow", "silver"][self as usize]
    }

    /// What a roll on this level can win or lose.
    pub fn points(self) -> RangeInclusive<u32> {
        let (low, high) = [(1, 10), (10, 20), (20, 40), (40, 80), (80, 160)][self as usize];
        low..=high
    }

    pub fn above(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// A roll climbs, or on silver wins the jackpot, one time in this many.
    pub fn succeeds_one_in(self) -> u32 {
        5 * self.faces()[3].one_in()
    }

    /// The chance of the jackpot before dying, never quitting, as a fraction. Each level is a race
    /// between its success and death, which no other face affects.
    pub fn jackpot_odds(self) -> (u32, u32) {
        let (above, out_of) = self.above().map_or((1, 1), Self::jackpot_odds);
        (above * DIES_ONE_IN, out_of * (DIES_ONE_IN + self.succeeds_one_in()))
    }

    pub fn faces(self) -> [Face; 5] {
        let special = match self {
            Self::Silver => Face::Jackpot,
            _ => Face::Continue,
        };
        [Face::Win, Face::Lose, Face::Nothing, special, Face::Death]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Win,
    Lose,
    Nothing,
    Continue,
    Death,
    Jackpot,
}

impl Face {
    pub fn name(self) -> &'static str {
        ["win", "lose", "nothing", "continue", "death", "jackpot"][self as usize]
    }

    /// The face takes effect one time in this many.
    pub(crate) const fn one_in(self) -> u32 {
        match self {
            Self::Continue => 3,
            Self::Death => 2,
            Self::Jackpot => 5,
            _ => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Win(u32),
    Lose(u32),
    Nothing,
    Climb,
    Stay,
    Die,
    Survive,
    Jackpot,
    Miss,
    Quit,
}

impl Event {
    const PLAIN: [(u8, Self); 8] = [
        (b'n', Self::Nothing),
        (b'c', Self::Climb),
        (b's', Self::Stay),
        (b'd', Self::Die),
        (b'a', Self::Survive),
        (b'j', Self::Jackpot),
        (b'm', Self::Miss),
        (b'q', Self::Quit),
    ];

    /// The face that was rolled. Quitting rolls none.
    pub fn face(self) -> Option<Face> {
        Some(match self {
            Self::Win(_) => Face::Win,
            Self::Lose(_) => Face::Lose,
            Self::Nothing => Face::Nothing,
            Self::Climb | Self::Stay => Face::Continue,
            Self::Die | Self::Survive => Face::Death,
            Self::Jackpot | Self::Miss => Face::Jackpot,
            Self::Quit => return None,
        })
    }
}

impl crate::Event for Event {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        match letter {
            b'w' => parse_digits(digits).map(Self::Win),
            b'l' => parse_digits(digits).map(Self::Lose),
            _ => Self::PLAIN
                .iter()
                .find(|plain| plain.0 == letter && digits.is_empty())
                .map(|plain| plain.1),
        }
    }

    fn text(self) -> String {
        match self {
            Self::Win(points) => format!("w{points}"),
            Self::Lose(points) => format!("l{points}"),
            _ => (Self::PLAIN.iter().filter(|plain| plain.1 == self))
                .map(|plain| char::from(plain.0))
                .collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceARoo {
    pot: u32,
    level: Level,
    last: Option<(Level, Event)>,
    banked: Option<u32>,
}

impl DiceARoo {
    pub fn pot(&self) -> u32 {
        self.pot
    }

    /// The level of the next roll.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The last event, and the level on which it happened.
    pub fn last(&self) -> Option<(Level, Event)> {
        self.last
    }

    /// The score of a game that ended by quitting or by the jackpot.
    pub fn banked(&self) -> Option<u32> {
        self.banked
    }
}

impl Game for DiceARoo {
    const SLUG: &'static str = "dice-a-roo";
    type Settings = ();
    type Event = Event;
    type Answer = ();

    fn new((): &()) -> Self {
        Self { pot: 0, level: Level::Red, last: None, banked: None }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        if self.next().is_over() {
            return Err(Illegal::Over);
        }
        let level = self.level;
        if event.face().is_some_and(|face| !level.faces().contains(&face)) {
            return Err(Illegal::Impossible);
        }
        match event {
            Event::Win(points) | Event::Lose(points) if !level.points().contains(&points) => {
                return Err(Illegal::OutOfRange);
            }
            Event::Win(points) => self.pot = self.pot.saturating_add(points),
            Event::Lose(points) => self.pot = self.pot.saturating_sub(points),
            Event::Climb => self.level = level.above().unwrap_or(level),
            Event::Jackpot => self.banked = Some(self.pot.saturating_add(JACKPOT)),
            Event::Quit => self.banked = Some(self.pot),
            Event::Nothing | Event::Stay | Event::Die | Event::Survive | Event::Miss => {}
        }
        self.last = Some((level, event));
        if self.next().is_over() {
            (self.pot, self.level) = (0, Level::Red);
        }
        Ok(())
    }

    fn next(&self) -> Next {
        match (self.banked, self.last) {
            (Some(score), _) => Next::Over(Outcome::by_score(score, 0)),
            (_, Some((_, Event::Die))) => Next::Over(Outcome::Won(Side::Two)),
            _ => Next::Turn(Side::One),
        }
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        let face = self.level.faces()[below(rng, 5) as usize];
        let (low, high) = self.level.points().into_inner();
        let points = low + below(rng, high - low + 1);
        let event = match (face, below(rng, face.one_in()) == 0) {
            (Face::Win, _) => Event::Win(points),
            (Face::Lose, _) => Event::Lose(points),
            (Face::Nothing, _) => Event::Nothing,
            (Face::Continue, true) => Event::Climb,
            (Face::Continue, false) => Event::Stay,
            (Face::Death, true) => Event::Die,
            (Face::Death, false) => Event::Survive,
            (Face::Jackpot, true) => Event::Jackpot,
            (Face::Jackpot, false) => Event::Miss,
        };
        (!self.next().is_over()).then_some(event)
    }
}
