//! The small network that values a position and ranks its moves. `examples/train_gomoku` learns it.
//!
//! 1. Each line through an empty cell has a vector: the sum of those for what either side has there.
//! 2. A cell's vector is the sum of its four lines' and a bias, cut off below zero.
//! 3. The cells' vectors are summed, so a move changes only the terms along its own lines.
//! 4. The roots of that sum, in which the first threat of a kind counts for most, feed a hidden layer.
//! 5. That gives the score and a *taste*. The product of the taste and a cell's vector is its *liking*:
//!    the logarithm of the odds that it is the best move.
//!
//! All is seen from the side to move.

use super::shapes::SHAPES;
use super::vectors::{Row, Vector, WIDTH, cut, each, fixed, mix};

/// A lead of this much should win e times for each loss.
pub const SCALE: i32 = 400;
/// A move that is liked this much more than another is twice as likely to be the best.
pub const BIT: i32 = 64;

/// The ways that a side's stones can lie within four cells either way, less reflections.
pub const DETAILS: usize = 31 * 32 / 2;
/// A side's vectors: those of its shapes, then those that details add to them.
pub const LOOKS: usize = SHAPES + DETAILS;
/// The side to move has the same rules as the other, or is Black in Renju, or is White.
const ROLES: usize = 3;

/// Where each kind of weight starts, in vectors. The looks of the side to move and of the other come first.
pub mod at {
    use super::{LOOKS, ROLES, WIDTH};

    pub const CELL_BIAS: usize = 2 * LOOKS;
    pub const HIDDEN_BIAS: usize = CELL_BIAS + ROLES;
    pub const HIDDEN: usize = HIDDEN_BIAS + ROLES;
    pub const SCORE: usize = HIDDEN + WIDTH;
    pub const TASTE_BIAS: usize = SCORE + 1;
    pub const TASTE: usize = TASTE_BIAS + 1;
    pub const END: usize = TASTE + WIDTH;
}

/// Up to the hidden layer, a weight is stored as one byte of these parts.
pub const COARSE: f32 = 64.0;
/// From there on, as two bytes of these.
const FINE: f32 = 1024.0;

/// What one side has along a line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Look {
    pub shape: u8,
    /// Only for five in a row, and only where no overline changes the shape.
    pub detail: Option<u16>,
}

/// The places of the vectors that add up to a line's, from the looks of the side to move and the other.
pub fn places([mine, theirs]: [Look; 2]) -> impl Iterator<Item = usize> {
    let of = |look: Look, start: usize| {
        [Some(look.shape.into()), look.detail.map(|detail| SHAPES + usize::from(detail))]
            .map(|place| Some(start + place?))
    };
    [of(mine, 0), of(theirs, LOOKS)].into_iter().flatten().flatten()
}

#[inline]
pub fn hidden(weights: &[Vector], role: usize, roots: &Vector) -> Vector {
    cut(&mix(&weights[at::HIDDEN_BIAS + role], &weights[at::HIDDEN..at::SCORE], roots))
}

#[inline]
pub fn taste(weights: &[Vector], hidden: &Vector) -> Vector {
    mix(&weights[at::TASTE_BIAS], &weights[at::TASTE..at::END], hidden)
}

pub struct Network {
    pub weights: Vec<Vector>,
    pub(super) cell_bias: [Row; ROLES],
}

impl Network {
    pub fn trained() -> Self {
        Self::read(include_bytes!("weights.bin"))
    }

    pub fn read(bytes: &[u8]) -> Self {
        let (coarse, fine) = bytes.split_at(at::HIDDEN_BIAS * WIDTH);
        let coarse = coarse.iter().map(|byte| f32::from(byte.cast_signed()) / COARSE);
        let fine = fine.as_chunks().0.iter().map(|&two| f32::from(i16::from_le_bytes(two)) / FINE);
        let mut weights = vec![[0.0; WIDTH]; at::END];
        for (weight, read) in weights.as_flattened_mut().iter_mut().zip(coarse.chain(fine)) {
            *weight = read;
        }
        Self { cell_bias: each(|role| fixed(&weights[at::CELL_BIAS + role], COARSE)), weights }
    }

    pub fn write(weights: &[Vector]) -> Vec<u8> {
        let (coarse, fine) = weights.as_flattened().split_at(at::HIDDEN_BIAS * WIDTH);
        let coarse = coarse.iter().map(|weight| ((weight * COARSE).round() as i8).cast_unsigned());
        let fine = fine.iter().flat_map(|weight| ((weight * FINE).round() as i16).to_le_bytes());
        coarse.chain(fine).collect()
    }

    /// The vector of a line with these looks, in [`COARSE`] parts.
    pub(super) fn line(&self, looks: [Look; 2]) -> Row {
        let add = |sum: Vector, place: usize| each(|unit| sum[unit] + self.weights[place][unit]);
        fixed(&places(looks).fold([0.0; WIDTH], add), COARSE)
    }

    /// The taste, so scaled that its product with a cell's vector is 256 times the cell's liking.
    #[inline]
    pub(super) fn taste(&self, hidden: &Vector) -> Row {
        fixed(&taste(&self.weights, hidden), std::f32::consts::LOG2_E * (256 * BIT) as f32 / COARSE)
    }
}
