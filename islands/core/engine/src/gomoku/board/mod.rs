//! A Gomoku position that keeps every empty cell's shapes and threats up to date.

mod evaluation;

pub use super::cells::{Point, cell, point};
pub use evaluation::Evaluation;

use super::cells::Cells;
use super::lines::{Lines, Pattern, Stones};
use super::network::Network;
use super::threats::{self, Code, Threat};
use super::vectors::WIDTH;
use crate::transpositions::scramble;
use rules::gomoku::{Gomoku, Rule, foul};
use rules::{Cell, Side};
use std::rc::Rc;

pub const POINTS: usize = 1024;
const STEPS: [isize; 4] = [1, 32, 33, -31];

/// The line through a point in each direction, and the point's place in it.
#[inline]
fn lines(point: Point) -> [(usize, u32); 4] {
    let (x, y) = (point % 32, point / 32 % 32);
    [(y, x as u32), (32 + x, y as u32), (96 + x - y, x as u32), (128 + x + y, x as u32)]
}

/// What is known of a cell. A filled one has the default.
#[derive(Clone, Copy, Default)]
struct Spot {
    kinds: [Pattern; 4],
    /// Side one's code, with side two's above it.
    codes: u32,
}

/// A move's effect on one line of one cell.
#[derive(Clone, Copy)]
struct Change {
    old: Spot,
    point: u16,
    /// The line's new kind, above two bits for its direction.
    line: u16,
}

/// For each side, the empty cells where it would make at least a four.
#[derive(Clone, Copy, Default)]
struct Fours {
    cells: [Cells; 2],
    /// How many hold each threat.
    counts: [[i16; 5]; 2],
}

/// A move, and what it takes to undo it.
struct Played {
    point: Point,
    spot: Spot,
    fours: Fours,
    /// Where its changes start.
    mark: usize,
}

pub struct Board {
    pub size: usize,
    pub renju: bool,
    /// The side to move, 0 or 1.
    pub turn: usize,
    pub key: u64,
    lines: Lines,
    stones: [Stones; 192],
    empty: Cells,
    filled: Cells,
    spots: Box<[Spot; POINTS]>,
    fours: Fours,
    history: Vec<Played>,
    changes: Vec<Change>,
    /// For each side to move and count of moves, the sum of the cells' vectors, once it has been asked for.
    sums: [Vec<Option<[i32; WIDTH]>>; 2],
}

impl Board {
    pub fn new(size: u8, run: u8, rule: Rule, network: Rc<Network>) -> Self {
        let renju = rule == Rule::Renju;
        let mut board = Self {
            size: size.into(),
            renju,
            turn: 0,
            key: scramble(size.into(), run.into()),
            lines: Lines::new(run, rule, network),
            stones: [!0; 192],
            empty: Cells::default(),
            filled: Cells::default(),
            spots: Box::new([Spot::default(); POINTS]),
            fours: Fours::default(),
            history: Vec::new(),
            changes: Vec::new(),
            sums: [(); 2].map(|()| vec![Some([0; WIDTH]); usize::from(size).pow(2) + 1]),
        };
        for point in Cell::all(size).map(point) {
            board.empty.flip_if(point, true);
            lines(point).into_iter().for_each(|(line, at)| board.stones[line] ^= 3 << (2 * at));
        }
        for point in board.empty.points() {
            for (way, (line, place)) in lines(point).into_iter().enumerate() {
                board.review(point, way, board.stones[line], place);
            }
        }
        board.changes.clear();
        board
    }

    /// Brings one line of an empty cell up to date.
    #[inline(always)]
    fn review(&mut self, point: Point, way: usize, stones: Stones, place: u32) {
        let (kind, shapes) = self.lines.at(stones, place);
        let spot = &mut self.spots[point % POINTS];
        let old = *spot;
        self.changes.push(Change { old, point: point as u16, line: kind << 2 | way as u16 });
        let codes = old.codes & !(0x000f_000f << (4 * way)) | shapes << (4 * way);
        (spot.kinds[way], spot.codes) = (kind, codes);
        self.recount(point, old.codes, codes);
    }

    #[inline(always)]
    fn recount(&mut self, point: Point, old: u32, new: u32) {
        let fours = threats::fours(old) | threats::fours(new);
        for side in (0..2).filter(|side| (fours >> (16 * side)) as Code != 0) {
            let (old, new) = (self.threat_of(side, old), self.threat_of(side, new));
            let (was, is) = (old >= Threat::Four, new >= Threat::Four);
            self.fours.counts[side][old as usize] -= i16::from(was);
            self.fours.counts[side][new as usize] += i16::from(is);
            self.fours.cells[side].flip_if(point, was != is);
        }
    }

    #[inline]
    fn threat_of(&self, side: usize, codes: u32) -> Threat {
        threats::threat((codes >> (16 * side)) as Code, self.renju && side == 0)
    }

