//! A set of squares on a board of up to 16×16, and the outflanking that works on such sets.

use crate::Cell;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// One bit a square, sixteen to a row whatever the board's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares([u64; 4]);

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
/// A step in bits, and the column that a step must not land on because it would have wrapped.
const DIRECTIONS: [(i32, u64); 8] = [
    (1, FIRST_COLUMN),
    (17, FIRST_COLUMN),
    (-15, FIRST_COLUMN),
    (-1, FIRST_COLUMN << 15),
    (-17, FIRST_COLUMN << 15),
    (15, FIRST_COLUMN << 15),
    (16, 0),
    (-16, 0),
];

impl Squares {
    pub fn board(size: u8) -> Self {
        Cell::all(size).fold(Self::default(), |all, cell| all | Self::of(cell))
    }

    /// The cell must be within 16×16.
    pub fn of(cell: Cell) -> Self {
        let (mut words, bit) = ([0; 4], cell.index(16));
        words[bit / 64] = 1 << (bit % 64);
        Self(words)
    }

    pub fn has(self, cell: Cell) -> bool {
        cell.is_within(16) && !(self & Self::of(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn words(self) -> [u64; 4] {
        self.0
    }

    /// The squares in reading order.
    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        core::iter::from_fn(move || {
            let index = self.0.iter().position(|&word| word != 0)?;
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(Cell::at(index * 64 + word.trailing_zeros() as usize, 16))
        })
    }

    /// Every square that touches one of these.
    pub fn neighbours(self) -> Self {
        (DIRECTIONS.into_iter()).fold(Self::default(), |all, way| all | self.step(way))
    }

    /// The `empty` squares from which these discs outflank `theirs`.
    pub fn moves(self, theirs: Self, empty: Self) -> Self {
        let mut moves = Self::default();
        for way in DIRECTIONS {
            let mut front = self.step(way) & theirs;
            while !front.is_empty() {
                front = front.step(way);
                moves = moves | (front & empty);
                front = front & theirs;
            }
        }
        moves
    }

    /// The discs of `theirs` that a disc added at `cell` outflanks.
    pub fn flips(self, theirs: Self, cell: Cell) -> Self {
        let mut flips = Self::default();
        for way in DIRECTIONS {
            let (mut line, mut front) = (Self::default(), Self::of(cell).step(way));
            while !(front & theirs).is_empty() {
                line = line | front;
                front = front.step(way);
            }
            if !(front & self).is_empty() {
                flips = flips | line;
            }
        }
        flips
    }

    #[inline]
    fn step(self, (bits, wrapped): (i32, u64)) -> Self {
        let ([a, b, c, d], n) = (self.0, bits.unsigned_abs());
        let m = 64 - n;
        let words = if bits > 0 {
            [a << n, b << n | a >> m, c << n | b >> m, d << n | c >> m]
        } else {
            [a >> n | b << m, b >> n | c << m, c >> n | d << m, d >> n]
        };
        Self(words) & Self([!wrapped; 4])
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident $op:tt),*) => {$(
        impl $name for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a $op e, b $op f, c $op g, d $op h])
            }
        }
    )*};
}
word_by_word!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^);

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self([!0; 4])
    }
}
