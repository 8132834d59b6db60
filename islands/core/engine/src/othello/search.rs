//! The state of a search on 8×8. `midgame` and `endgame` each add their methods to it.

use super::board::Board;
use super::patterns::Evaluation;
use crate::Clock;
use crate::analysis::Memory;
use crate::transpositions::Transpositions;

/// The table for the last few squares fits the processor's cache.
const NEARLY_OVER_BITS: u32 = 12;

pub struct Search {
    pub evaluation: Evaluation,
    pub known: Transpositions,
    /// Exact results, in whole discs.
    pub solved: Transpositions,
    /// Those that are so soon found again that waiting for the large table would not pay.
    pub(super) nearly_over: Transpositions,
    pub clock: Clock,
    pub root: Board,
}

impl Search {
    /// `bits` sizes the transpositions, which take `48 << bits` bytes.
    pub fn new(evaluation: Evaluation, bits: u32) -> Self {
        Self {
            evaluation,
            known: Transpositions::new(bits - 1),
            solved: Transpositions::new(bits),
            nearly_over: Transpositions::new(NEARLY_OVER_BITS),
            clock: Clock::start(u32::MAX),
            root: Board::START,
        }
    }

    pub(super) fn recall(&mut self, memory: Memory) {
        for table in [&mut self.known, &mut self.solved, &mut self.nearly_over] {
            table.recall(memory);
        }
    }
}
