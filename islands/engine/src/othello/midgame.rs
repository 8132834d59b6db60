//! Alpha-beta on 8×8, down to the evaluation.

use super::board::{Board, squares};
use super::patterns::{DISC, Evaluation};
use crate::Clock;
use crate::search::{INFINITY, Root};
use crate::transpositions::{NO_MOVE, Transpositions};
use rules::Cell;

pub struct Search {
    pub evaluation: Evaluation,
    pub known: Transpositions,
    /// Exact results, in whole discs.
    pub solved: Transpositions,
    pub clock: Clock,
    pub root: Board,
}

/// A move, the position that it leads to, and how bad it looks.
#[derive(Clone, Copy)]
pub struct Step {
    pub square: u32,
    pub board: Board,
    pub cost: i32,
}

/// A position's moves, handed out cheapest first.
pub struct Steps {
    steps: [Step; 34],
    len: usize,
}

impl Steps {
    #[inline]
    pub fn new(board: Board, moves: u64) -> Self {
        let mut steps = Self { steps: [Step { square: 0, board, cost: 0 }; 34], len: 0 };
        for (step, square) in steps.steps.iter_mut().zip(squares(moves)) {
            *step = Step { square, board: board.after(square), cost: 0 };
            steps.len += 1;
        }
        steps
    }

    #[inline]
    pub fn all(&mut self) -> &mut [Step] {
        &mut self.steps[..self.len]
    }

    #[inline]
    pub(crate) fn cheapest(&mut self) -> Option<Step> {
        let place = (0..self.len).min_by_key(|&place| self.steps[place].cost)?;
        self.len -= 1;
        self.steps.swap(place, self.len);
        Some(self.steps[self.len])
    }
}

impl Search {
    /// `bits` sizes each of the two sets of transpositions.
    pub fn new(evaluation: Evaluation, bits: u32) -> Self {
        Self {
            evaluation,
            known: Transpositions::new(bits - 1),
            solved: Transpositions::new(bits),
            clock: Clock::start(u32::MAX),
            root: Board::START,
        }
    }

    pub fn search(&mut self, board: Board, depth: u8, mut alpha: i32, beta: i32) -> i32 {
        if self.clock.tick() {
            return 0;
        }
        if depth == 0 {
            return self.evaluation.score(board);
        }
        let moves = board.moves();
        if moves == 0 {
            let over = board.passed().moves() == 0;
            return if over {
                board.result() * DISC
            } else {
                -self.search(board.passed(), depth, -beta, -alpha)
            };
        }
        if depth == 1 {
            let mut best = -INFINITY;
            for square in squares(moves) {
                best = best.max(-self.search(board.after(square), 0, 0, 0));
                if best >= beta {
                    break;
                }
            }
            return best;
        }
        let (key, window) = (board.key(), (alpha, beta));
        let known = self.known.get(key);
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return score;
        }
        if let Some(score) = self.foregone(board, depth, alpha, beta) {
            return score;
        }
        let (mut best, mut best_move) = (-INFINITY, NO_MOVE);
        let mut steps =
            self.ordered(board, moves, depth, known.map_or(NO_MOVE, |known| known.best));
        while let Some(step) = steps.cheapest().filter(|_| best < beta) {
            let narrow = best_move != NO_MOVE && beta > alpha + 1;
            let mut score = -self.search(
                step.board,
                depth - 1,
                if narrow { -alpha - 1 } else { -beta },
                -alpha,
            );
            if narrow && score > alpha && score < beta {
                score = -self.search(step.board, depth - 1, -beta, -alpha);
            }
            if score > best {
                (best, best_move, alpha) = (score, step.square as u16, alpha.max(score));
            }
        }
        if !self.clock.stopped {
            self.known.put(key, depth, window, best, best_move);
        }
        best
    }

    /// ProbCut: where a much shallower search is far outside the window, the full one is taken to be too.
    fn foregone(&mut self, board: Board, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        if depth < 3 || beta > alpha + 1 {
            return None;
        }
        let (shallow, margin) =
            (depth / 4 * 2 + depth % 2, 9 * DISC / 2 + i32::from(depth) * DISC / 8);
        let (guess, high, low) = (self.evaluation.score(board), beta + margin, alpha - margin);
        if guess >= beta && self.search(board, shallow, high - 1, high) >= high {
            return Some(beta);
        }
        (guess <= alpha && self.search(board, shallow, low, low + 1) <= low).then_some(alpha)
    }

    fn ordered(&mut self, board: Board, moves: u64, depth: u8, first: u16) -> Steps {
        let mut steps = Steps::new(board, moves);
        for step in steps.all() {
            let replies = step.board.moves().count_ones() as i32;
            step.cost = match depth {
                _ if step.square == first.into() => -INFINITY,
                ..=2 => replies,
                _ => {
                    self.search(step.board, depth.saturating_sub(4) / 3, -INFINITY, INFINITY)
                        + replies * DISC / 2
                }
            };
        }
        steps
    }
}

impl Root for Search {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        -self.search(self.root.after(cell.index(8) as u32), depth - 1, -beta, -alpha)
    }

    fn is_final(&self, depth: u8, _: i32) -> bool {
        u32::from(depth) >= self.root.empty().count_ones()
    }
}
