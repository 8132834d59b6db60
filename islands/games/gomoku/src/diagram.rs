//! A Gomoku position for a rules page.

use crate::flow::GomokuPlay;
use kit::board::{Look, OnGrid};
use kit::diagram::{Block, DiagramError, Drawing, board, describe, sentence};
use maud::{Markup, html};
use rules::gomoku::Contest;
use rules::{Cell, Side};

pub const KEYS: &[&str] = &["size", "run", "rule", "opening", "position", "moves"];

pub fn draw(block: &Block) -> Result<Drawing, DiagramError> {
    block.allow(KEYS)?;
    Ok(picture(&block.replay()?))
}

pub fn picture(contest: &Contest) -> Drawing {
    let game = contest.board();
    let barred = |cell: &Cell| game.forbidden(*cell).is_some();
    let wins = |cell: &Cell| game.winning().contains(cell);
    let mut description = describe(game.size(), |cell| game.piece(cell));
    description += &sentence("diagram-last", "", game.last().into_iter());
    description += &sentence("diagram-winning", "", Cell::all(game.size()).filter(wins));
    description += &sentence("diagram-forbidden", "", Cell::all(game.size()).filter(barred));
    board(game.size(), |cell| mark(GomokuPlay::look(contest, cell)), description)
}

/// A cell's contents, around its centre.
pub fn mark(look: Look) -> Markup {
    html! {
        @if look.winning || look.last {
            rect class=(if look.winning { "winning" } else { "last" }) x="-15" y="-15" width="30" height="30" {}
        }
        @match look.piece {
            Some(Side::One) => path.side-1 d="M-8-9Q1-1 9 9M8-9Q-1 0-9 8" {},
            Some(Side::Two) => circle.side-2 r="9" {},
            None => @if look.forbidden { g.forbidden { circle r="7" {} path d="M-4.5 0h9" {} } },
        }
    }
}
