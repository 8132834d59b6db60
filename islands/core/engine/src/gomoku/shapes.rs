//! What a stone would make along one line, for any run length.
//!
//! The names are those of five in a row: a "four" is one stone short of the winning run, whatever its
//! length. A shape is defined by what one more stone can turn it into.

use rules::Side;
use rules::gomoku::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for a run.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// Three kinds, by how many ways there are to make an open three.
    OpenTwo,
    WideTwo,
    WidestTwo,
    ClosedThree,
    OpenThree,
    /// It can become an open four in two ways.
    WideThree,
    ClosedFour,
    /// It can be completed in two ways, so it cannot be stopped.
    OpenFour,
    Five,
    /// An overline, or two fours in one line, where Renju forbids them.
    Foul,
}

pub const SHAPES: usize = Shape::Foul as usize + 1;

/// The shapes of one side's lines, worked out as they are first met.
pub struct Shapes {
    run: u32,
    /// How far along a line a stone matters. Where an overline does not win, that is one step further.
    pub reach: u32,
    /// What an overline is.
    overline: Shape,
    known: Vec<Option<Shape>>,
}

impl Shapes {
    pub fn new(run: u8, rule: Rule, side: Side) -> Self {
        let overline = match rule {
            _ if rule.counts_overline(side) => Shape::Five,
            Rule::Renju => Shape::Foul,
            _ => Shape::Dead,
        };
        let reach = u32::from(run) - u32::from(overline == Shape::Five);
        Self { run: run.into(), reach, overline, known: vec![None; 4 << (2 * reach)] }
    }

    /// The shape made at bit `at` of a line that holds `own` stones, and is `blocked` by the other
    /// side's and by the board's ends.
    pub fn at(&mut self, own: u64, blocked: u64, at: u32) -> Shape {
        let reach = self.reach;
        let above = ((blocked >> (at + 1)) | 1 << reach).trailing_zeros();
        let below = ((blocked << (64 - at)) | 1 << (63 - reach)).leading_zeros();
        // Each arm is its free cells' stones under a leading 1 that gives its length.
        let arm = |stones: u64, length: u32| (stones as usize & ((1 << length) - 1)) | 1 << length;
        self.of(arm(own >> (at - below), below), arm(own >> (at + 1), above))
    }

    fn of(&mut self, below: usize, above: usize) -> Shape {
        let key = below << (self.reach + 1) | above;
        self.known[key].unwrap_or_else(|| {
            let shape = self.work_out(below, above);
            self.known[key] = Some(shape);
            shape
        })
    }

    #[cold]
    fn work_out(&mut self, below: usize, above: usize) -> Shape {
        let (low, high) = (below.ilog2(), above.ilog2());
        let joined = (0..low).rev().take_while(|bit| below >> bit & 1 == 1).count() as u32
            + above.trailing_ones().min(high);
        if joined + 1 >= self.run {
            return if joined < self.run { Shape::Five } else { self.overline };
        }
        if low + high + 1 < self.run {
            return Shape::Dead;
        }
        let mut ways = [0; SHAPES];
        // A stone on the furthest cell of a longer reach is no part of any run through this one.
        let more_below =
            (low.saturating_sub(self.run - 1)..low).map(|bit| (below | 1 << bit, above));
        for next in more_below
            .chain((0..high.min(self.run - 1)).map(|bit| (below, above | 1 << bit)))
            .filter(|&next| next != (below, above))
        {
            ways[self.of(next.0, next.1) as usize] += 1;
        }
        let count =
            |shapes: &[Shape]| shapes.iter().map(|&shape| ways[shape as usize]).sum::<u32>();
        use Shape::*;
        match (count(&[Five]), count(&[OpenFour]), count(&[OpenThree, WideThree])) {
            (2.., _, _) if self.overline == Foul && joined + 2 < self.run => Foul,
            (2.., _, _) => OpenFour,
            (1, _, _) => ClosedFour,
            (_, 2.., _) => WideThree,
            (_, 1, _) => OpenThree,
            _ if count(&[ClosedFour]) > 0 => ClosedThree,
            (_, _, 4..) => WidestTwo,
            (_, _, 3) => WideTwo,
            (_, _, 1..) => OpenTwo,
            _ if count(&[ClosedThree]) > 0 => ClosedTwo,
            _ if count(&[OpenTwo, WideTwo, WidestTwo]) > 0 => OpenOne,
            _ if count(&[ClosedOne, OpenOne, ClosedTwo]) > 0 => ClosedOne,
            // Every run that would fit here would be too long.
            _ => Dead,
        }
    }
}
