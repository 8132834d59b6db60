//! A position that was set up, for a game to start from.

use crate::{Cell, Dial, Pairs, ReadError, Side};

/// Two bits a cell, for the largest board.
const BYTES: usize = 26 * 26 / 4;

/// The pieces on a square board, and the side to move.
///
/// Its text is the cells row by row from a1, and then the side to move. `X` is side one, `O` side
/// two and `-` an empty cell. A number stands for that many empty cells.
///
/// ```
/// use rules::{Cell, Position, Side};
///
/// let position = Position::parse("112X14O97X").unwrap();
/// assert_eq!((position.size(), position.turn), (15, Side::One));
/// assert_eq!(position.piece(Cell::new(7, 8)), Some(Side::Two));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: u8,
    cells: [u8; BYTES],
    pub turn: Side,
}

impl Position {
    /// Its key in a link.
    pub const KEY: &str = "position";

    /// An empty board of at most 26×26.
    pub fn empty(size: u8, turn: Side) -> Self {
        Self { size: size.min(26), cells: [0; BYTES], turn }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn piece(&self, cell: Cell) -> Option<Side> {
        cell.is_within(self.size).then(|| self.get(cell.index(self.size)))?
    }

    /// A cell that is off the board is left alone.
    pub fn set(&mut self, cell: Cell, piece: Option<Side>) {
        if cell.is_within(self.size) {
            self.put(cell.index(self.size), piece);
        }
    }

    fn get(&self, index: usize) -> Option<Side> {
        let bits = self.cells.get(index / 4)? >> (index % 4 * 2) & 3;
        Side::BOTH.get(usize::from(bits).checked_sub(1)?).copied()
    }

    fn put(&mut self, index: usize, piece: Option<Side>) {
        if let Some(byte) = self.cells.get_mut(index / 4) {
            let (bits, shift) = (piece.map_or(0, |side| side as u8 + 1), index % 4 * 2);
            *byte = *byte & !(3 << shift) | bits << shift;
        }
    }

    /// Reads either letter case, and skips spaces. The count of cells gives the size.
    pub fn parse(text: &str) -> Option<Self> {
        let side = |letter: u8| match letter | 0x20 {
            b'x' => Some(Side::One),
            b'o' => Some(Side::Two),
            _ => None,
        };
        let (&last, cells) = text.as_bytes().split_last()?;
        let mut position = Self::empty(0, side(last)?);
        let (mut count, mut run) = (0, 0);
        for &byte in cells {
            if byte.is_ascii_digit() && run < 4 * BYTES {
                run = run * 10 + usize::from(byte - b'0');
            } else if !matches!(byte, b' ' | b'+') {
                count += core::mem::take(&mut run) + 1;
                position.put(count - 1, if byte == b'-' { None } else { Some(side(byte)?) });
            }
        }
        position.size = (1..=26).find(|&size| usize::from(size).pow(2) == count + run)?;
        Some(position)
    }

    /// Boards larger than 8×8 have their empty cells counted.
    pub fn text(&self) -> String {
        let (mut text, mut run) = (String::new(), 0_u32);
        let pieces = (0..usize::from(self.size).pow(2)).map(|index| self.get(index));
        for piece in pieces.chain([Some(self.turn)]) {
            match piece {
                None if self.size > 8 => run += 1,
                None => text.push('-'),
                Some(side) => {
                    if run > 0 {
                        text += &core::mem::take(&mut run).to_string();
                    }
                    text.push(if side == Side::One { 'X' } else { 'O' });
                }
            }
        }
        text
    }

    /// A link's size and position. A position needs no size beside it, but must agree with one.
    pub(crate) fn read(pairs: &Pairs, sizes: Dial) -> Result<(u8, Option<Self>), ReadError> {
        let size = sizes.read(pairs)?;
        let Some(text) = pairs.get(Self::KEY) else {
            return Ok((size, None));
        };
        match Self::parse(text) {
            Some(position) if position.size == size => Ok((size, Some(position))),
            Some(position)
                if pairs.get(sizes.key).is_none() && sizes.check(position.size.into()).is_ok() =>
            {
                Ok((position.size, Some(position)))
            }
            _ => Err(ReadError::key(Self::KEY)),
        }
    }

    pub(crate) fn write(&self, pairs: &mut Pairs) {
        pairs.push(Self::KEY, &self.text());
    }
}
