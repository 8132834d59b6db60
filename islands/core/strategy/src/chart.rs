//! Basic strategy, read off the figures that the engine worked out when this crate was compiled.

use odds::chart::{Chart, PARTS, Row, SURRENDER, UP_CARDS};
use rules::Pairs;
use rules::blackjack::{Blackjack, Choice, Phase, Soft17, Total, value};

include!(concat!(env!("OUT_DIR"), "/charts.rs"));

/// The rules in which the four charts differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub soft17: Soft17,
    pub surrender: bool,
}

impl Terms {
    pub const SURRENDER_KEY: &str = "surrender";
    pub const SURRENDER_NAMES: [&str; 2] = ["none", "late"];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [false, true]
            .into_iter()
            .flat_map(|surrender| Soft17::ALL.map(|soft17| Self { soft17, surrender }))
    }

    /// Those of the table that a game is played at.
    pub fn of(game: &Blackjack) -> Self {
        let shoe = game.rules().shoe();
        shoe.map_or_else(Self::default, |shoe| Self { soft17: shoe.soft17, surrender: true })
    }

    /// As a link to the trainer or the chart has them.
    pub fn pairs(self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.push(Soft17::KEY, self.soft17.name());
        pairs.push(Self::SURRENDER_KEY, Self::SURRENDER_NAMES[usize::from(self.surrender)]);
        pairs
    }

    /// What the house keeps of each opening bet in the long run, in [`PARTS`].
    pub fn edge(self) -> i16 {
        -self.chart().round[usize::from(self.surrender)]
    }

    fn chart(self) -> &'static Chart {
        &CHARTS[self.soft17 as usize]
    }
}

/// A place on the chart: a kind of hand, and the value of the dealer's up card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: Row,
    pub up: u32,
}

impl Cell {
    pub const INSURANCE: Self = Self { row: Row::Insurance, up: 1 };

    /// Those of the chart's tables, and then [`Cell::INSURANCE`].
    pub fn all() -> impl Iterator<Item = Self> {
        let row = |row| UP_CARDS.map(|up| Self { row, up });
        Row::all().flat_map(row).chain([Self::INSURANCE])
    }

    /// As it is stored: `h16-10`, `pA-A`, `insurance-A`.
    pub fn code(self) -> String {
        [&row_code(self.row), "-", &value_code(self.up)].concat()
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::all().find(|cell| cell.code() == code)
    }

    /// Several, as a link has them.
    pub fn list(cells: impl Iterator<Item = Self>) -> String {
        cells.map(Self::code).collect::<Vec<_>>().join(".")
    }

    /// What each choice gains with the first two cards.
    pub fn gains(self, terms: Terms) -> Gains {
        let [hit, stand, double, split] = terms.chart().gains(self.row, self.up);
        let figures =
            [hit, stand, double, split, (SURRENDER * PARTS) as i16, terms.chart().insurance, 0];
        Gains(figures.map(Some)).only(|choice| match choice {
            Choice::Insure | Choice::Decline => self.row == Row::Insurance,
            _ if self.row == Row::Insurance => false,
            Choice::Split => matches!(self.row, Row::Pair(_)),
            Choice::Surrender => terms.surrender,
            _ => true,
        })
    }
}

/// A choice that a player faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub cell: Cell,
    /// The hand's total, which may lie beyond the chart.
    pub points: u32,
    pub terms: Terms,
    /// Of the choices that the rules allow.
    pub gains: Gains,
}

impl Situation {
    /// A pair that cannot be split goes by its total.
    pub fn of(game: &Blackjack, terms: Terms) -> Option<Self> {
        let cards = &game.hands()[game.active()?].cards;
        let Total { points, soft } = game.total(cards);
        let row = match () {
            () if game.phase() == Phase::Insurance => Row::Insurance,
            () if game.allows(Choice::Split.event()) => Row::Pair(value(cards[0])),
            () if soft => Row::Soft(points.clamp(13, 20)),
            () => Row::Hard(points.clamp(5, 20)),
        };
        let cell = Cell { row, up: value(game.dealer()[0]) };
        let gains = cell.gains(terms).only(|choice| game.allows(choice.event()));
        gains.each().next().map(|_| Self { cell, points, terms, gains })
    }

    /// What a hand with the same choices gains in another cell.
    pub fn gains_in(self, other: Cell) -> Gains {
        other.gains(self.terms).only(|choice| self.gains.allows(choice))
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
        Row::Insurance => return part(row).to_owned(),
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
        Row::Insurance => return "insurance",
    }]
}

/// What each choice that a hand allows gains on average, in [`PARTS`] of the bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gains([Option<i16>; 7]);

impl Gains {
    pub fn only(mut self, allows: impl Fn(Choice) -> bool) -> Self {
        for choice in Choice::ALL {
            self.0[choice as usize] = self.0[choice as usize].filter(|_| allows(choice));
        }
        self
    }

    pub fn each(self) -> impl Iterator<Item = (Choice, i16)> {
        Choice::ALL.into_iter().zip(self.0).filter_map(|(choice, gain)| Some((choice, gain?)))
    }

    pub fn allows(self, choice: Choice) -> bool {
        self.0[choice as usize].is_some()
    }

    pub fn best(self) -> Choice {
        self.each().max_by_key(|gain| gain.1).map_or(Choice::Stand, |gain| gain.0)
    }

    /// The play for a hand that may not make the best one.
    pub fn second_best(self) -> Choice {
        let best = self.best();
        self.only(|choice| choice != best).best()
    }

    /// How much less than the best an allowed choice gains.
    pub fn cost(self, choice: Choice) -> u32 {
        let gain = |choice: Choice| self.0[choice as usize].unwrap_or(0);
        gain(self.best()).abs_diff(gain(choice)).into()
    }
}
