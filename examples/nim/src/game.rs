//! Nim: take one to three sticks, and whoever takes the last wins.

use rules::{Event, Game, Illegal, Next, Outcome, Side, parse_digits};

#[derive(Clone, Copy, PartialEq)]
pub struct Take(pub u32);

impl Event for Take {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        parse_digits(digits).filter(|_| letter == b't').map(Self)
    }

    fn text(self) -> String {
        format!("t{}", self.0)
    }
}

#[derive(Clone)]
pub struct Nim {
    pub sticks: u32,
    turn: Side,
}

impl Game for Nim {
    const SLUG: &'static str = "nim";
    type Settings = ();
    type Event = Take;
    type Answer = ();

    fn new((): &()) -> Self {
        Self { sticks: 15, turn: Side::One }
    }

    fn apply(&mut self, Take(count): Take) -> Result<(), Illegal> {
        if !(1..=self.sticks.min(3)).contains(&count) {
            return Err(Illegal::OutOfRange);
        }
        (self.sticks, self.turn) = (self.sticks - count, self.turn.other());
        Ok(())
    }

    fn next(&self) -> Next {
        match self.sticks {
            0 => Next::Over(Outcome::Won(self.turn.other())),
            _ => Next::Turn(self.turn),
        }
    }
}
