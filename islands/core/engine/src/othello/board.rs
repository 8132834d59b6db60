//! An 8×8 position as two bitboards, with a1 the lowest bit.

use super::pair::Pair;
use crate::transpositions::scramble;
use rules::othello::{Othello, Squares};
use rules::{Cell, Game, Next};
use std::ops::{BitAnd, BitOr, Shl, Shr};

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
/// The squares diagonally next to the corners.
pub(crate) const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Through each square, its row, its column and its two diagonals.
static LINES: [[u64; 4]; 64] = {
    let (mut lines, mut index) = ([[0; 4]; 64], 0);
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        let (across, down) = (other % 8 - square % 8, other / 8 - square / 8);
        let lines = &mut lines[square as usize];
        lines[0] |= ((down == 0) as u64) << other;
        lines[1] |= ((across == 0) as u64) << other;
        lines[2] |= ((across == -down) as u64) << other;
        lines[3] |= ((across == down) as u64) << other;
        index += 1;
    }
    lines
};

/// What a move does to one line of eight squares, by its place in the line and a set of that line's squares.
struct Line {
    /// Given their discs, the squares just beyond those that run on from the move.
    ends: [[u8; 256]; 8],
    /// Given such ends, the squares between them and the move.
    between: [[u8; 256]; 8],
    /// Given my discs, where all the rest are theirs, how many are flipped.
    flipped: [[u8; 256]; 8],
}

static LINE: Line = {
    let mut line = Line { ends: [[0; 256]; 8], between: [[0; 256]; 8], flipped: [[0; 256]; 8] };
    let mut index = 0;
    while index < 8 * 256 * 2 {
        let (place, set, way) = (index / 512, index / 2 % 256, index as i32 % 2 * 2 - 1);
        let (mut at, mut run) = (place as i32 + way, 0_usize);
        while at >= 0 && at < 8 {
            if run != 0 && set & run == run && set >> at & 1 == 0 {
                line.ends[place][set] |= 1 << at;
            }
            if set & run == 0 && set >> at & 1 == 1 {
                line.between[place][set] |= run as u8;
                line.flipped[place][set] += run.count_ones() as u8;
            }
            (run, at) = (run | 1 << at, at + way);
        }
        index += 1;
    }
    line
};

/// A set's squares on the four lines through a square, a byte for each. A square's place in its column is
/// its row, and in the other lines its column.
#[inline(always)]
fn lines_of(set: u64, square: usize) -> [usize; 4] {
    let [_, _, rising, falling] = LINES[square];
    [
        set >> (square & 56) & 255,
        (set >> (square & 7) & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56,
        (set & rising).wrapping_mul(FIRST_COLUMN) >> 56,
        (set & falling).wrapping_mul(FIRST_COLUMN) >> 56,
    ]
    .map(|line| line as usize)
}

/// One set of squares, or a [`Pair`] of them.
trait Sets:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The squares just beyond a run of `theirs` from one of these, both ways along lines of this step.
    #[inline(always)]
    fn along(self, step: u32, theirs: Self) -> Self {
        let (mut up, mut down) = (theirs & self << step, theirs & self >> step);
        (up, down) = (up | theirs & up << step, down | theirs & down >> step);
        let twos = theirs & theirs << step;
        for _ in 0..2 {
            (up, down) = (up | twos & up << (2 * step), down | twos >> step & down >> (2 * step));
        }
        up << step | down >> step
    }

    /// The same along all lines. `inner` is `theirs` without the outer columns, where lines would wrap.
    #[inline(always)]
    fn outflanking(self, theirs: Self, inner: Self) -> Self {
        self.along(1, inner) | self.along(8, theirs) | self.along(7, inner) | self.along(9, inner)
    }
}

impl Sets for u64 {}
impl Sets for Pair {}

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
        Some(Self::of_squares(game.discs(side), game.discs(side.other())))
    }

    pub(super) fn of_squares(mine: Squares, theirs: Squares) -> Self {
        let bits = |discs: Squares| discs.cells().map(|cell| 1_u64 << cell.index(8)).sum();
        Self { mine: bits(mine), theirs: bits(theirs) }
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

    #[inline(always)]
    pub fn moves(self) -> u64 {
        self.mine.outflanking(self.theirs, self.theirs & INNER_COLUMNS) & self.empty()
    }

    /// Mine, and those that the other side would have.
    #[inline(always)]
    pub fn moves_of_both(self) -> [u64; 2] {
        let [sides, others] =
            [Pair::new([self.mine, self.theirs]), Pair::new([self.theirs, self.mine])];
        let ends = sides.outflanking(others, others & Pair::new([INNER_COLUMNS; 2]));
        (ends & Pair::new([self.empty(); 2])).words()
    }

    /// The moves, in reading order.
    pub fn cells(self) -> Vec<Cell> {
        squares(self.moves()).map(|square| Cell::at(square as usize, 8)).collect()
    }

    #[inline(always)]
    pub fn flips(self, square: u32) -> u64 {
        let square = square as usize & 63;
        let (mine, theirs) = (lines_of(self.mine, square), lines_of(self.theirs, square));
        let along = |line: usize, place: usize| {
            let ends = usize::from(LINE.ends[place][theirs[line]]) & mine[line];
            u64::from(LINE.between[place][ends])
        };
        let (column, [_, _, rising, falling]) = (square & 7, LINES[square]);
        along(0, column) << (square & 56)
            | ((along(1, square >> 3) * 0x0002_0408_1020_4081) & FIRST_COLUMN) << column
            | (along(2, column) * FIRST_COLUMN) & rising
            | (along(3, column) * FIRST_COLUMN) & falling
    }

    /// How many discs I would flip on the last empty square.
    #[inline(always)]
    pub fn last_flips(self, square: u32) -> i32 {
        let square = square as usize & 63;
        let ([row, column, rising, falling], across) =
            (lines_of(self.mine, square), &LINE.flipped[square & 7]);
        (across[row] + LINE.flipped[square >> 3][column] + across[rising] + across[falling]).into()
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
        for lines in squares(self.empty()).map(|square| &LINES[square as usize & 63]) {
            for (open, line) in open.iter_mut().zip(lines) {
                *open |= line;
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
