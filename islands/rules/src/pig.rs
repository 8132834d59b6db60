//! Pig: roll for points, hold before a 1 takes them, first to 100.
//!
//! ```
//! use rules::{Game, Next, Record, Side, pig::Pig};
//!
//! let record = Record::<Pig>::replay((), "r6 r5 h r4 r1")?;
//! assert_eq!(Side::BOTH.map(|side| record.game().score(side)), [11, 0]);
//! assert_eq!(record.game().next(), Next::Turn(Side::One));
//! # Ok::<(), rules::ReadError>(())
//! ```

use crate::{Game, Illegal, Next, Outcome, Side, below, whole};
use rand::Rng;
use serde::{Deserialize, Serialize};

pub const GOAL: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Roll(u32),
    Hold,
}

impl crate::Event for Event {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        match (letter, digits) {
            (b'r', _) => whole(digits).map(Self::Roll),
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
    scores: [u32; 2],
    turn: Side,
    total: u32,
    face: Option<u32>,
    rolls: u32,
    last: Option<Last>,
}

impl Pig {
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
    type Settings = ();
    type Event = Event;
    type Answer = Advice;

    fn new((): &()) -> Self {
        Self { scores: [0; 2], turn: Side::One, total: 0, face: None, rolls: 0, last: None }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let Next::Turn(side) = self.next() else {
            return Err(Illegal::Over);
        };
        if let Event::Roll(face) = event {
            if !(1..=6).contains(&face) {
                return Err(Illegal::OutOfRange);
            }
            self.face = Some(face);
            self.rolls += 1;
            self.total += if face == 1 { 0 } else { face };
        }
        let total = self.total;
        self.last = Some(Last { side, event, total });
        let banks = event == Event::Hold || self.score(side) + total >= GOAL;
        if banks {
            self.scores[side.index()] += total;
        }
        if banks || event == Event::Roll(1) {
            (self.turn, self.total) = (side.other(), 0);
        }
        Ok(())
    }

    fn next(&self) -> Next {
        let winner = Side::BOTH.into_iter().find(|&side| self.score(side) >= GOAL);
        winner.map_or(Next::Turn(self.turn), |side| Next::Over(Outcome::Won(side)))
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        (!self.next().is_over()).then(|| Event::Roll(1 + below(rng, 6)))
    }
}
