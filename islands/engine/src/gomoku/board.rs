//! A Gomoku position that keeps every empty cell's shapes, and its evaluation, up to date.

use super::shapes::Shapes;
use super::values::{self, Code, Threat, Value};
use crate::transpositions::scramble;
use rules::gomoku::{Gomoku, Rule, foul};
use rules::{Cell, Side};
use std::rc::Rc;

/// A cell, as 32 × row + column.
pub type Point = usize;
/// A set of cells, a word for each row.
pub type Rows = [u32; 32];

const POINTS: usize = 1024;
/// Where a line's first cell is among its bits, leaving room to look beyond the board.
const MARGIN: u32 = 16;
const STEPS: [isize; 4] = [1, 32, 33, -31];

pub fn point(cell: Cell) -> Point {
    cell.index(32)
}

/// The line through a point in each direction, and the point's bit in it.
#[inline]
fn lines(point: Point) -> [(usize, u32); 4] {
    let (x, y) = (point % 32, point / 32 % 32);
    [(y, x), (32 + x, y), (96 + x - y, x), (128 + x + y, x)]
        .map(|(line, place)| (line, place as u32 + MARGIN))
}

pub struct Board {
    pub size: usize,
    pub renju: bool,
    shapes: [Shapes; 2],
    values: [Rc<[Value]>; 2],
    stones: [[u64; 192]; 2],
    /// The bits of each line that are off the board.
    walls: [u64; 192],
    codes: [[Code; POINTS]; 2],
    /// For each side, the empty cells where it would make at least a four.
    fours: [Rows; 2],
    /// For each side, how many empty cells hold each kind of threat.
    threats: [[i32; 5]; 2],
    /// Each side's worth if it is to move, and if it waits.
    worth: [[i32; 2]; 2],
    /// The side to move, 0 or 1.
    pub turn: usize,
    pub key: u64,
    /// The moves, each with the length of `changes` before it.
    history: Vec<(Point, usize)>,
    changes: Vec<(u16, [Code; 2])>,
}

impl Board {
    pub fn new(size: u8, run: u8, rule: Rule, values: Rc<[Value]>) -> Self {
        let renju = rule == Rule::Renju;
        let blacks = if renju { values::restricted(&values).into() } else { Rc::clone(&values) };
        let mut board = Self {
            size: size.into(),
            renju,
            shapes: Side::BOTH.map(|side| Shapes::new(run, rule, side)),
            stones: [[0; 192]; 2],
            walls: [!0; 192],
            codes: [[0; POINTS]; 2],
            fours: [[0; 32]; 2],
            threats: [[0; 5]; 2],
            // A filled cell has code 0, as every cell has to begin with, and is worth nothing.
            worth: [[0; 2]; 2],
            turn: 0,
            key: scramble(size.into(), run.into()),
            history: Vec::new(),
            changes: Vec::new(),
            values: [blacks, values],
        };
        for (line, bit) in Cell::all(size).map(point).flat_map(lines) {
            board.walls[line] ^= 1 << bit;
        }
        for point in Cell::all(size).map(point) {
            let codes = board.shapes.each_mut().map(|shapes| {
                let shape = |(way, (line, bit)): (usize, (usize, u32))| {
                    (shapes.at(0, board.walls[line], bit) as Code) << (4 * way)
                };
                lines(point).into_iter().enumerate().map(shape).sum()
            });
            board.set(point, codes);
        }
        board
    }

    #[inline]
    fn set(&mut self, point: Point, codes: [Code; 2]) {
        for (side, code) in codes.into_iter().enumerate() {
            let old = std::mem::replace(&mut self.codes[side][point % POINTS], code);
            if old != code {
                let (old, new) =
                    (self.values[side][usize::from(old)], self.values[side][usize::from(code)]);
                self.worth[side][0] += i32::from(new.worth[0]) - i32::from(old.worth[0]);
                self.worth[side][1] += i32::from(new.worth[1]) - i32::from(old.worth[1]);
                self.threats[side][old.threat as usize] -= 1;
                self.threats[side][new.threat as usize] += 1;
                self.fours[side][point / 32 % 32] ^=
                    u32::from((old.threat >= Threat::Four) != (new.threat >= Threat::Four))
                        << (point % 32);
            }
        }
    }

    #[inline]
    fn change(&mut self, point: Point, codes: [Code; 2]) {
        let old = self.codes(point);
        if old != codes {
            self.changes.push((point as u16, old));
            self.set(point, codes);
        }
    }

    #[inline]
    pub fn codes(&self, point: Point) -> [Code; 2] {
        [self.codes[0][point % POINTS], self.codes[1][point % POINTS]]
    }

    fn toggle(&mut self, point: Point) {
        for (line, bit) in lines(point) {
            self.stones[self.turn][line] ^= 1 << bit;
        }
        self.key ^= scramble(point as u64 + 1, self.turn as u64 + 77);
    }

