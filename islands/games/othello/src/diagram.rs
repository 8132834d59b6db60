//! An Othello position for a rules page.

use crate::flow::OthelloPlay;
use kit::board::{Look, OnGrid};
use kit::diagram::{Block, DiagramError, Drawing, board, describe, sentence};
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
    let mut description = describe(game.size(), |cell| game.piece(cell));
    description += &sentence("diagram-last", "", game.last().into_iter());
    if let Next::Turn(side) = game.next() {
        description += &sentence("diagram-legal", &side_name(side), game.legal().cells());
    }
    board(game.size(), |cell| mark(OthelloPlay::look(game, cell)), description)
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
