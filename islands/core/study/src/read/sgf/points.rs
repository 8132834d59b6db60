//! How SGF names cells.

use crate::Start;
use crate::cursor::{Cursor, plain_text};
use crate::read::transcript;
use rules::{Cell, Illegal, Rows};

/// Reads the points of one board.
#[derive(Clone, Copy)]
pub struct Points {
    rows: Rows,
    size: u8,
}

impl Points {
    pub fn of(start: &Start) -> Self {
        Self { rows: start.kind().rows(), size: start.size() }
    }

    /// A plain `f5`, or as in Go two letters that count from the top left.
    pub fn one(self, value: &str) -> Result<Cell, Illegal> {
        if let [column @ b'a'..=b'z', line @ b'a'..=b'z'] = *value.as_bytes() {
            let line =
                Some(line - b'a').filter(|&line| line < self.size).ok_or(Illegal::OffBoard)?;
            return Ok(Cell::new(column - b'a', self.rows.flip(line, self.size)));
        }
        let mut text = Cursor::new(value);
        transcript::cell(&mut text).filter(|_| text.is_done()).unwrap_or(Err(Illegal::Unknown))
    }

    /// The cells of a point or of a rectangle such as `aa:cc`, if they are on the board. An empty value has none.
    pub fn many(self, value: &str) -> Option<Vec<Cell>> {
        let value = plain_text(value);
        if value.is_empty() {
            return Some(Vec::new());
        }
        let (from, to) = value.split_once(':').unwrap_or((&value, &value));
        let on_board = |text| self.one(text).ok().filter(|cell| cell.is_within(self.size));
        let (from, to) = (on_board(from)?, on_board(to)?);
        let between = |one: u8, other: u8| one.min(other)..=one.max(other);
        let row = |row| between(from.column, to.column).map(move |column| Cell::new(column, row));
        Some(between(from.row, to.row).flat_map(row).collect())
    }
}
