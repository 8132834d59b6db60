//! A place on a square board.

use crate::{Event, parse_digits};
use serde::{Deserialize, Serialize};

/// Columns and rows count from 0, so `a1` is the first of both. [`Rows`] says where a game draws it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The cell at this place, counting row by row from `a1`.
    pub fn at(index: usize, size: u8) -> Self {
        let size = usize::from(size);
        Self::new((index % size) as u8, (index / size) as u8)
    }

    /// Every cell of a board, row by row from `a1`.
    pub fn all(size: u8) -> impl Iterator<Item = Self> {
        (0..usize::from(size).pow(2)).map(move |index| Self::at(index, size))
    }

    pub fn index(self, size: u8) -> usize {
        usize::from(self.row) * usize::from(size) + usize::from(self.column)
    }

    pub fn is_within(self, size: u8) -> bool {
        self.column < size && self.row < size
    }

    /// The cell this many columns and rows on, if it is on the board.
    pub fn step(self, (across, down): (i8, i8), size: u8) -> Option<Self> {
        let cell =
            Self::new(self.column.checked_add_signed(across)?, self.row.checked_add_signed(down)?);
        cell.is_within(size).then_some(cell)
    }

    /// How many king's moves apart two cells are.
    pub fn distance(self, other: Self) -> u8 {
        (self.column.abs_diff(other.column)).max(self.row.abs_diff(other.row))
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// Reads `d3` or `D3`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::read(text.bytes().next()?.to_ascii_lowercase(), text.get(1..)?)
    }
}

/// Which way a game's players number its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rows {
    FromTop,
    FromBottom,
}

impl Rows {
    /// How far from the top a row is drawn. It is its own inverse, so it also gives the row that is drawn there.
    pub fn flip(self, row: u8, size: u8) -> u8 {
        match self {
            Self::FromTop => row,
            Self::FromBottom => size.wrapping_sub(1).wrapping_sub(row),
        }
    }
}

impl Event for Cell {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        let row = u8::try_from(parse_digits::<u32>(digits)?.checked_sub(1)?).ok()?;
        letter.is_ascii_lowercase().then(|| Self::new(letter - b'a', row))
    }

    fn text(self) -> String {
        format!("{}{}", self.letter(), u32::from(self.row) + 1)
    }
}
