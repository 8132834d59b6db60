//! The exact solver. Scores here are whole discs, and every search has a null window.

use super::board::{Board, CORNERS, squares};
use super::midgame::{Search, Steps};
use super::patterns::DISC;
use crate::search::INFINITY;
use crate::transpositions::NO_MOVE;

/// With this many empty squares or fewer, ordering moves costs more than it saves.
const SHALLOW: u32 = 5;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
/// The squares diagonally next to the corners.
const X_SQUARES: u64 = 0x0042_0000_0000_4200;

/// The quadrants with an odd number of empty squares. Playing there first tends to win their last move.
#[inline]
fn odd_quadrants(empty: u64) -> u64 {
    QUADRANTS
        .iter()
        .map(|&quadrant| quadrant * u64::from((empty & quadrant).count_ones() % 2))
        .sum()
}

impl Search {
    /// The exact margin and a move that gets it, closing in from a `guess`. `None` if time runs out.
    pub fn solve(&mut self, board: Board, guess: i32) -> Option<(i32, Option<u32>)> {
        let (mut low, mut high, mut best) = (-64, 64, None);
        let mut score = (guess / 2 * 2).clamp(-62, 64);
        while low < high {
            let alpha = if score == low { score + 1 } else { score - 1 };
            let found;
            (score, found) = self.best_of(
                board,
                board.moves(),
                alpha,
                self.solved.get(board.key()).map_or(NO_MOVE, |known| known.best),
            );
            if self.clock.stopped {
                return None;
            }
            if score > alpha {
                (low, best) = (score, Some(found));
            } else {
                (high, best) = (score, best.or(Some(found)));
            }
        }
        Some((low, best.filter(|&square| square != NO_MOVE).map(u32::from)))
    }

    /// A bound on the margin: a lower one if it is above `alpha`, else an upper one.
    pub(super) fn bound(&mut self, board: Board, alpha: i32) -> i32 {
        let empties = board.empty().count_ones();
        if empties <= SHALLOW {
            return self.shallow(board, alpha, empties);
        }
        if self.clock.tick() {
            return 0;
        }
        if let Some(most) = ceiling(board, alpha) {
            return most;
        }
        let known = self.solved.get(board.key());
        if let Some(score) = known.and_then(|known| known.settles(0, alpha, alpha + 1)) {
            return score;
        }
        self.best_of(board, board.moves(), alpha, known.map_or(NO_MOVE, |known| known.best)).0
    }

    fn best_of(&mut self, board: Board, moves: u64, alpha: i32, first: u16) -> (i32, u16) {
        if moves == 0 {
            let over = board.passed().moves() == 0;
            return (
                if over { board.result() } else { -self.bound(board.passed(), -alpha - 1) },
                NO_MOVE,
            );
        }
        let empties = board.empty().count_ones();
        let mut best = (-INFINITY, NO_MOVE);
        let mut rest = moves;
        if first != NO_MOVE && moves >> first & 1 == 1 {
            best = (-self.bound(board.after(first.into()), -alpha - 1), first);
            rest ^= 1 << first;
        }
        if best.0 <= alpha && rest != 0 {
            let mut steps = Steps::new(board, rest);
            match self.refuted(&mut steps, empties, alpha) {
                Some(cut) => best = cut,
                None => self.rank(&mut steps, board, alpha),
            }
            while let Some(step) = steps.cheapest().filter(|_| best.0 <= alpha) {
                let score = -self.bound(step.board, -alpha - 1);
                if score > best.0 {
                    best = (score, step.square as u16);
                }
            }
        }
        if !self.clock.stopped {
            self.solved.put(board.key(), empties as u8, (alpha, alpha + 1), best.0, best.1);
        }
        best
    }

    /// A move that is already known to beat `alpha`.
    fn refuted(&self, steps: &mut Steps, empties: u32, alpha: i32) -> Option<(i32, u16)> {
        steps.all().iter().filter(|_| empties >= 9).find_map(|step| {
            let score = -i32::from(self.solved.get(step.board.key())?.high);
            (score > alpha).then_some((score, step.square as u16))
        })
    }

    /// Moves that leave few replies come first, as they are the quickest to prove. Further from the
    /// end, the evaluation and then a short search have a say too.
    fn rank(&mut self, steps: &mut Steps, board: Board, alpha: i32) {
        let (empties, odd) = (board.empty().count_ones() as u8, odd_quadrants(board.empty()));
        // Where no move looks able to beat alpha all will be searched, and their order hardly matters.
        let hopeless = empties >= 13 && self.evaluation.score(board) < (alpha - 14) * DISC;
        let depth = if hopeless { 0 } else { empties.saturating_sub(12) / 2 };
        for step in steps.all().iter_mut() {
            let (replies, square) = (step.board.moves(), 1_u64 << step.square);
            let replies = (replies.count_ones() + (replies & CORNERS).count_ones()) as i32;
            step.cost = if empties < 8 {
                replies * 4
                    - i32::from(square & odd != 0) * 2
                    - i32::from(square & CORNERS != 0) * 2
                    + i32::from(square & X_SQUARES != 0)
            } else {
                let window = (-(alpha + 12) * DISC, -(alpha - 12) * DISC);
                let score = if depth == 0 {
                    self.evaluation.score(step.board)
                } else {
                    self.search(step.board, depth, window.0, window.1)
                };
                score + replies * DISC * 3 / 2
            };
        }
    }

    fn shallow(&mut self, board: Board, alpha: i32, empties: u32) -> i32 {
        self.clock.nodes += 1;
        let empty = board.empty();
        if empties <= 1 {
            return last_square(board);
        }
        if empties >= 4
            && let Some(most) = ceiling(board, alpha)
        {
            return most;
        }
        let (odd, mut best) = (if empties > 2 { odd_quadrants(empty) } else { !0 }, -INFINITY);
        for set in [odd & CORNERS, odd & !CORNERS, !odd & CORNERS, !odd & !CORNERS] {
            for square in squares(empty & set) {
                let flips = board.flips(square);
                if flips != 0 {
                    best = best.max(-self.shallow(
                        board.flipped(square, flips),
                        -alpha - 1,
                        empties - 1,
                    ));
                    if best > alpha {
                        return best;
                    }
                }
            }
        }
        match best {
            _ if best > -INFINITY => best,
            _ if board.passed().moves() == 0 => board.result(),
            _ => -self.shallow(board.passed(), -alpha - 1, empties),
        }
    }
}

/// The most that can be had beside the other side's stable discs, if that is no more than `alpha`.
#[inline]
fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    let most =
        |stable: u64| Some(64 - 2 * stable.count_ones() as i32).filter(|&most| most <= alpha);
    // Counting all their discs is much cheaper, and usually shows that there are too few.
    most(board.theirs).filter(|&most| most + 6 <= alpha)?;
    most(board.their_stable())
}

#[inline]
fn last_square(board: Board) -> i32 {
    let (square, margin) =
        (board.empty().trailing_zeros(), 2 * board.mine.count_ones() as i32 - 63);
    if board.empty() == 0 {
        return board.result();
    }
    match board.flips(square).count_ones() as i32 {
        0 => match board.passed().flips(square).count_ones() as i32 {
            0 => margin + margin.signum(),
            flips => margin - 2 * flips - 1,
        },
        flips => margin + 2 * flips + 1,
    }
}
