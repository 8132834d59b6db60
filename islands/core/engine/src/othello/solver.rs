//! What the exact searches of 8×8 and of the other sizes share.

use super::patterns::DISC;
use crate::analysis::Means;
use crate::search::Root;
use rules::Cell;

/// A review is exact from this many empty squares.
pub(super) const EXACT_IN_REVIEW: u32 = 18;

/// What a search must offer. Margins are in whole discs, for the side to move.
pub(super) trait Solver: Root {
    type At: Copy;
    const MEANS: Means;

    fn root(&self) -> Self::At;

    /// The numbers of empty squares and of all squares.
    fn room(&self) -> (u32, u32);

    fn moves_from(at: Self::At) -> Vec<Cell>;

    /// The position after a move, or after a pass.
    fn after(at: Self::At, cell: Option<Cell>) -> Self::At;

    /// The move that the last search of a position found best.
    fn favourite(&mut self, at: Self::At, solved: bool) -> Option<Cell>;

    /// A bound on the margin: a lower one if it is above `alpha`, else an upper one.
    fn bound_at(&mut self, at: Self::At, alpha: i32) -> i32;
}

/// A score, or a bound on it outside the window, on a board of `most` squares. Every margin is even, so
/// each call of `bound` tells whether it is above some odd number, or gives `None` if time has run out.
pub(super) fn close_in(
    most: i32,
    guess: i32,
    (alpha, beta): (i32, i32),
    mut bound: impl FnMut(i32) -> Option<i32>,
) -> i32 {
    let below = |score: i32| score.div_euclid(2 * DISC) * 2;
    let (floor, ceiling) = (below(alpha), below(beta - 1) + 2);
    let (mut low, mut high, mut next) = (-most, most, below(guess + DISC));
    while low < high && low < ceiling && high > floor {
        let odd = (next - 1).clamp(low.max(floor) + 1, high.min(ceiling) - 1);
        match bound(odd) {
            Some(found) if found > odd => (low, next) = (found, found + 2),
            Some(found) => (high, next) = (found, found),
            None => break,
        }
    }
    DISC * if high <= floor { high } else { low }
}
