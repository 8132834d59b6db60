//! A study as other programs and Markdown pages take it.

mod markdown;
mod pgn;
mod sgf;

use crate::Study;
use rules::{Cell, Event, Position, Side};

/// The media types of the two files.
pub const SGF_TYPE: &str = "application/x-go-sgf";
pub const PGN_TYPE: &str = "application/x-chess-pgn";

/// A line of moves ends at the first chance after this many bytes.
const WIDTH: usize = 72;

impl Study {
    /// The game's moves. Where it starts from a set-up position, that comes first, as a board string.
    pub fn transcript(&self) -> String {
        let mut text = self.start().position().map(board_string).unwrap_or_default();
        if !text.is_empty() && self.end() != Self::ROOT {
            text.push(' ');
        }
        for node in self.path(self.end()).into_iter().map(|id| self.node(id)) {
            text += if node.follows_pass { " pass " } else { "" };
            text.extend(node.cell().map(Cell::text));
        }
        text
    }
}

fn board_string(position: &Position) -> String {
    let mark = |piece: Option<Side>| piece.map_or('-', |side| ['X', 'O'][side.index()]);
    let cells = Cell::all(position.size()).map(|cell| mark(position.piece(cell)));
    cells.chain([' ', mark(Some(position.turn))]).collect()
}
