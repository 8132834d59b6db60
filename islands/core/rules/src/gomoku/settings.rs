//! The board's size, the run that wins, and the rule that says which runs count.

use super::Gomoku;
use crate::{Dial, Game, Pairs, Position, ReadError, Side};

pub const SIZE: Dial = Dial::new("size", 10, 26, 15);
pub const RUN: Dial = Dial::new("run", 3, 10, 5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// A run that is too long wins too.
    #[default]
    Freestyle,
    /// Only a run of the very length wins.
    Standard,
    /// Five on 15×15. Black, who is side one, may not make an overline, two fours or two threes.
    Renju,
}

impl Rule {
    pub const KEY: &str = "rule";
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];
    pub const NAMES: [&str; 3] = ["freestyle", "standard", "renju"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether a run that is too long wins for this side.
    pub fn counts_overline(self, side: Side) -> bool {
        self == Self::Freestyle || self == Self::Renju && side == Side::Two
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) size: u8,
    pub(super) run: u8,
    pub(super) rule: Rule,
    pub(super) position: Option<Position>,
}

impl Settings {
    /// Freestyle.
    pub fn new(size: u32, run: u32) -> Result<Self, ReadError> {
        Ok(Self { size: SIZE.check(size)?, run: RUN.check(run)?, ..Self::default() })
    }

    /// Renju is refused on another board than the default, and with another run.
    pub fn with_rule(self, rule: Rule) -> Result<Self, ReadError> {
        match rule {
            Rule::Renju if self.size != SIZE.default => Err(ReadError::key(SIZE.key)),
            Rule::Renju if self.run != RUN.default => Err(ReadError::key(RUN.key)),
            _ => Ok(Self { rule, ..self }),
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What the game starts from, where that was set up.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: SIZE.default, run: RUN.default, rule: Rule::default(), position: None }
    }
}

impl crate::Settings for Settings {
    const OPTIONAL: &[&str] = &[Rule::KEY, Position::KEY];

    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        let (size, position) = Position::read(pairs, SIZE)?;
        let settings = Self { size, run: RUN.read(pairs)?, position, ..Self::default() }
            .with_rule(Rule::ALL[pairs.choice(Rule::KEY, &Rule::NAMES)?])?;
        if position.is_some() && Gomoku::new(&settings).has_two_winners() {
            return Err(ReadError::key(Position::KEY));
        }
        Ok(settings)
    }

    fn write(&self, pairs: &mut Pairs) {
        SIZE.write(pairs, self.size);
        RUN.write(pairs, self.run);
        if self.rule != Rule::Freestyle {
            pairs.push(Rule::KEY, self.rule.name());
        }
        self.position().inspect(|position| position.write(pairs));
    }

    fn is_set_up(&self) -> bool {
        self.position.is_some()
    }
}
