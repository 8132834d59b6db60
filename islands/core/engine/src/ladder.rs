//! The computer at any rating, between strengths that matches have measured.

use crate::search::{Effort, Rung};
use rand::Rng;
use rules::below;

/// The effort for one move. Between two rungs it is either's, the nearer one's more often.
pub fn effort(ladder: &[Rung], rating: u32, rng: &mut impl Rng) -> Effort {
    let above = ladder.iter().position(|rung| rung.0 > rating).unwrap_or(ladder.len() - 1);
    let ((low, weaker), (high, stronger)) = (ladder[above.saturating_sub(1)], ladder[above]);
    if low + below(rng, (high - low).max(1)) < rating { stronger } else { weaker }
}
