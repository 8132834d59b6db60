//! A line of a pack.

use rules::puzzle::{LONGEST, WITHIN};
use rules::{Pairs, Position, parse_digits};

/// A position in which side one is to play and win.
///
/// Its line is the position's text, and in Gomoku a space and the N of "win in N".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// In Gomoku, how many moves the solver has, with the one that makes five.
    pub within: Option<u8>,
}

/// How many puzzles a pack has.
pub fn count(pack: &str) -> u32 {
    pack.lines().count() as u32
}

impl Puzzle {
    /// The first is number 1.
    pub fn numbered(pack: &str, number: u32) -> Option<Self> {
        Self::read(pack.lines().nth(number.checked_sub(1)? as usize)?)
    }

    pub fn read(line: &str) -> Option<Self> {
        let (position, within) = match line.split_once(' ') {
            Some((position, within)) => (
                position,
                Some(parse_digits(within).filter(|within| (1..=LONGEST).contains(within))?),
            ),
            None => (line, None),
        };
        Some(Self { position: Position::parse(position)?, within })
    }

    pub fn line(&self) -> String {
        match self.within {
            Some(within) => format!("{} {within}", self.position.text()),
            None => self.position.text(),
        }
    }

    /// The puzzle after both sides' `moves`, for [`Record::read`](rules::Record::read) and for the
    /// questions of [`rules::puzzle`].
    pub fn link(&self, moves: &str) -> Pairs {
        let mut link = Pairs::default();
        link.push(Position::KEY, &self.position.text());
        if let Some(within) = self.within {
            link.push_number(WITHIN, within.into());
        }
        link.push("moves", moves);
        link
    }
}
