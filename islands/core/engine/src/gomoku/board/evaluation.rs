//! The network's view of a board. Its sums are brought up to date only when they are asked for, so a
//! series of fours costs it nothing.

use super::{Board, POINTS, Point};
use crate::gomoku::cells::Cells;
use crate::gomoku::lines::Pattern;
use crate::gomoku::network::{self, COARSE, Look, SCALE, at};
use crate::gomoku::vectors::{self, Row, Vector, WIDTH};

/// No estimate goes beyond this.
const SUREST: f32 = 6000.0;

/// What the network makes of a position.
pub struct Evaluation {
    /// For the side to move.
    pub score: i32,
    hidden: Vector,
}

#[inline(always)]
fn four(rows: &[Row], [a, b, c, d]: [Pattern; 4]) -> [&Row; 4] {
    [&rows[usize::from(a)], &rows[usize::from(b)], &rows[usize::from(c)], &rows[usize::from(d)]]
}

impl Board {
    /// Which of the network's biases the side to move has.
    pub fn role(&self) -> usize {
        if self.renju { 1 + self.turn } else { 0 }
    }

    /// Along each line through a cell that has a stone in reach, the looks of the side to move and the other.
    pub fn looks(&self, point: Point) -> [Option<[Look; 2]>; 4] {
        let looks = |kind: Pattern| self.lines.looks[usize::from(kind)];
        (self.spots[point].kinds)
            .map(|kind| looks(kind).map(|looks| [looks[self.turn], looks[1 - self.turn]]))
    }

    /// The vector of each kind of line for the side to move, and its cells' bias.
    #[inline]
    fn rows(&self) -> (&[Row], &Row) {
        (&self.lines.rows[self.turn], &self.lines.network.cell_bias[self.role()])
    }

    /// What the move at this place in the history added to the sum of the cells' vectors.
    #[inline]
    fn gain(&self, place: usize) -> Row {
        let ((rows, bias), made) = (self.rows(), &self.history[place]);
        let end = self.history.get(place + 1).map_or(self.changes.len(), |next| next.mark);
        let mut gain = vectors::cut_sum(bias, four(rows, made.spot.kinds));
        gain.0.iter_mut().for_each(|unit| *unit = unit.wrapping_neg());
        for change in &self.changes[made.mark..end] {
            let row = |turn: usize| {
                &rows[usize::from(change.old.kinds[usize::from(change.line % 4) ^ turn])]
            };
            let new = &rows[usize::from(change.line / 4)];
            vectors::swap(&mut gain, [bias, row(1), row(2), row(3)], row(0), new);
        }
        gain
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn evaluation(&mut self) -> Evaluation {
        let (side, played) = (self.turn, self.played());
        let known = (0..=played).rev().find_map(|count| Some((count, self.sums[side][count]?)));
        // The bias is never positive, so the empty board's sum is zero.
        let (known, mut sum) = known.unwrap_or((0, [0; WIDTH]));
        for place in known..played {
            sum = vectors::widened_sum(&sum, &self.gain(place));
            self.sums[side][place + 1] = Some(sum);
        }
        self.evaluation_from(&sum)
    }

    /// The same, from every cell and not from the last moves.
    pub fn evaluation_afresh(&self) -> Evaluation {
        let (rows, bias) = self.rows();
        let vector = |point: Point| vectors::cut_sum(bias, four(rows, self.spots[point].kinds));
        let cells = self.empty.points().map(vector);
        self.evaluation_from(&cells.fold([0; WIDTH], |sum, row| vectors::widened_sum(&sum, &row)))
    }

    #[inline]
    fn evaluation_from(&self, sum: &[i32; WIDTH]) -> Evaluation {
        let weights = &self.lines.network.weights;
        let hidden = network::hidden(weights, self.role(), &vectors::roots(sum, COARSE));
        let score = vectors::dot(&hidden, &weights[at::SCORE]) * SCALE as f32;
        Evaluation { score: score.clamp(-SUREST, SUREST) as i32, hidden }
    }

    /// Adds to a `list` those of some `cells` that may be played, each after how much it is liked.
    pub fn rank(&self, evaluation: &Evaluation, cells: Cells, list: &mut Vec<(i32, Point)>) {
        let ((rows, bias), taste) = (self.rows(), self.lines.network.taste(&evaluation.hidden));
        for point in cells.points() {
            if !self.forbids(point) {
                let rows = four(rows, self.spots[point % POINTS].kinds);
                list.push((vectors::cut_product(bias, rows, &taste) >> 8, point));
            }
        }
    }
}
