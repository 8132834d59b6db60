//! A position's moves, handed out best first.

/// No position has more than 34 moves.
const MOST: usize = 36;

/// Each is a move's merit, with its square in the lowest six bits.
pub(super) struct Steps {
    steps: [i32; MOST],
    len: usize,
}

impl Steps {
    #[inline(always)]
    pub fn new() -> Self {
        Self { steps: [0; MOST], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: u32, merit: i32) {
        self.steps[self.len] = merit << 6 | square as i32;
        self.len += 1;
    }
}

impl Iterator for Steps {
    type Item = u32;

    /// The first move or two usually settle a position, so the rest are not sorted.
    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.steps[self.len];
        for step in &mut self.steps[..self.len] {
            (best, *step) = (best.max(*step), best.min(*step));
        }
        Some(best as u32 & 63)
    }
}