    #[inline]
    fn toggle(&mut self, point: Point) {
        for (line, place) in lines(point) {
            self.stones[line] ^= 1 << (2 * place as usize + self.turn);
        }
        self.empty.flip_if(point, true);
        self.filled.flip_if(point, true);
        self.key ^= scramble(point as u64 + 1, self.turn as u64 + 77);
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn play(&mut self, point: Point) {
        let spot = std::mem::take(&mut self.spots[point % POINTS]);
        self.history.push(Played { point, spot, fours: self.fours, mark: self.changes.len() });
        self.sums.iter_mut().for_each(|sums| sums[self.history.len()] = None);
        self.toggle(point);
        self.recount(point, spot.codes, 0);
        let reach = self.lines.reach;
        for (way, (line, place)) in lines(point).into_iter().enumerate() {
            let stones = self.stones[line];
            let within = u64::MAX >> (62 - 2 * (place + reach).min(31))
                & 0x5555_5555_5555_5555 << (2 * place.saturating_sub(reach));
            let mut near = within & !(stones | stones >> 1);
            while near != 0 {
                let at = near.trailing_zeros() / 2;
                near &= near - 1;
                let other = point.wrapping_add_signed((at as isize - place as isize) * STEPS[way]);
                self.review(other, way, stones, at);
            }
        }
        self.turn ^= 1;
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn undo(&mut self) {
        let Some(played) = self.history.last() else { return };
        // A move changes no cell twice.
        for change in &self.changes[played.mark..] {
            self.spots[usize::from(change.point) % POINTS] = change.old;
        }
        self.changes.truncate(played.mark);
        let point = played.point;
        (self.spots[point % POINTS], self.fours) = (played.spot, played.fours);
        self.history.truncate(self.history.len() - 1);
        self.turn ^= 1;
        self.toggle(point);
    }

    /// Takes a game's stones and turn. In a set-up position, the stones need not have come in turns.
    pub fn load(&mut self, game: &Gomoku) {
        self.toggle_odd_turn();
        while let Some(played) = self.history.last() {
            self.turn = self.stone(cell(played.point)).map_or(0, |side| side.other().index());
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

    fn stone(&self, cell: Cell) -> Option<Side> {
        let bits = self.stones[usize::from(cell.row)] >> (2 * cell.column) & 3;
        Side::BOTH.into_iter().find(|side| bits == 1 << side.index())
    }

    pub fn played(&self) -> usize {
        self.history.len()
    }

    /// How far along a line a stone matters.
    pub(super) fn reach(&self) -> usize {
        self.lines.reach as usize
    }

    #[inline]
    pub fn threat(&self, side: usize, point: Point) -> Threat {
        self.threat_of(side, self.spots[point % POINTS].codes)
    }

    #[inline]
    pub(super) fn code(&self, side: usize, point: Point) -> Code {
        (self.spots[point % POINTS].codes >> (16 * side)) as Code
    }

    /// Whether Renju bars the side to move from an empty cell.
    #[inline]
    pub fn forbids(&self, point: Point) -> bool {
        self.renju && self.turn == 0 && self.is_foul(point)
    }

    #[inline(never)]
    fn is_foul(&self, point: Point) -> bool {
        threats::is_suspect(self.code(0, point))
            && foul(&|cell| self.stone(cell), cell(point)).is_some()
    }

    /// In how many cells a side has this threat, which must be a four or better.
    #[inline]
    pub fn count(&self, side: usize, threat: Threat) -> i32 {
        self.fours.counts[side][threat as usize].into()
    }

    #[inline]
    pub(super) fn fours(&self, side: usize) -> Cells {
        self.fours.cells[side]
    }

    /// A cell where a side has this threat, which must be a four or better.
    #[inline]
    pub fn find(&self, side: usize, threat: Threat) -> Option<Point> {
        if self.count(side, threat) == 0 {
            return None;
        }
        self.fours(side).points().find(|&point| self.threat(side, point) == threat)
    }

    /// The move that wins, blocks a five or makes an open four, where there is one that may be played.
    pub(super) fn forced(&self) -> Option<Point> {
        let me = self.turn;
        (self.find(me, Threat::Five).or(self.find(1 - me, Threat::Five)))
            .or(self.find(me, Threat::Winning))
            .filter(|&point| !self.forbids(point))
    }

    /// The empty cells within two steps of a stone, and those that make a four.
    #[inline]
    pub(super) fn candidates(&self) -> Cells {
        self.filled.near(&self.empty).with(&self.fours(0)).with(&self.fours(1))
    }

    /// The candidates or, against an open three, all that may put off defeat. Some may be forbidden.
    #[inline]
    pub fn replies(&self) -> Cells {
        let (me, them) = (self.turn, 1 - self.turn);
        let Some(danger) = self.find(them, Threat::Winning) else { return self.candidates() };
        let mut cells = self.fours(me);
        // Whatever stops an open four stands in line with it, where it would have made a four itself.
        for point in self.fours(them).without(&cells).points() {
            cells.flip_if(point, super::cells::in_line(point, danger, self.reach()));
        }
        cells
    }

    /// The candidates that may be played or, where all are forbidden, any cell that may.
    pub fn choices(&self) -> Vec<Point> {
        let near = self.allowed(self.candidates());
        if near.is_empty() { self.allowed(self.empty) } else { near }
    }

    /// Those of some empty cells that may be played.
    pub(super) fn allowed(&self, cells: Cells) -> Vec<Point> {
        cells.points().filter(|&point| !self.forbids(point)).collect()
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }
}
