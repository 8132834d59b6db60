//! The exact solver. Scores here are whole discs, and every search has a null window.

use super::board::{Board, CORNERS, X_SQUARES, squares};
use super::last_squares::{self, ceiling, odd_quadrants};
use super::patterns::DISC;
use super::search::Search;
use super::steps::Steps;
use crate::search::INFINITY;
use crate::transpositions::{NO_MOVE, Transpositions};

/// With this many empty squares or fewer, ordering moves costs more than it saves.
const LAST_SQUARES: u32 = 5;
/// With this many or fewer, results go in the small table.
const NEARLY_OVER: u32 = 8;
/// With this many or more, the evaluation helps to order moves.
const EVALUATED: u32 = 12;
/// The corners of the first column.
const FIRST_CORNERS: u64 = 1 | 1 << 56;

impl Search {
    /// The exact margin and a move that gets it, closing in from a `guess`. `None` if time runs out.
    pub fn solve(&mut self, board: Board, guess: i32) -> Option<(i32, Option<u32>)> {
        let (mut low, mut high, mut best) = (-64, 64, None);
        let (mut score, empties) = ((guess / 2 * 2).clamp(-62, 64), board.empty().count_ones());
        while low < high {
            let alpha = if score == low { score + 1 } else { score - 1 };
            let first = self.results(empties).best(board.key()).map_or(NO_MOVE, |best| best as u16);
            let found;
            (score, found) = self.best_of(board, board.key(), empties, alpha, first);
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

    /// Where the results with this many empty squares are kept.
    #[inline(always)]
    pub(super) fn results(&mut self, empties: u32) -> &mut Transpositions {
        if empties <= NEARLY_OVER { &mut self.nearly_over } else { &mut self.solved }
    }

    /// A bound on the margin: a lower one if it is above `alpha`, else an upper one.
    pub(super) fn bound(&mut self, board: Board, empties: u32, alpha: i32) -> i32 {
        if empties <= LAST_SQUARES {
            return last_squares::bound(board, alpha, empties, &mut self.clock.nodes);
        }
        if self.clock.tick() {
            return 0;
        }
        if let Some(most) = ceiling(board, alpha) {
            return most;
        }
        let key = board.key();
        let known = self.results(empties).get(key);
        if let Some(score) = known.and_then(|known| known.settles(0, alpha, alpha + 1)) {
            return score;
        }
        self.best_of(board, key, empties, alpha, known.map_or(NO_MOVE, |known| known.best)).0
    }

    #[inline(always)]
    fn best_of(
        &mut self,
        board: Board,
        key: u64,
        empties: u32,
        alpha: i32,
        first: u16,
    ) -> (i32, u16) {
        let mut rest = board.moves();
        if rest == 0 {
            let over = board.passed().moves() == 0;
            let score = if over {
                board.result()
            } else {
                -self.bound(board.passed(), empties, -alpha - 1)
            };
            return (score, NO_MOVE);
        }
        let mut best = (-INFINITY, NO_MOVE);
        if first != NO_MOVE && rest >> first & 1 == 1 {
            best = (-self.bound(board.after(first.into()), empties - 1, -alpha - 1), first);
            rest ^= 1 << first;
        }
        if best.0 <= alpha && rest != 0 {
            let mut steps = Steps::new();
            if rest & (rest - 1) == 0 {
                steps.push(rest.trailing_zeros(), 0);
            } else if empties < EVALUATED {
                rank_by_replies(&mut steps, board, rest);
            } else if let Some(cut) = self.refuted(board, rest, alpha) {
                best = cut;
            } else {
                self.rank(&mut steps, board, rest, empties, alpha);
            }
            for square in steps {
                let score = -self.bound(board.after(square), empties - 1, -alpha - 1);
                if score > best.0 {
                    best = (score, square as u16);
                    if score > alpha {
                        break;
                    }
                }
            }
        }
        if !self.clock.stopped {
            self.results(empties).put(key, empties as u8, (alpha, alpha + 1), best.0, best.1);
        }
        best
    }

    /// A move that is already known to beat `alpha`.
    fn refuted(&self, board: Board, moves: u64, alpha: i32) -> Option<(i32, u16)> {
        squares(moves).find_map(|square| {
            let score = -i32::from(self.solved.get(board.after(square).key())?.high);
            (score > alpha).then_some((score, square as u16))
        })
    }

    /// Further from the end, the evaluation and then a short search have a say too.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn rank(&mut self, steps: &mut Steps, board: Board, moves: u64, empties: u32, alpha: i32) {
        let layout = self.evaluation.layout;
        let at = layout.indexed(board);
        let mut depth = empties.saturating_sub(EVALUATED) as u8 / 2;
        // Where no move looks able to beat alpha all will be searched, and their order hardly matters.
        if depth > 0 && self.evaluation.score(board) < (alpha - 8) * DISC {
            depth = 0;
        }
        let (low, high) = ((alpha - 12) * DISC, (alpha + 12) * DISC);
        for square in squares(moves) {
            let (mut score, replies) = self.evaluation.score_move(&at, empties, square);
            if depth > 0 && score > low - 6 * DISC {
                let next = layout.after(&at, square);
                score = (score - 3 * self.search_from(&next, -score, depth, -high, -low)) / 4;
            }
            steps.push(square, score - weight_of(replies) * DISC * 5 / 2);
        }
    }
}

/// How many replies there are, with corners counted twice.
#[inline(always)]
fn weight_of(replies: u64) -> i32 {
    let by_row = (replies & FIRST_CORNERS) + (replies >> 7 & FIRST_CORNERS);
    (replies.count_ones() + by_row as u32 + (by_row >> 56) as u32) as i32
}

/// Moves that leave few replies come first, as they are the quickest to prove.
#[inline(always)]
fn rank_by_replies(steps: &mut Steps, board: Board, moves: u64) {
    let odd = odd_quadrants(board.empty());
    for square in squares(moves) {
        let is_in = |set: u64| (set >> square & 1) as i32;
        let merit = 2 * is_in(odd) + 2 * is_in(CORNERS) - is_in(X_SQUARES);
        steps.push(square, merit - 4 * weight_of(board.after(square).moves()));
    }
}
