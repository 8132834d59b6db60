//! What an empty cell is worth to a side, from the four shapes that a stone there would make.
//!
//! Each of the six pairs of shapes has a weight for the side to move and one for the side that waits.
//! `examples/train_gomoku.rs` makes them.

use super::shapes::{SHAPES, Shape};

pub const WEIGHTS: usize = 2 * SHAPES * SHAPES;
/// A lead of this much wins about three games in four.
pub const SCALE: i32 = 400;

/// A cell's four shapes, four bits each.
pub type Code = u16;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// It makes an open three.
    Three,
    /// It makes a four, which must be answered.
    Four,
    /// It makes an open four or two fours, which cannot be.
    Winning,
    Five,
}

#[derive(Clone, Copy, Default)]
pub struct Value {
    /// To the side if it is to move, and if it waits.
    pub worth: [i16; 2],
    /// How early to try a move there.
    pub promise: i16,
    pub threat: Threat,
    /// Renju may forbid it, which takes the whole board to tell.
    pub suspect: bool,
}

/// The places among the weights, for the side to move, of a code's six pairs.
pub fn pairs(code: Code) -> [usize; 6] {
    let shape = |line: usize| usize::from(code >> (4 * line) & 15).min(SHAPES - 1);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
        .map(|(a, b)| shape(a).max(shape(b)) * SHAPES + shape(a).min(shape(b)))
}

/// A rough worth of each shape, which orders moves and is where training starts.
pub const PROMISE: [i16; SHAPES] = [0, 1, 3, 6, 14, 17, 20, 20, 44, 52, 50, 400, 2000];

pub(crate) fn trained() -> Vec<i16> {
    include_bytes!("weights.bin")
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| i16::from_le_bytes(bytes))
        .collect()
}

/// The value of every code. Weights are in eighths.
pub fn table(weights: &[i16]) -> Vec<Value> {
    let value = |code: Code| {
        let shapes = [0, 4, 8, 12].map(|shift| usize::from(code >> shift & 15).min(SHAPES - 1));
        let at_least = |shape: Shape| shapes.iter().filter(|&&own| own >= shape as usize).count();
        let worth = |half: usize| {
            pairs(code).iter().map(|pair| i32::from(weights[half + pair])).sum::<i32>() as i16
        };
        let promise = |pair: &usize| {
            (i32::from(PROMISE[pair / SHAPES].min(60)) * i32::from(PROMISE[pair % SHAPES].min(60))
                / 20) as i16
        };
        let threat = match () {
            () if at_least(Shape::Five) > 0 => Threat::Five,
            () if at_least(Shape::OpenFour) > 0 || at_least(Shape::ClosedFour) > 1 => {
                Threat::Winning
            }
            () if at_least(Shape::ClosedFour) > 0 => Threat::Four,
            () if at_least(Shape::OpenThree) > 0 => Threat::Three,
            () => Threat::None,
        };
        let promise = shapes.iter().map(|&shape| PROMISE[shape]).sum::<i16>()
            + pairs(code).iter().map(promise).sum::<i16>();
        Value { worth: [worth(0), worth(WEIGHTS / 2)], promise, threat, suspect: false }
    };
    (0..=Code::MAX).map(value).collect()
}

/// The same values for Black in Renju. A cell that looks forbidden is worth nothing, and threatens at
/// most a four, so that no win is counted on it and White still looks there for a defence.
pub(super) fn restricted(values: &[Value]) -> Vec<Value> {
    let value = |(code, &value): (usize, &Value)| {
        let shapes = [0, 4, 8, 12].map(|shift| code >> shift & 15);
        let count = |kinds: &[Shape]| {
            shapes.iter().filter(|&&own| kinds.iter().any(|&kind| kind as usize == own)).count()
        };
        let barred = count(&[Shape::Foul]) > 0 || count(&[Shape::ClosedFour, Shape::OpenFour]) > 1;
        if count(&[Shape::Five]) > 0 || !barred && count(&[Shape::OpenThree, Shape::WideThree]) < 2
        {
            return value;
        }
        let threat = value.threat.min(Threat::Four);
        let promise = if threat == Threat::Four && !barred { value.promise } else { 0 };
        Value { worth: [0; 2], promise, threat, suspect: true }
    };
    values.iter().enumerate().map(value).collect()
}
