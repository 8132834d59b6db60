//! Choosing a move, at any level.

use super::{INFINITY, MOST_FOURS, PLY, Search, WINNING, cost, total};
use crate::analysis::Memory;
use crate::gomoku::board::{Point, cell};
use crate::gomoku::cells::Cells;
use crate::gomoku::network::SCALE;
use crate::gomoku::threats::{self, Threat};
use crate::search::{Root, sort_few};
use crate::{Choice, Clock, Effort};
use rand::Rng;
use rules::{Cell, below};

/// No move is misjudged by more. Noise beyond this is the number of cells in a thousand that are overlooked.
const MOST_NOISE: u32 = 30;

struct Try {
    point: Point,
    /// The depth that it costs, which is less than further down, until it has once been the best.
    cost: i32,
    /// How much it is overrated.
    bias: i32,
}

impl Search {
    /// `None` on a full board.
    pub fn choose(&mut self, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        self.choose_within(effort, u64::MAX, rng)
    }

    /// The same, where no deeper round begins after this many nodes.
    pub fn choose_within(
        &mut self,
        effort: Effort,
        nodes: u64,
        rng: &mut impl Rng,
    ) -> Option<Choice> {
        let plain = |cell| Choice { cell, score: 0, depth: 0, nodes: 0 };
        if self.board.played() == 0 {
            let mut near_middle = || self.board.size as u8 / 2 - 1 + below(rng, 3) as u8;
            return Some(plain(Cell::new(near_middle(), near_middle())));
        }
        if effort.depth == 0 {
            return self.glance(effort.noise, rng).map(plain);
        }
        self.begin(effort);
        if effort.noise > MOST_NOISE {
            for point in self.board.empty().points() {
                self.overlooked.flip_if(point, below(rng, 1000) < effort.noise - MOST_NOISE);
            }
        }
        let moves = self.root_moves();
        let total = total(&moves);
        let tries = moves.into_iter().map(|(liking, point)| Try {
            point,
            cost: cost((total - liking) * 2 / 3),
            bias: below(rng, effort.noise.min(MOST_NOISE) + 1) as i32,
        });
        let choice = self.deepen(tries.collect(), effort, nodes);
        self.overlooked = Cells::default();
        choice
    }

    pub(in crate::gomoku) fn begin(&mut self, effort: Effort) {
        self.clock = Clock::start(effort.ms);
        let fours = [0, 0, 1, 3, 3].get(usize::from(effort.depth)).copied().unwrap_or(MOST_FOURS);
        let sight = (fours, effort.noise > MOST_NOISE);
        // A gentle level must not learn from a hint, nor a hint trust what that level overlooked.
        if sight == (self.most_fours, self.was_careless) {
            self.known.grow_older();
            self.merit.iter_mut().flatten().for_each(|merit| *merit /= 2);
        } else {
            self.known.recall(Memory::Blank);
            self.merit.iter_mut().for_each(|merits| merits.fill(0));
        }
        (self.most_fours, self.was_careless) = sight;
    }

    /// The moves at the root, each after its liking, the best liked first.
    pub fn root_moves(&mut self) -> Vec<(i32, Point)> {
        if let Some(point) = self.board.forced() {
            return vec![(0, point)];
        }
        let evaluation = self.board.evaluation();
        let start = self.list_moves(&evaluation);
        let mut moves = self.moves.split_off(start);
        if moves.is_empty() {
            moves.extend(self.board.choices().into_iter().map(|point| (0, point)));
        }
        sort_few(&mut moves, |&(liking, _)| -liking);
        moves
    }

    fn deepen(&mut self, mut tries: Vec<Try>, effort: Effort, nodes: u64) -> Option<Choice> {
        let mut choice = Choice { cell: cell(tries.first()?.point), score: 0, depth: 0, nodes: 0 };
        for depth in 1..=effort.depth {
            let score = self.expect(choice.cell, depth, choice.score);
            if self.clock.stopped {
                break;
            }
            choice = Choice { score, depth, ..choice };
            let full = (i32::from(depth) - 1) * PLY;
            for place in 1..tries.len() {
                let Try { point, cost, bias } = tries[place];
                let glance =
                    if choice.score < -WINNING { full } else { full.min(full + PLY - cost) };
                if glance < -2 * PLY {
                    continue;
                }
                // Among wins and losses, the length alone decides.
                let lead = if choice.score.abs() < WINNING { tries[0].bias - bias } else { 0 };
                let floor = choice.score + lead;
                let score = self.challenge(point, [glance, full], floor, INFINITY);
                if self.clock.stopped {
                    break;
                }
                if score > floor {
                    (choice.cell, choice.score, tries[place].cost) = (cell(point), score, 0);
                    tries[..=place].rotate_right(1);
                }
            }
            // Too little time is left for another round.
            let late = self.clock.stopped || self.clock.elapsed() > f64::from(effort.ms) * 0.6;
            let only = tries.len() == 1 && depth >= 4;
            if late || only || self.clock.nodes >= nodes || self.is_final(depth, choice.score) {
                break;
            }
        }
        Some(Choice { nodes: self.clock.nodes, ..choice })
    }

    /// The score of a move, looked for first in a window around a `guess`.
    fn expect(&mut self, cell: Cell, depth: u8, guess: i32) -> i32 {
        let (mut alpha, mut beta) = (-INFINITY, INFINITY);
        if depth > 3 && guess.abs() < WINNING {
            (alpha, beta) = (guess - SCALE / 4, guess + SCALE / 4);
        }
        loop {
            let (score, width) = (self.score(cell, depth, alpha, beta), beta - alpha);
            match score {
                _ if self.clock.stopped => return score,
                _ if score <= alpha => alpha = (score - width).max(-INFINITY),
                _ if score >= beta => beta = (score + width).min(INFINITY),
                _ => return score,
            }
        }
    }

    /// A beginner's move: it minds its own lines, and only sometimes notices the other side's.
    fn glance(&self, noise: u32, rng: &mut impl Rng) -> Option<Cell> {
        let (board, me) = (&self.board, self.board.turn);
        let noticed = if below(rng, 4) == 0 {
            Threat::Three
        } else if below(rng, 2) == 0 {
            Threat::Winning
        } else {
            Threat::Five
        };
        let appeal = |side: usize, point| match board.code(side, point) {
            code if board.renju && side == 0 && threats::is_suspect(code) => 0,
            code => threats::appeal(code),
        };
        let worth = |point| {
            let theirs = appeal(1 - me, point);
            let danger =
                if board.threat(1 - me, point) >= noticed { theirs / 2 } else { theirs.min(20) };
            (appeal(me, point) + danger + below(rng, noise) as i32, point)
        };
        board.choices().into_iter().map(worth).max().map(|(_, point)| cell(point))
    }
}
