//! The evaluation of 8×8 positions: a weight for each way of filling each pattern of squares.
//!
//! Weights are stored for four stages of the game, a byte each and once for mirror images, and are
//! blended between stages when they are loaded. `examples/train_othello.rs` makes them.

use super::board::Board;

/// Scores are in these parts of a disc.
pub const DISC: i32 = 64;
/// A stored weight counts in these parts of a disc.
pub const STORED_DISC: i32 = 4;
/// The numbers of empty squares that have stored weights.
pub const STAGES: [u32; 4] = [4, 18, 32, 50];
/// The patterns in all their places, and last the two sides' counts of moves.
pub const FEATURES: usize = 48;

/// Each pattern in one of its places, as squares from a1 = 0.
const SHAPES: [&[u8]; 11] = [
    &[9, 0, 1, 2, 3, 4, 5, 6, 7, 14],
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],
    &[0, 1, 2, 3, 8, 9, 10, 11],
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63],
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
    &[4, 13, 22, 31],
];
const MOST_MOVES: usize = 24;
const BLENDS: usize = 16;

/// Where each feature's weights are, and how to find a position's features.
pub struct Layout {
    /// For each row and each set of discs in it, what they add to every feature's base-3 index.
    rows: Vec<[u16; FEATURES]>,
    offsets: [u32; FEATURES],
    /// For each index, the stored weight that it shares with its mirror image.
    pub slots: Vec<u32>,
    pub slot_count: usize,
}

fn turned(square: u8, symmetry: u8) -> u8 {
    let square = square ^ [0, 7, 56, 63][usize::from(symmetry & 3)];
    if symmetry < 4 { square } else { square >> 3 | (square & 7) << 3 }
}

impl Default for Layout {
    fn default() -> Self {
        let mut layout = Self {
            rows: vec![[0; FEATURES]; 8 * 256],
            offsets: [0; FEATURES],
            slots: Vec::new(),
            slot_count: 0,
        };
        let mut feature = 0;
        for shape in SHAPES {
            let (mut places, mut mirror) =
                (Vec::<u64>::new(), (0..shape.len()).collect::<Vec<usize>>());
            for symmetry in 0..8 {
                let squares: Vec<u8> =
                    shape.iter().map(|&square| turned(square, symmetry)).collect();
                let place = squares.iter().map(|&square| 1_u64 << square).sum();
                if places.first() == Some(&place) && squares != shape {
                    mirror = squares
                        .iter()
                        .filter_map(|square| shape.iter().position(|own| own == square))
                        .collect();
                } else if !places.contains(&place) {
                    places.push(place);
                    layout.add_feature(feature, &squares);
                    feature += 1;
                }
            }
            layout.add_slots(3_usize.pow(shape.len() as u32), |index| {
                (0..)
                    .zip(&mirror)
                    .map(|(digit, &to)| index / 3_usize.pow(digit) % 3 * 3_usize.pow(to as u32))
                    .sum()
            });
        }
        for feature in feature..FEATURES {
            layout.add_feature(feature, &[]);
            layout.add_slots(MOST_MOVES + 1, |index| index);
        }
        layout
    }
}

impl Layout {
    fn add_feature(&mut self, feature: usize, squares: &[u8]) {
        self.offsets[feature] = self.slots.len() as u32;
        for (digit, &square) in (0..).zip(squares) {
            for discs in (0..256).filter(|discs| discs >> (square % 8) & 1 == 1) {
                self.rows[usize::from(square / 8) * 256 + discs][feature] += 3_u16.pow(digit);
            }
        }
    }

    fn add_slots(&mut self, count: usize, mirrored: impl Fn(usize) -> usize) {
        let start = self.slots.len();
        for index in 0..count {
            let twin = self.slots.get(start + mirrored(index)).copied();
            self.slots.push(twin.unwrap_or(self.slot_count as u32));
            self.slot_count += usize::from(twin.is_none());
        }
    }

    /// The place among `slots` of each of a position's features.
    #[inline]
    pub fn features(&self, board: Board) -> impl Iterator<Item = usize> {
        let mut indexes = [0_u16; FEATURES];
        for (row, (mine, theirs)) in
            board.mine.to_le_bytes().into_iter().zip(board.theirs.to_le_bytes()).enumerate()
        {
            let [mine, theirs] =
                [mine, theirs].map(|discs| &self.rows[row * 256 + usize::from(discs)]);
            for feature in 0..FEATURES {
                indexes[feature] =
                    indexes[feature].wrapping_add(mine[feature]).wrapping_add(theirs[feature] << 1);
            }
        }
        indexes[FEATURES - 2] = board.moves().count_ones().min(MOST_MOVES as u32) as u16;
        indexes[FEATURES - 1] = board.passed().moves().count_ones().min(MOST_MOVES as u32) as u16;
        (0..FEATURES)
            .map(move |feature| usize::from(indexes[feature]) + self.offsets[feature] as usize)
    }
}

/// The stage at or below this many empty squares, and how far it is from there to the next.
pub fn stage(empties: u32) -> (usize, f32) {
    let stage = STAGES[1..3].iter().filter(|&&at| at <= empties).count();
    (
        stage,
        ((empties as f32 - STAGES[stage] as f32) / (STAGES[stage + 1] - STAGES[stage]) as f32)
            .clamp(0.0, 1.0),
    )
}

pub struct Evaluation {
    layout: Layout,
    /// A table for every four empty squares.
    blends: Vec<Vec<i16>>,
}

impl Default for Evaluation {
    fn default() -> Self {
        let stored = include_bytes!("weights.bin");
        Self::new(|slot| {
            stored.get(slot).map_or(0.0, |&weight| f32::from(weight as i8) / STORED_DISC as f32)
        })
    }
}

impl Evaluation {
    /// `weight` gives the stored weights in discs, stage after stage.
    pub fn new(weight: impl Fn(usize) -> f32) -> Self {
        let layout = Layout::default();
        let blend = |blend: usize| {
            let (stage, part) = stage(blend as u32 * 4 + 2);
            let at = |stage: usize, slot: u32| {
                weight(stage * layout.slot_count + slot as usize) * DISC as f32
            };
            layout
                .slots
                .iter()
                .map(|&slot| (at(stage, slot) * (1.0 - part) + at(stage + 1, slot) * part) as i16)
                .collect()
        };
        Self { blends: (0..BLENDS).map(blend).collect(), layout }
    }

    /// The final margin that the side to move can expect.
    #[inline]
    pub fn score(&self, board: Board) -> i32 {
        let weights = &self.blends[(board.empty().count_ones() as usize / 4).min(BLENDS - 1)];
        let score: i32 =
            self.layout.features(board).map(|feature| i32::from(weights[feature])).sum();
        score.clamp(-63 * DISC, 63 * DISC)
    }
}
