//! An 8×8 position as two bitboards, with a1 the lowest bit.

use crate::transpositions::scramble;
use rules::othello::Othello;
use rules::{Cell, Game, Next};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// From each square, the squares along each direction: the four that lead to higher bits, then the four to lower.
static RAYS: [[u64; 8]; 64] = {
    const WAYS: [(i32, i32); 8] =
        [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let (mut rays, mut index) = ([[0; 8]; 64], 0);
    while index < 512 {
        let (square, (across, down)) = (index / 8, WAYS[index % 8]);
        let (mut x, mut y) = (square as i32 % 8 + across, square as i32 / 8 + down);
        while x >= 0 && x < 8 && y >= 0 && y < 8 {
            rays[square][index % 8] |= 1 << (y * 8 + x);
            (x, y) = (x + across, y + down);
        }
        index += 1;
    }
    rays
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The discs of the side to move.
    pub mine: u64,
    pub theirs: u64,
}

pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        square
    })
}

impl Board {
    pub const START: Self = Self { mine: 0x0000_0008_1000_0000, theirs: 0x0000_0010_0800_0000 };

    /// `None` for a finished game, or another size.
    pub fn of(game: &Othello) -> Option<Self> {
        let (Next::Turn(side), 8) = (game.next(), game.size()) else {
            return None;
        };
        let bits = |side| game.discs(side).cells().map(|cell: Cell| 1_u64 << cell.index(8)).sum();
        Some(Self { mine: bits(side), theirs: bits(side.other()) })
    }

    /// Reads the start of an OBF line: 64 of `X`, `O` and `-` from a1, a space, and the side to move.
    pub fn parse(line: &str) -> Option<Self> {
        let (cells, turn) = (line.as_bytes().get(..64)?, *line.as_bytes().get(65)?);
        let bits = |mark| {
            (0..64).filter(|&square| cells[square] == mark).map(|square| 1_u64 << square).sum()
        };
        let board = Self { mine: bits(b'X'), theirs: bits(b'O') };
        let known = board.empty() == bits(b'-') && matches!(turn, b'X' | b'O');
        known.then(|| if turn == b'X' { board } else { board.passed() })
    }

    #[inline]
    pub fn empty(self) -> u64 {
        !(self.mine | self.theirs)
    }

    #[inline]
    pub fn key(self) -> u64 {
        scramble(self.mine, self.theirs)
    }

    #[inline]
    pub fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine }
    }

    #[inline]
    pub fn moves(self) -> u64 {
        let along = |step: u32, theirs: u64| {
            let (mut up, mut down) = (theirs & self.mine << step, theirs & self.mine >> step);
            up |= theirs & up << step;
            down |= theirs & down >> step;
            let (pairs_up, pairs_down) = (theirs & theirs << step, theirs & theirs >> step);
            for _ in 0..2 {
                up |= pairs_up & up << (2 * step);
                down |= pairs_down & down >> (2 * step);
            }
            up << step | down >> step
        };
        let inner = self.theirs & INNER_COLUMNS;
        (along(1, inner) | along(8, self.theirs) | along(7, inner) | along(9, inner)) & self.empty()
    }

    /// The moves, in reading order.
    pub fn cells(self) -> Vec<Cell> {
        squares(self.moves()).map(|square| Cell::at(square as usize, 8)).collect()
    }

    #[inline]
    pub fn flips(self, square: u32) -> u64 {
        let (rays, mut flips) = (&RAYS[square as usize & 63], 0);
        for way in 0..4 {
            // The nearest square on each ray that is not theirs must be mine.
            let (up, down) = (rays[way], rays[way + 4]);
            let ends = up & !self.theirs;
            let end = ends & ends.wrapping_neg() & self.mine;
            flips |= (end - u64::from(end != 0)) & up;
            let end = (1 << 63) >> ((down & !self.theirs) | 1).leading_zeros() & self.mine & down;
            flips |= (end.wrapping_neg() << 1) & down;
        }
        flips
    }

    #[inline]
    pub fn flipped(self, square: u32, flips: u64) -> Self {
        Self { mine: self.theirs ^ flips, theirs: self.mine | flips | 1 << square }
    }

    #[inline]
    pub fn after(self, square: u32) -> Self {
        self.flipped(square, self.flips(square))
    }

    /// The margin of a finished game, with the empty squares going to the winner.
    #[inline]
    pub fn result(self) -> i32 {
        let margin = self.mine.count_ones() as i32 - self.theirs.count_ones() as i32;
        margin + margin.signum() * self.empty().count_ones() as i32
    }

    /// Discs of the other side that can never be flipped. It may miss some.
    pub fn their_stable(self) -> u64 {
        // A line is safe for a disc if it is full, ends at the disc, or goes on with a stable disc.
        let safe = [
            (1, 0x8181_8181_8181_8181),
            (8, 0xff00_0000_0000_00ff),
            (7, 0xff81_8181_8181_81ff),
            (9, 0xff81_8181_8181_81ff),
        ];
        let mut open = [0; 4];
        for rays in squares(self.empty()).map(|square| &RAYS[square as usize]) {
            for (open, way) in open.iter_mut().zip([0, 2, 1, 3]) {
                *open |= rays[way] | rays[way + 4];
            }
        }
        let mut stable = 0;
        loop {
            let held = |all: u64, (&(step, border), open): (&(u32, u64), u64)| {
                all & (!open | border | stable << step | stable >> step)
            };
            let grown = safe.iter().zip(open).fold(self.theirs, held);
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }
}
