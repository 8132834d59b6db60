//! Sets of cells, as bits.

use rules::Cell;

/// A cell, as 32 × row + column.
pub type Point = usize;

/// Two rows to a word are enough for the largest board.
const WORDS: usize = 13;

pub fn point(cell: Cell) -> Point {
    cell.index(32)
}

pub fn cell(point: Point) -> Cell {
    Cell::at(point, 32)
}

/// Whether two points are on one line, and at most `reach` steps apart.
#[inline]
pub fn in_line(a: Point, b: Point, reach: usize) -> bool {
    let (across, down) = ((a % 32).abs_diff(b % 32), (a / 32).abs_diff(b / 32));
    (across == 0 || down == 0 || across == down) && across.max(down) <= reach
}

#[derive(Clone, Copy, Default)]
pub struct Cells([u64; WORDS]);

impl Cells {
    #[inline]
    pub fn has(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    #[inline]
    pub fn flip_if(&mut self, point: Point, flip: bool) {
        self.0[point / 64] ^= u64::from(flip) << (point % 64);
    }

    #[inline]
    pub fn with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Those of `among` that are within two steps of one of these.
    #[inline]
    pub fn near(&self, among: &Self) -> Self {
        let mut wide = [0; WORDS + 2];
        for (wide, word) in wide[1..].iter_mut().zip(self.0) {
            *wide = word | word << 1 | word << 2 | word >> 1 | word >> 2;
        }
        Self(std::array::from_fn(|word| {
            let [above, own, below] = [wide[word], wide[word + 1], wide[word + 2]];
            (above | own | below | (own | below) << 32 | (own | above) >> 32) & among.0[word]
        }))
    }

    #[inline]
    pub fn points(self) -> Points {
        let filled = |(place, &word): (usize, &u64)| u32::from(word != 0) << place;
        Points { words: self.0.iter().enumerate().map(filled).fold(0, |a, b| a | b), cells: self }
    }
}

pub struct Points {
    cells: Cells,
    /// Which words still hold a cell.
    words: u32,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let place = self.words.trailing_zeros() as usize;
        let word = self.cells.0.get_mut(place)?;
        let bit = word.trailing_zeros() as usize;
        *word &= word.wrapping_sub(1);
        self.words ^= u32::from(*word == 0) << place;
        Some(64 * place + bit)
    }
}
