//! Othello's values, written once over the searches of 8×8 and of the other sizes.

use super::board::Board;
use super::patterns::{DISC, Evaluation};
use super::solver::{EXACT_IN_REVIEW, Solver, close_in};
use super::{Search, any_size};
use crate::analysis::{self, Appraiser, Means, Memory, SOLVE};
use crate::transpositions::Transpositions;
use rules::analysis::Value;
use rules::othello::Othello;
use rules::{Cell, Game, Next};

/// Each search is made when a game of its size first needs it.
pub struct Analyst {
    bits: u32,
    eight: Option<Search>,
    other: Option<any_size::Search>,
}

impl analysis::Analyst for Analyst {
    type Game = Othello;

    fn new(bits: u32) -> Self {
        Self { bits, eight: None, other: None }
    }

    fn load(&mut self, game: &Othello, memory: Memory) -> Option<&mut dyn Appraiser> {
        let Next::Turn(side) = game.next() else {
            return None;
        };
        if let Some(board) = Board::of(game) {
            let search =
                self.eight.get_or_insert_with(|| Search::new(Evaluation::default(), self.bits));
            search.root = board;
            search.recall(memory);
            return Some(search);
        }
        let kept = self.other.take().and_then(|old| old.known);
        let mut known = kept.unwrap_or_else(|| Transpositions::new(self.bits));
        known.recall(memory);
        Some(self.other.insert(any_size::Search::for_analysis(game, side, known)))
    }
}

impl<S: Solver> Appraiser for S {
    fn means(&self) -> Means {
        S::MEANS
    }

    fn empties(&self) -> u32 {
        self.room().0
    }

    fn moves(&self) -> Vec<Cell> {
        S::moves_from(self.root())
    }

    fn solve(&mut self, cell: Cell, guess: i32, alpha: i32, beta: i32) -> i32 {
        let (at, most) = (S::after(self.root(), Some(cell)), self.room().1 as i32);
        close_in(most, guess, (alpha, beta), |odd| {
            let bound = -self.bound_at(at, -odd - 1);
            (!self.clock().stopped).then_some(bound)
        })
    }

    fn value(&self, score: i32, depth: u8) -> Value {
        let most = self.room().1 as i32;
        let discs = |score: i32| (score / DISC).clamp(-most, most) as i16;
        if depth == SOLVE {
            Value::Solved(discs(score.div_euclid(2 * DISC) * 2 * DISC))
        } else {
            Value::Discs(discs(score + score.signum() * DISC / 2))
        }
    }

    fn line(&mut self, cell: Cell, score: i32, depth: u8) -> Vec<Cell> {
        let (mut line, mut at) = (vec![cell], S::after(self.root(), Some(cell)));
        let mut margin = -score / DISC;
        while line.len() < depth.into() && !self.clock().stopped {
            if S::moves_from(at).is_empty() {
                (at, margin) = (S::after(at, None), -margin);
            }
            let moves = S::moves_from(at);
            let mut next = self.favourite(at, depth == SOLVE).filter(|cell| moves.contains(cell));
            if depth == SOLVE {
                let keeps =
                    |&cell: &Cell| self.bound_at(S::after(at, Some(cell)), -margin) <= -margin;
                next = next.into_iter().chain(moves).find(keeps);
            }
            let Some(cell) = next else { break };
            line.push(cell);
            (at, margin) = (S::after(at, Some(cell)), -margin);
        }
        line
    }
}

impl Solver for Search {
    type At = Board;
    const MEANS: Means =
        Means { shown: 64, pace: 6000, solves_live: 26, solves_in_review: EXACT_IN_REVIEW };

    fn root(&self) -> Board {
        self.root
    }

    fn room(&self) -> (u32, u32) {
        (self.root.empty().count_ones(), 64)
    }

    fn moves_from(at: Board) -> Vec<Cell> {
        at.cells()
    }

    fn after(at: Board, cell: Option<Cell>) -> Board {
        cell.map_or(at.passed(), |cell| at.after(cell.index(8) as u32))
    }

    fn favourite(&mut self, at: Board, solved: bool) -> Option<Cell> {
        let known = if solved { self.results(at.empty().count_ones()) } else { &mut self.known };
        known.best(at.key()).map(|square| Cell::at(square, 8))
    }

    fn bound_at(&mut self, at: Board, alpha: i32) -> i32 {
        self.bound(at, at.empty().count_ones(), alpha)
    }
}
