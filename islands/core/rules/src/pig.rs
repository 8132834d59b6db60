//! Pig: roll for points, hold before a 1 takes them, first to the goal.
//!
//! ```
//! use rules::{Game, Next, Record, Side, pig::{Pig, Settings}};
//!
//! let record = Record::<Pig>::replay(Settings::default(), "r6 r5 h r4 r1")?;
//! assert_eq!(Side::BOTH.map(|side| record.game().score(side)), [11, 0]);
//! assert_eq!(record.game().next(), Next::Turn(Side::One));
//! # Ok::<(), rules::ReadError>(())
//! ```

use crate::{Game, Illegal, Next, Outcome, Pairs, ReadError, Side, below, parse_digits};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// The usual goal, which is also the highest.
pub const GOAL: u32 = 100;

/// A link's key, and its values with the default first.
type Choice<const N: usize> = (&'static str, [&'static str; N]);

/// The score that wins.
pub const GOALS: Choice<3> = ("goal", ["100", "50", "30"]);
pub const PLAYERS: Choice<5> = ("players", ["2", "3", "4", "5", "6"]);
/// The player who rolls first.
const STARTERS: Choice<6> = ("starter", ["1", "2", "3", "4", "5", "6"]);

/// Each is a place among its values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    goal: usize,
    players: usize,
    starter: usize,
}

impl Settings {
    fn players(self) -> usize {
        self.players + 2
    }

    /// The same, with the next player to start.
    pub fn passed_on(self) -> Self {
        Self { starter: (self.starter + 1) % self.players(), ..self }
    }
}

impl crate::Settings for Settings {
    const OPTIONAL: &[&str] = &[GOALS.0, PLAYERS.0, STARTERS.0];

    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        let (goal, players) =
            (pairs.choice(GOALS.0, &GOALS.1)?, pairs.choice(PLAYERS.0, &PLAYERS.1)?);
        Ok(Self { goal, players, starter: pairs.choice(STARTERS.0, &STARTERS.1[..players + 2])? })
    }

    fn write(&self, pairs: &mut Pairs) {
        for (key, values, place) in [
            (GOALS.0, &GOALS.1[..], self.goal),
            (PLAYERS.0, &PLAYERS.1, self.players),
            (STARTERS.0, &STARTERS.1, self.starter),
        ] {
            if place > 0 {
                pairs.push(key, values[place]);
            }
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
    pub player: usize,
    pub event: Event,
    /// The turn's total that was reached, banked or lost.
    pub total: u32,
}

/// Players are counted from 0. The first has [`Side::One`], and all the others have [`Side::Two`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pig {
    goal: u32,
    scores: Vec<u32>,
    turn: usize,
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

    /// Each player's.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Whose turn it is, or who has won.
    pub fn player(&self) -> usize {
        self.turn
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
    type Settings = Settings;
    type Event = Event;
    type Answer = Advice;

    fn new(settings: &Settings) -> Self {
        Self {
            goal: [GOAL, 50, 30][settings.goal],
            turns: 0,
            row: Vec::new(),
            scores: vec![0; settings.players()],
            turn: settings.starter,
            total: 0,
            face: None,
            rolls: 0,
            last: None,
        }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        if self.next().is_over() {
            return Err(Illegal::Over);
        }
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
        let (player, total) = (self.turn, self.total);
        self.last = Some(Last { player, event, total });
        let wins = self.scores[player] + total >= self.goal;
        if wins || event == Event::Hold {
            self.scores[player] += total;
        }
        if wins || matches!(event, Event::Hold | Event::Roll(1)) {
            (self.turn, self.total) = ((player + usize::from(!wins)) % self.scores.len(), 0);
            self.turns += 1;
        }
        Ok(())
    }

    fn next(&self) -> Next {
        let side = Side::BOTH[self.turn.min(1)];
        if self.scores[self.turn] >= self.goal {
            Next::Over(Outcome::Won(side))
        } else {
            Next::Turn(side)
        }
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        (!self.next().is_over()).then(|| Event::Roll(1 + below(rng, 6)))
    }
}
