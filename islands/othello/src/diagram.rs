//! An Othello position for a rules page.

use kit::diagram::{Block, DiagramError, Drawing, board, describe, sentence};
use kit::words::side_name;
use maud::html;
use rules::othello::Othello;
use rules::{Game, Next};

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(&["size", "position", "moves"])?;
    let game: Othello = block.replay()?;
    let mut description = describe(game.size(), |cell| game.piece(cell));
    description += &sentence("diagram-last", "", game.last().into_iter());
    if let Next::Turn(side) = game.next() {
        description += &sentence("diagram-legal", &side_name(side), game.legal().cells());
    }
    let mark = |cell| {
        html! {
            @if let Some(side) = game.piece(cell) { circle class={ "side-" (side.digit()) } r="13" {} }
            @if game.legal().has(cell) { circle.legal r="4" {} }
            @if game.flipped().has(cell) { circle.flipped r="6" {} }
            @if game.last() == Some(cell) { circle.last r="4" {} }
        }
    };
    Ok(board(game.size(), mark, description))
}
