//! Alpha-beta on 8×8, down to the evaluation.

use super::board::{Board, CORNERS, X_SQUARES, squares};
use super::layout::Indexed;
use super::patterns::DISC;
use super::search::Search;
use super::solver::close_in;
use super::steps::Steps;
use crate::Clock;
use crate::search::{INFINITY, Root};
use crate::transpositions::NO_MOVE;
use rules::Cell;

/// A search that reaches the end hands over to the solver at this many empty squares.
const EXACT: u32 = 10;
/// From this depth, a position that is new is first searched half as deep, to find its likely best move.
const SCOUTED: u8 = 6;
/// Nothing is pruned where a side has no more discs than this.
const FEW_DISCS: u32 = 2;

/// How far a search to `depth` may lie from one to `shallow`: a little under the standard deviation that
/// positions from tournament games show. It grows as the board fills.
#[inline(always)]
fn doubt(empties: u32, depth: u8, shallow: u8) -> i32 {
    let stage = (500 - 9 * empties as i32).clamp(100, 284);
    stage * (60 + 10 * i32::from(depth - shallow).min(14)) / (100 + 12 * i32::from(shallow))
}

impl Search {
    /// The score for the side to move, or a bound on it outside the window.
    #[inline(never)]
    pub fn search(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) -> i32 {
        let glance = self.evaluation.score(board);
        self.search_from(&self.evaluation.layout.indexed(board), glance, depth, alpha, beta)
    }

