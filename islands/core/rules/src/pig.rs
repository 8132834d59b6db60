//! Pig: roll for points, hold before a 1 takes them, first to the goal.
//!
//! ```
//! use rules::{Game, Next, Record, Side, pig::{Goal, Pig}};
//!
//! let record = Record::<Pig>::replay(Goal::default(), "r6 r5 h r4 r1")?;
//! assert_eq!(Side::BOTH.map(|side| record.game().score(side)), [11, 0]);
//! assert_eq!(record.game().next(), Next::Turn(Side::One));
//! # Ok::<(), rules::ReadError>(())
//! ```

use crate::{Game, Illegal, Next, Outcome, Pairs, ReadError, Settings, Side, below, parse_digits};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// The usual goal, which is also the highest.
pub const GOAL: u32 = 100;

/// The score that wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal(usize);

impl Goal {
    pub const KEY: &str = "goal";
    /// As links write them, the default first.
    pub const NAMES: [&str; 3] = ["100", "50", "30"];

    pub fn points(self) -> u32 {
        [GOAL, 50, 30][self.0]
    }
}

impl Settings for Goal {
    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        pairs.choice(Self::KEY, &Self::NAMES).map(Self)
    }

    fn write(&self, pairs: &mut Pairs) {
        if *self != Self::default() {
            pairs.push(Self::KEY, Self::NAMES[self.0]);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Roll(u32),
    Hold,
}

impl crate::Event for Event {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        match (letter, digits) {
            (b'r', _) => parse_digits(digits).map(Self::Roll),
            (b'h', "") => Some(Self::Hold),
            _ => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Roll(face) => format!("r{face}"),
            Self::Hold => "h".to_owned(),
        }
    }
}

/// The engine's answer to [`Ask::Advice`](crate::Ask::Advice).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Holding is better than rolling.
    pub hold: bool,
    /// Of winning, with best play on both sides.
    pub chance: f64,
}

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Last {
    pub side: Side,
    pub event: Event,
    /// The turn's total that was reached, banked or lost.
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pig {
    goal: u32,
    scores: [u32; 2],
    turn: Side,
    total: u32,
    face: Option<u32>,
    rolls: u32,
    turns: u32,
    row: Vec<u32>,
    last: Option<Last>,
}

impl Pig {
    pub fn goal(&self) -> u32 {
        self.goal
    }

    pub fn score(&self, side: Side) -> u32 {
        self.scores[side.index()]
    }

    pub fn turn_total(&self) -> u32 {
        self.total
    }

    /// The face that lies on the table.
    pub fn face(&self) -> Option<u32> {
        self.face
    }

    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// How many turns have ended.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The faces rolled in the turn of the [`Pig::last`] event.
    pub fn row(&self) -> &[u32] {
        &self.row
    }

    pub fn last(&self) -> Option<Last> {
        self.last
    }

    /// The classic opponent's choice.
    pub fn holds_at_20(&self) -> bool {
        self.total >= 20
    }
}

impl Game for Pig {
    const SLUG: &'static str = "pig";
    type Settings = Goal;
    type Event = Event;
    type Answer = Advice;

    fn new(goal: &Goal) -> Self {
        Self {
            goal: goal.points(),
            turns: 0,
            row: Vec::new(),
            scores: [0; 2],
            turn: Side::One,
            total: 0,
            face: None,
            rolls: 0,
            last: None,
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let Next::Turn(side) = self.next() else {
            return Err(Illegal::Over);
        };
        if matches!(event, Event::Roll(0 | 7..)) {
            return Err(Illegal::OutOfRange);
        }
        if self.total == 0 {
            self.row.clear();
        }
        if let Event::Roll(face) = event {
            self.row.push(face);
            self.face = Some(face);
            self.rolls += 1;
            self.total += if face == 1 { 0 } else { face };
        }
        let total = self.total;
        self.last = Some(Last { side, event, total });
        let banks = event == Event::Hold || self.score(side) + total >= self.goal;
        if banks {
            self.scores[side.index()] += total;
        }
        if banks || event == Event::Roll(1) {
            (self.turn, self.total) = (side.other(), 0);
            self.turns += 1;
        }
        Ok(())
    }

    fn next(&self) -> Next {
        let winner = Side::BOTH.into_iter().find(|&side| self.score(side) >= self.goal);
        winner.map_or(Next::Turn(self.turn), |side| Next::Over(Outcome::Won(side)))
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        (!self.next().is_over()).then(|| Event::Roll(1 + below(rng, 6)))
    }
}
