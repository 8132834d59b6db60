//! Gradient descent on the network: its score should give a position's chance, and its taste the best move.

use engine::gomoku::SHAPES;
use engine::gomoku::board::{Board, Point};
use engine::gomoku::network::{self, COARSE, LOOKS, Look, at, places};
use engine::gomoku::vectors::{self, Vector, WIDTH, dot, each};
use rand::rngs::SmallRng;
use rules::below;
use std::collections::{HashMap, VecDeque};

const BATCH: usize = 256;
/// How much the best move counts beside the chance.
const TASTE_SHARE: f32 = 0.25;
/// How fast the vectors of details shrink, which keeps rare ones near their shapes'.
const DECAY: f32 = 0.05;
const ZERO: Vector = [0.0; WIDTH];

/// Numbers the kinds of line from 1, as they are met. Number 0 has no stone in reach.
#[derive(Default)]
pub struct Kinds {
    numbers: HashMap<[Look; 2], u16>,
    places: Vec<Vec<usize>>,
}

impl Kinds {
    fn number(&mut self, looks: [Look; 2]) -> u16 {
        *self.numbers.entry(looks).or_insert_with(|| {
            self.places.push(places(looks).collect());
            self.places.len() as u16
        })
    }
}

pub struct Sample {
    /// Each cell's kinds of line. The moves come first, with the best at their head.
    cells: Box<[[u16; 4]]>,
    moves: usize,
    role: usize,
    /// That the side to move wins.
    pub chance: f32,
}

impl Sample {
    pub fn new(board: &Board, kinds: &mut Kinds, detailed: bool, best: Point, chance: f32) -> Self {
        let mut cell = |point| {
            let seen = |look: Look| Look { detail: look.detail.filter(|_| detailed), ..look };
            board.looks(point).map(|looks| looks.map_or(0, |looks| kinds.number(looks.map(seen))))
        };
        let replies = board.replies();
        let is_move = |point| point == best || replies.has(point) && !board.forbids(point);
        let (moves, rest): (Vec<_>, Vec<_>) = board.empty().points().partition(|&at| is_move(at));
        let others = moves.iter().copied().filter(|&point| point != best);
        let mut cells: Vec<_> = std::iter::once(best).chain(others).map(&mut cell).collect();
        cells.extend(rest.into_iter().map(cell).filter(|&kinds| kinds != [0; 4]));
        // Where all is lost, no move is the best.
        let moves = if chance > 0.001 { moves.len() } else { 0 };
        Self { cells: cells.into(), moves, role: board.role(), chance }
    }
}

// As in the engine, these are vectorised only while they are not inlined.
#[inline(never)]
fn add(sum: &mut Vector, vector: &Vector, factor: f32) {
    *sum = each(|unit| sum[unit] + vector[unit] * factor);
}

/// A slope, through the units that were not cut off.
#[inline(never)]
fn through(units: &Vector, slope: &Vector) -> Vector {
    each(|unit| if units[unit] > 0.0 { slope[unit] } else { 0.0 })
}

#[inline(never)]
fn cut_sum(bias: &Vector, lines: &[Vector], kinds: [u16; 4]) -> Vector {
    let line = |way: usize| &lines[usize::from(kinds[way])];
    let [a, b, c, d] = [line(0), line(1), line(2), line(3)];
    let sum: Vector = each(|unit| bias[unit] + a[unit] + b[unit] + c[unit] + d[unit]);
    each(|unit| if sum[unit] > 0.0 { sum[unit] } else { 0.0 })
}

pub struct Learner {
    pub weights: Vec<Vector>,
    pub kinds: Kinds,
    /// The way down, summed over a batch.
    slopes: Vec<Vector>,
    /// Adam's running means of each slope and its square.
    moments: Vec<[Vector; 2]>,
    /// Each kind's vector, and its slope.
    lines: Vec<Vector>,
    line_slopes: Vec<Vector>,
}

impl Learner {
    pub fn new(rng: &mut SmallRng) -> Self {
        let start = |place: usize| {
            let (middle, spread) = match place {
                // Shapes from a closed two upwards.
                ..at::CELL_BIAS if (3..SHAPES).contains(&(place % LOOKS)) => (0.05, 0.6),
                ..at::CELL_BIAS => (0.0, 0.0),
                at::CELL_BIAS..at::HIDDEN_BIAS => (-0.2, 0.0),
                at::HIDDEN_BIAS..at::HIDDEN => (0.2, 0.0),
                _ => (0.0, 0.15),
            };
            std::array::from_fn(|_| middle + spread * (below(rng, 2001) as f32 / 1000.0 - 1.0))
        };
        Self {
            weights: (0..at::END).map(start).collect(),
            kinds: Kinds::default(),
            slopes: vec![ZERO; at::END],
            moments: vec![[ZERO, [1.0; WIDTH]]; at::END],
            lines: Vec::new(),
            line_slopes: Vec::new(),
        }
    }

    /// Learns from `count` random samples. Returns the root mean square error of the chance, and the
    /// mean surprise at the best move.
    pub fn learn(
        &mut self,
        samples: &VecDeque<Sample>,
        count: usize,
        rate: f32,
        rng: &mut SmallRng,
    ) -> [f32; 2] {
        let (mut squares, mut surprises, mut cells) = (0.0, 0.0, Vec::new());
        for _ in 0..count / BATCH {
            self.begin_batch();
            for _ in 0..BATCH {
                let sample = &samples[below(rng, samples.len() as u32) as usize];
                let [error, surprise] = self.study(sample, &mut cells);
                (squares, surprises) = (squares + error * error, surprises + surprise);
            }
            self.step(rate);
        }
        [(squares / count as f32).sqrt(), surprises / count as f32]
    }

