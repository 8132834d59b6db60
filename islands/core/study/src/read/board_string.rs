//! A position as its cells from a1, and then the side to move.

use super::cursor::Cursor;
use crate::Cause;
use rules::{Cell, Position, Side};

/// The smallest board, and a side.
const FEWEST: usize = 4 * 4 + 1;

fn mark(c: char) -> Option<Option<Side>> {
    match c {
        'x' | '*' | 'b' | '●' | '×' => Some(Some(Side::One)),
        'o' | 'w' | '○' | '◯' => Some(Some(Side::Two)),
        '-' | '.' | '_' | '·' | '・' => Some(None),
        _ => None,
    }
}

/// Passes the board string that comes next, if one does.
pub fn read(text: &mut Cursor) -> Result<Option<Position>, Cause> {
    let (mut ahead, mut end, mut marks) = (*text, *text, Vec::new());
    loop {
        ahead.take(|c| matches!(c, ' ' | '\n' | '/' | '|' | '`' | '"'));
        if ahead.eat("…") {
            marks.extend([None; 3]);
            continue;
        }
        let Some(piece) = ahead.peek().and_then(mark) else { break };
        ahead.bump();
        // A letter before a digit is the first move.
        if ahead.peek().is_some_and(|c| c.is_ascii_digit()) {
            break;
        }
        marks.push(piece);
        end = ahead;
    }
    if marks.len() < FEWEST || marks.iter().all(Option::is_none) {
        return Ok(None);
    }
    for rest in ["lack", "hite", " to move", " to play"] {
        end.eat(rest);
    }
    *text = end;
    let size = (4..=26).find(|&size| usize::from(size).pow(2) + 1 == marks.len());
    let (size, turn) = size.zip(marks[marks.len() - 1]).ok_or(Cause::BoardLength(marks.len()))?;
    let mut position = Position::empty(size, turn);
    Cell::all(size).zip(marks).for_each(|(cell, piece)| position.set(cell, piece));
    Ok(Some(position))
}

/// A value that is a board string and nothing else.
pub fn parse(value: &str) -> Result<Position, Cause> {
    let mut text = Cursor::new(value);
    read(&mut text)?.filter(|_| text.is_done()).ok_or_else(|| Cause::unexpected(value))
}

/// PGN's `FEN`: a board string, or as in chess, with `p` for Black, `P` for White and the last row first.
pub fn fen(value: &str) -> Result<Position, Cause> {
    let mut words = value.split_ascii_whitespace();
    let rows = words.next().unwrap_or("");
    if !rows.contains(['p', 'P']) || value.len() > 200 {
        return parse(value);
    }
    let mut board = String::new();
    for c in rows.rsplit('/').flat_map(str::chars) {
        match c {
            'p' => board.push('X'),
            'P' => board.push('O'),
            '1'..='8' => board.extend(('1'..=c).map(|_| '-')),
            _ => return Err(Cause::unexpected(value)),
        }
    }
    parse(&(board + words.next().unwrap_or("")))
}
