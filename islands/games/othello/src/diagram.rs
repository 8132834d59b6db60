//! An Othello position for a rules page.

use crate::flow::OthelloPlay;
use kit::board::{Look, OnGrid};
use kit::diagram::{Block, DiagramError, Drawing, Ground, board, describe, sentence};
use kit::words::side_name;
use maud::{Markup, html};
use rules::othello::Othello;
use rules::{Game, Next};

pub const KEYS: &[&str] = &["size", "position", "moves"];

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(KEYS)?;
    Ok(picture(&block.replay()?))
}

pub fn picture(game: &Othello) -> Drawing {
    let mut description = describe(game.size(), |cell| game.piece(cell), side_name);
    description += &sentence("diagram-last", "", game.last().into_iter());
    if let Next::Turn(side) = game.next() {
        description += &sentence("diagram-legal", &side_name(side), game.legal().cells());
    }
    let mark = |cell| mark(OthelloPlay::look(game, cell));
    board(game.size(), OthelloPlay::ROWS, Ground::Squares, mark, description)
}

/// A cell's contents, around its centre.
pub fn mark(look: Look) -> Markup {
    html! {
        @if let Some(side) = look.piece { circle class={ "side-" (side.digit()) } r="13" {} }
        @if look.legal { circle.legal r="4" {} }
        @if look.flip > 0 { circle.flipped r="6" {} }
        @if look.last { circle.last r="4" {} }
    }
}