    fn begin_batch(&mut self) {
        self.lines.resize(self.kinds.places.len() + 1, ZERO);
        for (line, places) in self.lines[1..].iter_mut().zip(&self.kinds.places) {
            *line = ZERO;
            places.iter().for_each(|&place| add(line, &self.weights[place], 1.0));
        }
        self.line_slopes.clear();
        self.line_slopes.resize(self.lines.len(), ZERO);
        self.slopes.fill(ZERO);
    }

    /// Adds one sample's slopes. `cells` is room for each cell's vector and the pull on its liking.
    fn study(&mut self, sample: &Sample, cells: &mut Vec<(Vector, f32)>) -> [f32; 2] {
        let (weights, slopes, role) = (&self.weights, &mut self.slopes, sample.role);
        let mut sum = ZERO;
        cells.clear();
        for kinds in &sample.cells {
            let cell = cut_sum(&weights[at::CELL_BIAS + role], &self.lines, *kinds);
            add(&mut sum, &cell, 1.0);
            cells.push((cell, 0.0));
        }
        let roots = vectors::roots(&sum.map(|unit| (unit * COARSE) as i32), COARSE);
        let hidden = network::hidden(weights, role, &roots);
        let taste = network::taste(weights, &hidden);
        let error = sample.chance - 1.0 / (1.0 + (-dot(&hidden, &weights[at::SCORE])).exp());
        let (taste_slope, surprise) = pull(&mut cells[..sample.moves], &taste);

        add(&mut slopes[at::SCORE], &hidden, error);
        add(&mut slopes[at::TASTE_BIAS], &taste_slope, 1.0);
        let mut hidden_slope = each(|unit| dot(&weights[at::TASTE + unit], &taste_slope));
        add(&mut hidden_slope, &weights[at::SCORE], error);
        hidden_slope = through(&hidden, &hidden_slope);
        add(&mut slopes[at::HIDDEN_BIAS + role], &hidden_slope, 1.0);
        for unit in 0..WIDTH {
            add(&mut slopes[at::TASTE + unit], &taste_slope, hidden[unit]);
            add(&mut slopes[at::HIDDEN + unit], &hidden_slope, roots[unit]);
        }
        let sum_slope: Vector = each(|unit| {
            dot(&weights[at::HIDDEN + unit], &hidden_slope) * 0.5 / (roots[unit] + 1.0)
        });
        let mut bias_slope = ZERO;
        for (kinds, (cell, pull)) in sample.cells.iter().zip(cells) {
            let mut slope = sum_slope;
            add(&mut slope, &taste, *pull);
            let slope = through(cell, &slope);
            add(&mut bias_slope, &slope, 1.0);
            for &kind in kinds {
                add(&mut self.line_slopes[usize::from(kind)], &slope, 1.0);
            }
        }
        add(&mut slopes[at::CELL_BIAS + role], &bias_slope, 1.0);
        [error, surprise]
    }

    /// One step of Adam.
    fn step(&mut self, rate: f32) {
        for (slope, places) in self.line_slopes[1..].iter().zip(&self.kinds.places) {
            places.iter().for_each(|&place| add(&mut self.slopes[place], slope, 1.0));
        }
        let all = self.weights.iter_mut().zip(&self.slopes).zip(&mut self.moments);
        for (place, ((weights, slope), [mean, square])) in all.enumerate() {
            let widest = 127.0 / COARSE;
            let (decay, least, most) = match place {
                ..at::CELL_BIAS if place % LOOKS >= SHAPES => (DECAY, -widest, widest),
                ..at::CELL_BIAS => (0.0, -widest, widest),
                at::CELL_BIAS..at::HIDDEN_BIAS => (0.0, -widest, 0.0),
                _ => (0.0, -8.0, 8.0),
            };
            for unit in 0..WIDTH {
                // The small constants keep idle means from dwindling into slow, subnormal numbers.
                mean[unit] = 0.9 * mean[unit] + 0.1 * slope[unit] + 1e-12;
                square[unit] = 0.995 * square[unit] + 0.005 * slope[unit] * slope[unit] + 1e-12;
                let way = mean[unit] / (square[unit].sqrt() + 0.02) - decay * weights[unit];
                weights[unit] = (weights[unit] + rate * way).clamp(least, most);
            }
        }
    }
}

/// Notes the pull on each move's liking, towards the first. Returns the taste's slope, and the surprise.
fn pull(moves: &mut [(Vector, f32)], taste: &Vector) -> (Vector, f32) {
    moves.iter_mut().for_each(|(cell, liking)| *liking = dot(cell, taste));
    let most = moves.iter().map(|each| each.1).fold(f32::MIN, f32::max);
    moves.iter_mut().for_each(|(_, odds)| *odds = (*odds - most).max(-30.0).exp());
    let total: f32 = moves.iter().map(|each| each.1).sum();
    let (mut slope, surprise) = (ZERO, moves.first().map_or(0.0, |best| (total / best.1).ln()));
    for (place, (cell, pull)) in moves.iter_mut().enumerate() {
        *pull = TASTE_SHARE * (f32::from(place == 0) - *pull / total);
        add(&mut slope, cell, *pull);
    }
    (slope, surprise)
}
