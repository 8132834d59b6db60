//! Basic strategy, read off the figures that the engine worked out when this crate was compiled.

use odds::House;
use odds::chart::Chart;
pub use odds::chart::{PARTS, Row, UP_CARDS};
use rules::blackjack::Choice;

include!(concat!(env!("OUT_DIR"), "/charts.rs"));

/// In the order of a chart's figures. A hand that may take one of them may take all before it.
pub const CHOICES: [Choice; 4] = [Choice::Hit, Choice::Stand, Choice::Double, Choice::Split];

/// What the dealer does with a soft 17.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Soft17 {
    #[default]
    Stand,
    Hit,
}

impl Soft17 {
    pub const ALL: [Self; 2] = [Self::Stand, Self::Hit];
    pub const NAMES: [&str; 2] = ["stand", "hit"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn house(self) -> House {
        House { soft_aces: true, hits_soft_17: self == Self::Hit }
    }

    /// What the house keeps of each bet in the long run, in [`PARTS`].
    pub fn edge(self) -> i16 {
        -CHARTS[self as usize].round
    }
}

/// A place on the chart: a kind of hand, and the value of the dealer's up card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: Row,
    pub up: u32,
}

impl Cell {
    pub fn all() -> impl Iterator<Item = Self> {
        Row::all().flat_map(|row| UP_CARDS.into_iter().map(move |up| Self { row, up }))
    }

    /// As it is stored: `h16-10`, `pA-A`.
    pub fn code(self) -> String {
        [&row_code(self.row), "-", &value_code(self.up)].concat()
    }

    /// What each choice gains with two cards.
    pub fn gains(self, rule: Soft17) -> Gains {
        let choices = if matches!(self.row, Row::Pair(_)) { 4 } else { 3 };
        Gains { figures: CHARTS[rule as usize].gains(self.row, self.up), choices }
    }
}

/// `2` to `10`, or `A`.
pub fn value_code(value: u32) -> String {
    if value == 1 { "A".to_owned() } else { value.to_string() }
}

/// `h16`, `s18`, `p8`, `pA`.
pub fn row_code(row: Row) -> String {
    let (letter, value) = match row {
        Row::Hard(total) => ("h", total),
        Row::Soft(total) => ("s", total),
        Row::Pair(value) => ("p", value),
    };
    [letter, &value_code(value)].concat()
}

/// The three parts of the chart.
pub const PART_NAMES: [&str; 3] = ["hard", "soft", "pairs"];

/// The one that a row is in.
pub fn part(row: Row) -> &'static str {
    PART_NAMES[match row {
        Row::Hard(_) => 0,
        Row::Soft(_) => 1,
        Row::Pair(_) => 2,
    }]
}

/// What each choice that a hand allows gains on average, in [`PARTS`] of the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gains {
    figures: [i16; 4],
    choices: usize,
}

impl Gains {
    /// For a hand of more than two cards, which can only hit or stand.
    pub fn after_drawing(self) -> Self {
        Self { choices: 2, ..self }
    }

    pub fn each(self) -> impl Iterator<Item = (Choice, i16)> {
        CHOICES.into_iter().zip(self.figures).take(self.choices)
    }

    pub fn allows(self, choice: Choice) -> bool {
        (choice as usize) < self.choices
    }

    pub fn best(self) -> Choice {
        self.each().max_by_key(|gain| gain.1).map_or(Choice::Stand, |gain| gain.0)
    }

    /// How much less than the best a choice gains.
    pub fn cost(self, choice: Choice) -> i32 {
        let gain = |choice: Choice| i32::from(self.figures[choice as usize]);
        gain(self.best()) - gain(choice)
    }
}
