//! A set of cells on 15×15.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use rules::Cell;

pub const SIZE: u8 = 15;
pub const POINTS: usize = 225;

/// A cell's place in reading order.
pub type Point = usize;

pub fn cell(point: Point) -> Cell {
    Cell::at(point, SIZE)
}

/// As an iterator, it hands out its points in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Points([u64; 4]);

impl Points {
    pub const ALL: Self = Self([!0, !0, !0, (1 << (POINTS - 192)) - 1]);

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point / 64] ^= 1 << (point % 64);
    }

    #[inline]
    pub fn has(self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn has_several(mut self) -> bool {
        self.next().is_some() && !self.is_empty()
    }

    #[inline]
    fn join(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self(core::array::from_fn(|word| op(self.0[word], other.0[word])))
    }
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let word = self.0[index];
        self.0[index] &= word - 1;
        Some(index * 64 + word.trailing_zeros() as usize)
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.join(other, |a, b| a & b)
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.join(other, |a, b| a | b)
    }
}

impl BitOrAssign for Points {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Points {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.join(other, |a, b| a & !b)
    }
}
