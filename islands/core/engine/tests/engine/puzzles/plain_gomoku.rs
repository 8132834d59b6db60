//! Win in N by minimax. It knows nothing of threes, and tries every cell but in a few plain cases.

use rules::gomoku::Gomoku;
use rules::{Cell, Side};
use std::cmp::Reverse;
use std::collections::HashMap;

pub struct Plain {
    cells: [Option<usize>; 225],
    /// Every five cells in a line.
    lines: Vec<[usize; 5]>,
    through: Vec<Vec<usize>>,
    /// Each side's stones in each line.
    counts: [Vec<u8>; 2],
    known: HashMap<([u8; 225], usize, u8), bool>,
}

impl Plain {
    pub fn new(game: &Gomoku) -> Self {
        let line = |start: Cell, (across, down): (i8, i8)| {
            let cells =
                (0..5).map(|far| Some(start.step((across * far, down * far), 15)?.index(15)));
            cells.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        let lines: Vec<[usize; 5]> =
            Cell::all(15).flat_map(|start| ways.map(|way| line(start, way))).flatten().collect();
        let through = |cell| (0..lines.len()).filter(|&line| lines[line].contains(&cell)).collect();
        let mut plain = Self {
            cells: [None; 225],
            through: (0..225).map(through).collect(),
            counts: [vec![0; lines.len()], vec![0; lines.len()]],
            lines,
            known: HashMap::new(),
        };
        for cell in Cell::all(15) {
            game.piece(cell).inspect(|side| plain.put(side.index(), cell.index(15)));
        }
        plain
    }

    fn put(&mut self, side: usize, cell: usize) {
        self.cells[cell] = Some(side);
        self.through[cell].iter().for_each(|&line| self.counts[side][line] += 1);
    }

    fn with(&mut self, side: usize, cell: usize, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.put(side, cell);
        let seen = look(self);
        self.cells[cell] = None;
        self.through[cell].iter().for_each(|&line| self.counts[side][line] -= 1);
        seen
    }

    /// The empty cells of the lines in which a side has at least so many stones, and the other none.
    fn gaps(&self, side: usize, stones: u8) -> Vec<usize> {
        let counts = || self.counts[side].iter().zip(&self.counts[1 - side]);
        let fits = |(&own, &other): (&u8, &u8)| (own >= stones) & (other == 0);
        if !counts().fold(false, |any, counts| any | fits(counts)) {
            return Vec::new();
        }
        let lines = counts().zip(&self.lines).filter(|line| fits(line.0));
        let mut gaps: Vec<_> =
            lines.flat_map(|line| *line.1).filter(|&cell| self.cells[cell].is_none()).collect();
        gaps.sort_unstable();
        gaps.dedup();
        gaps
    }

    /// Every empty cell, first those in the fullest lines.
    fn all(&self, side: usize) -> Vec<usize> {
        let mut worths = [0; 225];
        for (line, cells) in self.lines.iter().enumerate() {
            let worth = match (self.counts[side][line], self.counts[1 - side][line]) {
                (own, 0) if own > 0 => [0, 2, 30, 500, 0][usize::from(own)],
                (0, other) if other > 0 => [0, 1, 10, 60, 0][usize::from(other)],
                _ => continue,
            };
            cells.iter().for_each(|&cell| worths[cell] += worth);
        }
        let mut all: Vec<_> = (0..225).filter(|&cell| self.cells[cell].is_none()).collect();
        all.sort_by_key(|&cell| Reverse(worths[cell]));
        all
    }

    /// Whether a side that is to move makes five within so many moves.
    pub fn wins(&mut self, side: Side, moves: u8) -> bool {
        self.attack(side.index(), moves)
    }

    /// The same, where the other side is to move.
    pub fn wins_anyway(&mut self, side: Side, moves: u8) -> bool {
        !self.defend(1 - side.index(), moves)
    }

    /// Whether a move wins for X, as the first of so many.
    pub fn wins_by(&mut self, cell: Cell, moves: u8) -> bool {
        self.gaps(0, 4).contains(&cell.index(15))
            || self.with(0, cell.index(15), |it| !it.defend(1, moves - 1))
    }

    fn attack(&mut self, side: usize, moves: u8) -> bool {
        if moves == 0 || !self.gaps(side, 4).is_empty() {
            return moves > 0;
        }
        let any = |it: &mut Self, cells: Vec<usize>| {
            cells.into_iter().any(|cell| it.with(side, cell, |it| !it.defend(1 - side, moves - 1)))
        };
        let blocks = self.gaps(1 - side, 4);
        match moves {
            1 => false,
            _ if !blocks.is_empty() => any(self, blocks),
            // So near the end, a stone that is in no line that can still be filled in time is wasted.
            2 => any(self, self.gaps(side, 3)),
            _ if self.attack(side, 2) => true,
            3 => any(self, self.gaps(side, 2)),
            _ => {
                let key = (self.cells.map(|cell| cell.unwrap_or(2) as u8), side, moves);
                let known = self.known.get(&key).copied();
                let wins = known
                    .unwrap_or_else(|| self.attack(side, moves - 1) || any(self, self.all(side)));
                self.known.insert(key, wins);
                wins
            }
        }
    }

    /// Whether a side that is to move keeps the other from five for so many moves.
    fn defend(&mut self, side: usize, moves: u8) -> bool {
        if moves == 0 || !self.gaps(side, 4).is_empty() {
            return true;
        }
        let mut cells = self.gaps(1 - side, 4);
        if cells.is_empty() {
            // It need not move at all, or it wins first.
            if moves <= 2 && !self.attack(1 - side, moves) || self.attack(side, 2) {
                return true;
            }
            cells = self.all(side);
        }
        cells.into_iter().any(|cell| self.with(side, cell, |it| !it.attack(1 - side, moves)))
    }
}