    pub fn play(&mut self, point: Point) {
        self.history.push((point, self.changes.len()));
        self.toggle(point);
        self.change(point, [0; 2]);
        // Side one's is never the shorter.
        let reach = self.shapes[0].reach;
        for (way, (line, bit)) in lines(point).into_iter().enumerate() {
            let (stones, wall) = ([self.stones[0][line], self.stones[1][line]], self.walls[line]);
            let mut near =
                ((2 << (2 * reach)) - 1) << (bit - reach) & !(stones[0] | stones[1] | wall);
            while near != 0 {
                let at = near.trailing_zeros();
                near &= near - 1;
                let other = point.wrapping_add_signed((at as isize - bit as isize) * STEPS[way]);
                let mut codes = self.codes(other);
                for (side, code) in codes.iter_mut().enumerate() {
                    let shape = self.shapes[side].at(stones[side], stones[1 - side] | wall, at);
                    *code = *code & !(15 << (4 * way)) | (shape as Code) << (4 * way);
                }
                self.change(other, codes);
            }
        }
        self.turn ^= 1;
    }

    pub fn undo(&mut self) {
        if let Some((point, mark)) = self.history.pop() {
            self.turn ^= 1;
            self.toggle(point);
            while self.changes.len() > mark
                && let Some((point, codes)) = self.changes.pop()
            {
                self.set(point.into(), codes);
            }
        }
    }

    /// Takes a game's stones and turn. In a set-up position, the stones need not have come in turns.
    pub fn load(&mut self, game: &Gomoku) {
        self.toggle_odd_turn();
        while let Some(&(point, _)) = self.history.last() {
            let (line, bit) = lines(point)[0];
            self.turn = usize::from(self.stones[0][line] & 1 << bit != 0);
            self.undo();
        }
        for cell in Cell::all(game.size()) {
            if let Some(side) = game.piece(cell) {
                self.turn = side.index();
                self.play(point(cell));
            }
        }
        self.turn = game.turn().index();
        self.toggle_odd_turn();
    }

    /// The key tells whose turn it is only where the count of stones does not.
    fn toggle_odd_turn(&mut self) {
        if self.turn != self.played() % 2 {
            self.key ^= scramble(1, 79);
        }
    }

    pub fn played(&self) -> usize {
        self.history.len()
    }

    #[inline]
    pub fn value(&self, side: usize, point: Point) -> Value {
        self.values[side][usize::from(self.codes[side][point % POINTS])]
    }

    /// Whether Renju bars the side to move from an empty cell.
    #[inline]
    pub fn forbids(&self, point: Point) -> bool {
        self.value(self.turn, point).suspect && self.is_foul(point)
    }

    #[cold]
    fn is_foul(&self, point: Point) -> bool {
        let stone = |cell: Cell| {
            let bit = 1 << (u32::from(cell.column) + MARGIN);
            let row = usize::from(cell.row);
            Side::BOTH.into_iter().find(|side| self.stones[side.index()][row] & bit != 0)
        };
        foul(&stone, Cell::at(point, 32)).is_some()
    }

    #[inline]
    pub fn count(&self, side: usize, threat: Threat) -> i32 {
        self.threats[side][threat as usize]
    }

    pub(crate) fn fours(&self, side: usize) -> Rows {
        self.fours[side]
    }

    /// A cell where a side has this threat, which must be a four or better.
    pub fn find(&self, side: usize, threat: Threat) -> Option<Point> {
        points(&self.fours[side][..self.size])
            .find(|&point| self.value(side, point).threat == threat)
    }

    /// The empty cells within two steps of a stone, and those that make a four.
    pub(crate) fn candidates(&self) -> Rows {
        let filled = |row: usize| ((self.stones[0][row] | self.stones[1][row]) >> MARGIN) as u32;
        let mut rows = [0; 32];
        for (row, cells) in rows.iter_mut().enumerate().take(self.size) {
            let band = (row.saturating_sub(2)..=row + 2).fold(0, |band, row| band | filled(row));
            let near = band | band << 1 | band << 2 | band >> 1 | band >> 2;
            *cells = near & !filled(row) & ((1 << self.size) - 1)
                | self.fours[0][row]
                | self.fours[1][row];
        }
        rows
    }

    /// The candidates that may be played or, where all are forbidden, any cell that may.
    pub(crate) fn choices(&self) -> Vec<Point> {
        let near: Vec<Point> =
            points(&self.candidates()).filter(|&point| !self.forbids(point)).collect();
        if near.is_empty() { self.allowed() } else { near }
    }

    /// Every cell that may be played.
    pub(crate) fn allowed(&self) -> Vec<Point> {
        points(&self.empty()).filter(|&point| !self.forbids(point)).collect()
    }

    pub(crate) fn empty(&self) -> Rows {
        std::array::from_fn(|row| {
            !((self.stones[0][row] | self.stones[1][row] | self.walls[row]) >> MARGIN) as u32
        })
    }

    /// For the side to move.
    #[inline]
    pub(crate) fn evaluate(&self) -> i32 {
        ((self.worth[self.turn][0] - self.worth[1 - self.turn][1]) / 8).clamp(-6000, 6000)
    }
}

pub fn points(rows: &[u32]) -> impl Iterator<Item = Point> {
    rows.iter().enumerate().flat_map(|(row, &cells)| {
        let rest = std::iter::successors(Some(cells), |cells| Some(cells & cells.wrapping_sub(1)));
        rest.take_while(|&cells| cells != 0)
            .map(move |cells| row * 32 + cells.trailing_zeros() as usize)
    })
}
