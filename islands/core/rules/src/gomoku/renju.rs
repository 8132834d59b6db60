//! The points that Renju forbids to Black.
//!
//! A *four* is one stone short of exactly five. A *straight four* is four in a row that either end
//! completes. A *three* can be made a straight four by a stone that is itself allowed, and that
//! makes no five; so whether a point is forbidden can depend on whether another would be.

use super::{SIZE, WAYS};
use crate::{Cell, Illegal, Side};

/// How far a line is read each way: the reach of a five, and one more to tell it from an overline.
const REACH: i8 = 5;

/// What stands on each point of the board.
type Stones<'a> = &'a dyn Fn(Cell) -> Option<Side>;

/// The points along one direction, as bits, with a black stone on the middle one.
#[derive(Clone, Copy)]
struct Line {
    black: u16,
    empty: u16,
}

impl Line {
    fn through(stones: Stones, cell: Cell, way: (i8, i8)) -> Self {
        let mut line = Self { black: 0, empty: 0 };
        for bit in 0..=2 * REACH {
            match along(cell, way, bit).map(stones) {
                Some(Some(Side::One)) => line.black |= 1 << bit,
                Some(None) => line.empty |= 1 << bit,
                _ => {}
            }
        }
        line.with(REACH)
    }

    fn with(self, bit: i8) -> Self {
        Self { black: self.black | 1 << bit, empty: self.empty & !(1 << bit) }
    }

    fn gaps(self) -> impl Iterator<Item = i8> {
        (1..2 * REACH).filter(move |bit| self.empty >> bit & 1 == 1)
    }

    /// The length of the run through the middle.
    fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// How many points would make that run a five.
    fn completions(self) -> usize {
        self.gaps().filter(|&bit| self.with(bit).run() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.completions() == 2
    }

    /// One line can hold two, as in `X.XXX.X`.
    fn fours(self) -> usize {
        self.completions() - usize::from(self.is_straight_four())
    }

    /// The points that would make a straight four of what is not yet a four.
    fn straighteners(self) -> impl Iterator<Item = i8> {
        self.gaps().filter(move |&bit| self.with(bit).is_straight_four() && self.fours() == 0)
    }
}

fn along(cell: Cell, (across, down): (i8, i8), bit: i8) -> Option<Cell> {
    cell.step((across * (bit - REACH), down * (bit - REACH)), SIZE.default)
}

/// What a black stone comes to.
#[derive(PartialEq, Eq)]
enum Ruling {
    Five,
    Forbidden(Illegal),
    Plain,
}

fn judge(stones: Stones, cell: Cell) -> Ruling {
    let lines = WAYS.map(|way| Line::through(stones, cell, way));
    let after = |other| if other == cell { Some(Side::One) } else { stones(other) };
    let is_three = |&(line, way): &(Line, (i8, i8))| {
        let mut fourths = line.straighteners().filter_map(|bit| along(cell, way, bit));
        fourths.any(|fourth| judge(&after, fourth) == Ruling::Plain)
    };
    if lines.iter().any(|line| line.run() == 5) {
        Ruling::Five
    } else if lines.iter().any(|line| line.run() > 5) {
        Ruling::Forbidden(Illegal::Overline)
    } else if lines.iter().map(|line| line.fours()).sum::<usize>() > 1 {
        Ruling::Forbidden(Illegal::TwoFours)
    // Only a point with two seeming threes is worth looking ahead from.
    } else if lines.iter().filter(|line| line.straighteners().next().is_some()).count() > 1
        && lines.into_iter().zip(WAYS).filter(is_three).nth(1).is_some()
    {
        Ruling::Forbidden(Illegal::TwoThrees)
    } else {
        Ruling::Plain
    }
}

/// Why Black may not play an empty point of a Renju board, if so. A five is never forbidden.
pub fn foul(stones: Stones, cell: Cell) -> Option<Illegal> {
    if let Ruling::Forbidden(why) = judge(stones, cell) { Some(why) } else { None }
}
