//! The evaluation of 8×8 positions: the sum of a weight for each of their [patterns](super::layout).
//!
//! A weight changes smoothly as the board fills, so it is kept as a cubic curve. `examples/train_othello`
//! learns the curves.

use super::board::Board;
use super::layout::{FEATURES, Indexed, Indexes, LAYOUT, Layout, OFFSETS, boxed};
use super::packing::{self, Curve};
use std::sync::{Arc, LazyLock, OnceLock};

/// Scores are in these parts of a disc.
pub const DISC: i32 = 64;
/// A stage is this many empty squares.
const STAGE: u32 = 3;
/// The weights change no more before this one.
const FIRST_STAGE: usize = 17;
/// No index can lead beyond a table of this many weights, so none needs a check.
const REACH: usize = OFFSETS[FEATURES - 1] + (1 << u16::BITS);

#[inline(always)]
fn stage(empties: u32) -> usize {
    ((empties / STAGE) as usize).min(FIRST_STAGE)
}

/// The first four Legendre polynomials over the stages, scaled to one size, at this many empty squares.
pub fn terms(empties: u32) -> [f32; 4] {
    let x = (stage(empties).max(1) as f32 - 9.0) / 8.0;
    [1.0, 1.7 * x, 1.1 * (3.0 * x * x - 1.0), 1.3 * (5.0 * x * x - 3.0) * x]
}

/// The sum of eight features' weights. A loop over all of them is too long for the compiler to unroll, and
/// only unrolled are the offsets constants.
#[inline(always)]
fn eight<const FIRST: usize>(weights: &[i16; REACH], indexes: &Indexes) -> i32 {
    let offsets: &[usize; FEATURES] = &OFFSETS;
    let mut sum = 0;
    for feature in FIRST..FIRST + 8 {
        sum += i32::from(weights[offsets[feature] + indexes.get(feature)]);
    }
    sum
}

struct Weights {
    curves: Vec<Curve>,
    /// Each stage's weights, by index. They are worked out when a search first comes to that stage.
    stages: [OnceLock<Box<[i16; REACH]>>; FIRST_STAGE + 1],
}

/// Its clones share their weights.
#[derive(Clone)]
pub struct Evaluation {
    pub layout: &'static Layout,
    weights: Arc<Weights>,
}

impl Default for Evaluation {
    fn default() -> Self {
        static TRAINED: LazyLock<Evaluation> = LazyLock::new(|| {
            Evaluation::new(packing::unpack(include_bytes!("weights.bin"), LAYOUT.slot_count))
        });
        TRAINED.clone()
    }
}

impl Evaluation {
    /// There is a curve for each of the layout's slots.
    pub fn new(curves: Vec<Curve>) -> Self {
        Self { layout: &LAYOUT, weights: Arc::new(Weights { curves, stages: Default::default() }) }
    }

    #[cold]
    fn blend(&self, empties: u32) -> Box<[i16; REACH]> {
        let (terms, layout) = (terms(empties).map(|term| (term * 1024.0) as i32), self.layout);
        let weight = |curve: &Curve| {
            let sum: i32 =
                curve.iter().zip(terms).map(|(&part, term)| i32::from(part) * term).sum();
            ((sum + 512) >> 10) as i16
        };
        let by_slot: Vec<i16> = self.weights.curves.iter().map(weight).collect();
        let mut weights = boxed(0);
        for (weight, &slot) in weights.iter_mut().zip(&layout.slots) {
            *weight = by_slot[slot as usize];
        }
        weights
    }

    #[inline(always)]
    fn weights(&self, empties: u32) -> &[i16; REACH] {
        self.weights.stages[stage(empties)].get_or_init(|| self.blend(empties))
    }

    #[inline(always)]
    fn sum(weights: &[i16; REACH], indexes: &Indexes) -> i32 {
        let score = eight::<0>(weights, indexes)
            + eight::<8>(weights, indexes)
            + eight::<16>(weights, indexes)
            + eight::<24>(weights, indexes)
            + eight::<32>(weights, indexes)
            + eight::<40>(weights, indexes)
            + eight::<{ FEATURES - 8 }>(weights, indexes);
        score.clamp(-63 * DISC, 63 * DISC)
    }

    /// The final margin that the side to move can expect.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn score(&self, board: Board) -> i32 {
        Self::sum(self.weights(board.empty().count_ones()), &self.layout.features(board))
    }

    /// The margin that a move's player can expect, and the replies to it. `empties` is from before the move.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn score_move(&self, at: &Indexed, empties: u32, square: u32) -> (i32, u64) {
        let weights = self.weights(empties - 1);
        let (indexes, replies) = self.layout.features_after(at, square);
        (-Self::sum(weights, &indexes), replies)
    }
}
