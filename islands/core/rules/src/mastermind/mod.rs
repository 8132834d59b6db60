//! Mastermind: find the secret row from the key pegs that each guess earns.
//!
//! ```
//! use rules::{Record, mastermind::{Feedback, Mastermind, Settings}};
//!
//! let record = Record::<Mastermind>::replay(Settings::default(), "s01020304 g01010202")?;
//! assert_eq!(record.game().rows()[0].feedback, Feedback { red: 1, white: 1 });
//! # Ok::<(), rules::ReadError>(())
//! ```

mod answer;
mod code;
mod puzzle;
mod search;

pub use answer::{Answer, Reviewed};
pub use code::{Code, Feedback, MOST_PEGS};
pub use puzzle::{daily_secret, seal, unseal};
pub use search::each_consistent;

use crate::{Dial, Game, Illegal, Next, Outcome, Pairs, ReadError, Side, below, parse_digits};
use core::ops::ControlFlow;
use rand::Rng;

pub const COLOURS: Dial = Dial::new("colours", 4, 16, 6);
pub const PEGS: Dial = Dial::new("pegs", 3, 8, 4);
pub const ROWS: Dial = Dial::new("rows", 4, 16, 10);
/// The key that stands for each colour, from the first.
pub const COLOUR_KEYS: &str = "1234567890abcdef";

/// Steps spent looking for a secret that fits a link's clues, before the link is refused.
const SEARCH_BUDGET: u32 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    colours: u8,
    pegs: u8,
    rows: u8,
}

impl Settings {
    pub fn new(colours: u32, pegs: u32, rows: u32) -> Result<Self, ReadError> {
        Ok(Self {
            colours: COLOURS.check(colours)?,
            pegs: PEGS.check(pegs)?,
            rows: ROWS.check(rows)?,
        })
    }

    pub fn colours(self) -> u8 {
        self.colours
    }

    pub fn pegs(self) -> u8 {
        self.pegs
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn fits(self, code: &Code) -> bool {
        code.pegs().len() == self.pegs.into() && code.pegs().iter().all(|&c| c <= self.colours)
    }

    /// A code with each peg drawn independently.
    pub fn any_code(self, rng: &mut impl Rng) -> Option<Code> {
        let pegs = [(); MOST_PEGS].map(|()| 1 + below(rng, self.colours.into()) as u8);
        Code::new(&pegs[..self.pegs.into()])
    }

    /// The colours in a random order.
    pub fn shuffled_colours(self, rng: &mut impl Rng) -> Vec<u8> {
        let mut order = Vec::new();
        for colour in 1..=self.colours {
            order.insert(below(rng, colour.into()) as usize, colour);
        }
        order
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { colours: COLOURS.default, pegs: PEGS.default, rows: ROWS.default }
    }
}

impl crate::Settings for Settings {
    const DIALS: &[Dial] = &[COLOURS, PEGS, ROWS];

    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        Ok(Self { colours: COLOURS.read(pairs)?, pegs: PEGS.read(pairs)?, rows: ROWS.read(pairs)? })
    }

    fn write(&self, pairs: &mut Pairs) {
        COLOURS.write(pairs, self.colours);
        PEGS.write(pairs, self.pegs);
        ROWS.write(pairs, self.rows);
    }
}

/// A checked row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub guess: Code,
    pub feedback: Feedback,
}

impl Row {
    pub fn allows(&self, secret: &Code) -> bool {
        secret.feedback(&self.guess) == self.feedback
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Secret(Code),
    Guess(Code),
    /// A guess with its key pegs, in a link that must not tell the secret.
    Clue(Row),
}

impl crate::Event for Event {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        match letter {
            b's' => Code::from_digits(digits).map(Self::Secret),
            b'g' => Code::from_digits(digits).map(Self::Guess),
            b'k' => {
                let (guess, keys) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
                let (guess, keys) = (Code::from_digits(guess)?, parse_digits::<u32>(keys)? as u8);
                let (red, white) = (keys / 10, keys % 10);
                let feedback = Feedback { red, white };
                Some(Self::Clue(Row { guess, feedback }))
            }
            _ => None,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Secret(code) => format!("s{}", code.digits()),
            Self::Guess(code) => format!("g{}", code.digits()),
            Self::Clue(Row { guess, feedback }) => {
                format!("k{}{}{}", guess.digits(), feedback.red, feedback.white)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastermind {
    settings: Settings,
    secret: Option<Code>,
    rows: Vec<Row>,
}

impl Mastermind {
    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The secret, once the game is over.
    pub fn revealed(&self) -> Option<Code> {
        self.secret.filter(|_| self.next().is_over())
    }

    /// Some code that agrees with every row so far, trying colours in this order.
    pub fn consistent(&self, order: &[u8]) -> Option<Code> {
        let mut found = None;
        each_consistent(self.settings, &self.rows, order, SEARCH_BUDGET, &mut |code| {
            found = Some(code);
            ControlFlow::Break(())
        });
        found
    }

    fn first_consistent(&self) -> Option<Code> {
        self.consistent(&(1..=self.settings.colours).collect::<Vec<u8>>())
    }
}

impl Game for Mastermind {
    const SLUG: &'static str = "mastermind";
    type Settings = Settings;
    type Event = Event;
    type Answer = Answer;

    fn new(&settings: &Settings) -> Self {
        Self { settings, secret: None, rows: Vec::new() }
    }

    fn apply(&mut self, event: Event) -> Result<(), Illegal> {
        let (Event::Secret(code) | Event::Guess(code) | Event::Clue(Row { guess: code, .. })) =
            event;
        if self.next().is_over() {
            return Err(Illegal::Over);
        }
        if !self.settings.fits(&code) {
            return Err(Illegal::OutOfRange);
        }
        match (event, self.secret) {
            (Event::Secret(_), None) if self.rows.iter().all(|row| row.allows(&code)) => {
                self.secret = Some(code);
            }
            (Event::Guess(guess), Some(secret)) => {
                let feedback = secret.feedback(&guess);
                self.rows.push(Row { guess, feedback });
            }
            // Clues describe an unfinished game, so none may win or use the last row.
            (Event::Clue(row), None)
                if row.feedback.red < self.settings.pegs
                    && self.rows.len() + 1 < self.settings.rows.into() =>
            {
                self.rows.push(row);
            }
            (Event::Secret(_) | Event::Clue(_), None) => return Err(Illegal::Impossible),
            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    fn next(&self) -> Next {
        match self.rows.last() {
            _ if self.secret.is_none() => Next::Chance,
            Some(row) if row.feedback.red == self.settings.pegs => {
                Next::Over(Outcome::Won(Side::One))
            }
            _ if self.rows.len() == self.settings.rows.into() => {
                Next::Over(Outcome::Won(Side::Two))
            }
            _ => Next::Turn(Side::One),
        }
    }

    fn draw(&self, rng: &mut impl Rng) -> Option<Event> {
        let secret = match self.secret {
            Some(_) => None,
            None if self.rows.is_empty() => self.settings.any_code(rng),
            None => (self.consistent(&self.settings.shuffled_colours(rng)))
                .or_else(|| self.first_consistent()),
        };
        secret.map(Event::Secret)
    }

    fn conceal(&self, events: &[Event]) -> Vec<Event> {
        if self.next().is_over() {
            events.to_vec()
        } else {
            self.rows.iter().map(|&row| Event::Clue(row)).collect()
        }
    }

    fn is_possible(&self) -> bool {
        self.secret.is_some() || self.first_consistent().is_some()
    }
}