    /// The same, where the position's evaluation is `glance`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn search_from(
        &mut self,
        at: &Indexed,
        glance: i32,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        if self.clock.tick() || depth == 0 {
            return glance;
        }
        let (board, empties) = (at.board, at.board.empty().count_ones());
        let depth = depth.min(empties as u8);
        if u32::from(depth) == empties && empties <= EXACT {
            return self.exactly(board, empties, glance, alpha, beta);
        }
        let moves = board.moves();
        if moves == 0 {
            if board.passed().moves() == 0 {
                return board.result() * DISC;
            }
            let glance = self.evaluation.score(board.passed());
            return -self.search_from(&at.passed(), glance, depth, -beta, -alpha);
        }
        if depth == 1 {
            return self.best_glance(at, moves, empties, beta);
        }
        let key = board.key();
        let mut known = self.known.get(key);
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return score;
        }
        // The evaluation favours a side with few discs, and cannot see that it may lose them all.
        let prunes = board.mine.count_ones().min(board.theirs.count_ones()) > FEW_DISCS;
        if prunes
            && beta == alpha + 1
            && let Some(score) = self.foregone(at, glance, depth, alpha)
        {
            return score;
        }
        if known.is_none() && depth >= SCOUTED {
            self.search_from(at, glance, depth / 2, alpha, beta);
            known = self.known.get(key);
        }
        let first = moves & 1_u64.unbounded_shl(known.map_or(NO_MOVE, |known| known.best).into());
        let doubt = if prunes { doubt(empties - 1, depth - 1, 0) * 5 / 4 } else { INFINITY };
        let (best, best_move) =
            self.best_move(at, [first, moves ^ first], depth, (alpha, beta), doubt);
        if !self.clock.stopped {
            self.known.put(key, depth, (alpha, beta), best, best_move);
        }
        best
    }

    /// The best score of two sets of moves, and its move. The first set is the move that was best before,
    /// which often settles it, and the rest then need no ordering. A move whose evaluation is further than
    /// `doubt` outside the window is taken at its word.
    #[inline(always)]
    fn best_move(
        &mut self,
        at: &Indexed,
        sets: [u64; 2],
        depth: u8,
        (mut alpha, beta): (i32, i32),
        doubt: i32,
    ) -> (i32, u16) {
        let (empties, mut glances) = (at.board.empty().count_ones(), [0_i16; 64]);
        let mut best = (-INFINITY, NO_MOVE);
        for set in sets {
            let mut steps = Steps::new();
            for square in squares(set) {
                let (glance, replies) = self.glance(at, empties, square);
                if beta == alpha + 1 && glance - doubt >= beta {
                    return (beta, square as u16);
                }
                glances[square as usize & 63] = glance as i16;
                steps.push(square, glance - replies.count_ones() as i32 * DISC / 4);
            }
            for square in steps {
                let (glance, is_first) =
                    (i32::from(glances[square as usize & 63]), best.1 == NO_MOVE);
                if !is_first && glance + doubt <= alpha {
                    best.0 = best.0.max(glance + doubt);
                    continue;
                }
                let next = self.evaluation.layout.after(at, square);
                let mut search =
                    |beta: i32| -self.search_from(&next, -glance, depth - 1, -beta, -alpha);
                let mut score = search(if is_first { beta } else { alpha + 1 });
                if !is_first && score > alpha && score < beta {
                    score = search(beta);
                }
                if score > best.0 {
                    (best, alpha) = ((score, square as u16), alpha.max(score));
                    if score >= beta {
                        return best;
                    }
                }
            }
        }
        best
    }

    /// A move's score by the evaluation alone, unless it ends the game, and the replies to it.
    #[inline(always)]
    fn glance(&mut self, at: &Indexed, empties: u32, square: u32) -> (i32, u64) {
        self.clock.nodes += 1;
        let (score, replies) = self.evaluation.score_move(at, empties, square);
        let end = (replies == 0).then(|| at.board.after(square).passed());
        (end.filter(|end| end.moves() == 0).map_or(score, |end| end.result() * DISC), replies)
    }

    /// A search of one ply.
    #[inline(always)]
    fn best_glance(&mut self, at: &Indexed, moves: u64, empties: u32, beta: i32) -> i32 {
        let mut best = -INFINITY;
        for set in [CORNERS, !(CORNERS | X_SQUARES), X_SQUARES] {
            for square in squares(moves & set) {
                best = best.max(self.glance(at, empties, square).0);
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    /// A search to the end, by the solver.
    fn exactly(&mut self, board: Board, empties: u32, glance: i32, alpha: i32, beta: i32) -> i32 {
        close_in(64, glance, (alpha, beta), |odd| {
            Some(self.bound(board, empties, odd)).filter(|_| !self.clock.stopped)
        })
    }

    /// ProbCut: where a much shallower search is far outside the window, the full one is taken to be too.
    #[inline(always)]
    fn foregone(&mut self, at: &Indexed, glance: i32, depth: u8, alpha: i32) -> Option<i32> {
        if depth < 4 {
            return None;
        }
        let shallow = (depth / 4 * 2).min(8) + depth % 2;
        let margin = doubt(at.board.empty().count_ones(), depth, shallow);
        let (high, low) = (alpha + margin, alpha - margin);
        if glance > alpha - margin / 2
            && self.search_from(at, glance, shallow, high, high + 1) > high
        {
            return Some(alpha + 1);
        }
        (glance <= alpha + margin / 2 && self.search_from(at, glance, shallow, low, low + 1) <= low)
            .then_some(alpha)
    }
}

impl Root for Search {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    /// A wide window is first narrowed around what a shallower search found.
    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        let (board, mut reach) = (self.root.after(cell.index(8) as u32), 3 * DISC / 4);
        let earlier = self.known.get(board.key()).filter(|known| known.low == known.high);
        let (mut low, mut high) = match earlier.map(|known| -i32::from(known.low)) {
            Some(guess) if guess > alpha && guess < beta => (guess - reach, guess + reach),
            _ => (alpha, beta),
        };
        loop {
            (low, high) = (low.max(alpha), high.min(beta));
            let score = -self.search(board, depth - 1, -high, -low);
            reach *= 2;
            match () {
                () if self.clock.stopped => return score,
                () if score <= low && low > alpha => low = score - reach,
                () if score >= high && high < beta => high = score + reach,
                () => return score,
            }
        }
    }

    fn is_final(&self, depth: u8, _: i32) -> bool {
        u32::from(depth) >= self.root.empty().count_ones()
    }
}
