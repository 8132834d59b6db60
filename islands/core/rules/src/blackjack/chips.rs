//! Money at the table.

use core::iter::Sum;
use core::ops::{Add, AddAssign, Sub, SubAssign};

/// An amount that is held, won or lost. Bets are whole chips, so whatever they pay is exact in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chips {
    pub halves: i32,
}

impl Chips {
    pub const NONE: Self = Self { halves: 0 };

    pub const fn new(whole: u32) -> Self {
        Self { halves: 2 * whole as i32 }
    }

    pub const fn half_of(whole: u32) -> Self {
        Self { halves: whole as i32 }
    }

    /// Its size in whole chips, rounded down.
    pub fn whole(self) -> u32 {
        self.halves.unsigned_abs() / 2
    }

    pub fn has_half(self) -> bool {
        self.halves % 2 != 0
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { halves: self.halves + other.halves }
    }
}

impl Sub for Chips {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { halves: self.halves - other.halves }
    }
}

impl AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Chips {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::NONE, Add::add)
    }
}
