//! A Gomoku position for a rules page.

use kit::diagram::{Block, DiagramError, Drawing, board, describe, sentence};
use maud::html;
use rules::gomoku::Contest;
use rules::{Cell, Side};

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(&["size", "run", "rule", "opening", "position", "moves"])?;
    let contest: Contest = block.replay()?;
    let game = contest.board();
    let barred = |cell: &Cell| game.forbidden(*cell).is_some();
    let wins = |cell: &Cell| game.winning().contains(cell);
    let mut description = describe(game.size(), |cell| game.piece(cell));
    description += &sentence("diagram-last", "", game.last().into_iter());
    description += &sentence("diagram-winning", "", Cell::all(game.size()).filter(wins));
    description += &sentence("diagram-forbidden", "", Cell::all(game.size()).filter(barred));
    let mark = |cell| {
        html! {
            @if wins(&cell) || game.last() == Some(cell) {
                rect class=(if wins(&cell) { "winning" } else { "last" }) x="-15" y="-15" width="30" height="30" {}
            }
            @match game.piece(cell) {
                Some(Side::One) => path.side-1 d="M-8-9Q1-1 9 9M8-9Q-1 0-9 8" {},
                Some(Side::Two) => circle.side-2 r="9" {},
                None => @if barred(&cell) { g.forbidden { circle r="7" {} path d="M-4.5 0h9" {} } },
            }
        }
    };
    Ok(board(game.size(), mark, description))
}
