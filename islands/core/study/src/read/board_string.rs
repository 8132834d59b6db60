//! A position as its cells from a1, and then the side to move, which may be left out.

use crate::Cause;
use crate::cursor::Cursor;
use rules::{Cell, Position, Side};

/// The smallest board.
const FEWEST: usize = 4 * 4;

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
    // Whether there was a gap before the last mark but one, and before the last.
    let mut gaps = [false; 2];
    loop {
        let gap = ahead.take(|c| matches!(c, ' ' | '\n' | '/' | '|' | '`' | '"'));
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
        (end, gaps) = (ahead, [gaps[1], !gap.is_empty()]);
    }
    if marks.len() < FEWEST || marks.iter().all(Option::is_none) {
        return Ok(None);
    }
    for rest in ["lack", "hite", " to move", " to play"] {
        end.eat(rest);
    }
    *text = end;
    // A last mark that stands apart is a side, even if a cell is then missing.
    let is_sideless = |cells| cells == marks.len() && gaps != [false, true];
    let fits =
        |cells: usize| is_sideless(cells) || cells + 1 == marks.len() && marks[cells].is_some();
    let size = (4..=26)
        .find(|&size| fits(usize::from(size).pow(2)))
        .ok_or(Cause::BoardLength(marks.len()))?;
    let mut position = Position::empty(size, Side::One);
    Cell::all(size).zip(&marks).for_each(|(cell, &piece)| position.set(cell, piece));
    let turn = marks.get(usize::from(size).pow(2)).copied().flatten();
    position.turn = turn.unwrap_or_else(|| turn_by_count(&position));
    Ok(Some(position))
}

/// Whose turn it would be if the pieces had been played in turn.
fn turn_by_count(position: &Position) -> Side {
    Side::BOTH[Cell::all(position.size()).filter_map(|cell| position.piece(cell)).count() % 2]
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
