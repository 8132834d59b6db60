//! Gomoku's values: a chance of winning, or the length of a forced win.

use super::Engine;
use super::cells::{Cells, Point, cell, point};
use super::network::BIT;
use super::search::{DECIDED, Search};
use super::threats::Threat;
use crate::analysis::{self, Appraiser, Means, Memory, SOLVE};
use crate::search::{INFINITY, Root, sort_few};
use rules::analysis::Value;
use rules::gomoku::Gomoku;
use rules::{Cell, Game};
use std::cmp::Reverse;

/// The lead at which the odds of winning are e to 1, as `examples/calibrate_gomoku.rs` measures it.
pub const ODDS: f64 = 440.0;
/// How many moves are searched at the root.
const WIDEST: usize = 32;

/// The chance of winning with a lead of `score`, where a lead of `odds` wins e times for each loss.
pub fn chance(score: i32, odds: f64) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / odds).exp())
}

pub struct Analyst {
    bits: u32,
    engine: Engine,
}

impl analysis::Analyst for Analyst {
    type Game = Gomoku;

    fn new(bits: u32) -> Self {
        Self { bits, engine: Engine::default() }
    }

    fn load(&mut self, game: &Gomoku, memory: Memory) -> Option<&mut dyn Appraiser> {
        if game.next().is_over() {
            return None;
        }
        let search = self.engine.load_sized(game, self.bits);
        search.begin_proving(memory);
        Some(search)
    }
}

impl Appraiser for Search {
    fn means(&self) -> Means {
        Means { shown: 5, pace: 350, solves_live: 10, solves_in_review: 8 }
    }

    fn empties(&self) -> u32 {
        (self.board.size.pow(2) - self.board.played()) as u32
    }

    fn moves(&self) -> Vec<Cell> {
        let (board, me) = (&self.board, self.board.turn);
        // Against a threat, only its defences and greater threats are worth showing.
        let least = match () {
            () if board.count(1 - me, Threat::Five) > 0 => Threat::Five,
            () if board.count(1 - me, Threat::Winning) > 0 => Threat::Four,
            () => Threat::None,
        };
        let meets = |point| [me, 1 - me].iter().any(|&side| board.threat(side, point) >= least);
        let mut moves = board.choices();
        if moves.iter().any(|&point| meets(point)) {
            moves.retain(|&point| meets(point));
        }
        let mut cells = Cells::default();
        moves.into_iter().for_each(|point| cells.flip_if(point, true));
        let mut moves = Vec::new();
        board.rank(&board.evaluation_afresh(), cells, &mut moves);
        let middle = Cell::new(board.size as u8 / 2, board.size as u8 / 2);
        sort_few(&mut moves, |&(liking, point)| {
            // The network has not learnt from positions that are won by fours.
            let (mine, theirs) = (board.threat(me, point), board.threat(1 - me, point));
            let urgent = mine.max(theirs).max(Threat::Four);
            (Reverse((urgent, liking + 2 * BIT * mine as i32)), cell(point).distance(middle))
        });
        moves.into_iter().take(WIDEST).map(|(_, point)| cell(point)).collect()
    }

    fn solve(&mut self, cell: Cell, _: i32, alpha: i32, beta: i32) -> i32 {
        self.play_out(point(cell), alpha, beta)
    }

    fn value(&self, score: i32, depth: u8) -> Value {
        let plies = (self.win_in(0) - score.abs()).max(1);
        let moves = u8::try_from((plies + 1) / 2).unwrap_or(u8::MAX);
        match score {
            _ if score > DECIDED => Value::WinsIn(moves),
            _ if score < -DECIDED => Value::LosesIn(moves),
            0 if depth == SOLVE => Value::Drawn,
            _ => Value::Chance((100.0 * chance(score, ODDS)).round().clamp(1.0, 99.0) as u8),
        }
    }

    fn line(&mut self, first: Cell, score: i32, depth: u8) -> Vec<Cell> {
        let proved = score.abs() > DECIDED;
        let length = if proved { self.win_in(0) - score.abs() } else { depth.into() };
        let (mut line, mut next, mut score) = (Vec::new(), Some(point(first)), score);
        while let Some(point) = next {
            let wins = self.board.threat(self.board.turn, point) == Threat::Five;
            line.push(cell(point));
            self.board.play(point);
            score = -score;
            let over = wins || line.len() as i32 >= length;
            next = if over { None } else { self.expected(score, depth) };
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }
}

impl Search {
    /// The move that goes with a score from an earlier search of this depth, if it can still be told.
    fn expected(&mut self, score: i32, depth: u8) -> Option<Point> {
        if let Some(forced) = self.board.forced() {
            return Some(forced);
        }
        let moves: Vec<Point> = self.moves().into_iter().map(point).collect();
        let known = self.known.best(self.board.key).filter(|point| moves.contains(point));
        if depth != SOLVE && score.abs() < DECIDED {
            return known;
        }
        // The last fours of a win are not among the transpositions, so they are looked for again.
        known.into_iter().chain(moves).find(|&point| {
            let reached = if depth == SOLVE {
                self.play_out(point, score - 1, score)
            } else {
                self.score(cell(point), 3, score - 1, score)
            };
            reached >= score
        })
    }

    /// The score of a move by plain alpha-beta over every cell, for a board that is nearly full.
    fn play_out(&mut self, point: Point, alpha: i32, beta: i32) -> i32 {
        if self.clock.tick() {
            return 0;
        }
        if self.board.threat(self.board.turn, point) == Threat::Five {
            return self.win_in(1);
        }
        self.board.play(point);
        let best = self.decided().unwrap_or_else(|| self.best_played_out(-beta, -alpha));
        self.board.undo();
        -best
    }

    fn best_played_out(&mut self, alpha: i32, beta: i32) -> i32 {
        let key = !self.board.key;
        if let Some(score) = self.known.get(key).and_then(|known| known.settles(0, alpha, beta)) {
            return score;
        }
        let mut best = -INFINITY;
        for point in self.board.allowed(self.board.empty()) {
            best = best.max(self.play_out(point, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        // A side with nowhere that it may play has drawn.
        let best = if best == -INFINITY { 0 } else { best };
        if !self.clock.stopped {
            let empties = self.empties() as u8;
            self.known.put(key, empties, (alpha, beta), best, crate::transpositions::NO_MOVE);
        }
        best
    }
}
