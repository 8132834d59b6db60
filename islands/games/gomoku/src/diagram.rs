//! A Gomoku position for a rules page.

use crate::flow::GomokuPlay;
use kit::board::{Look, OnGrid};
use kit::diagram::{Block, DiagramError, Drawing, Ground, board, describe, sentence};
use kit::word;
use kit::words::side_name;
use maud::{Markup, html};
use rules::gomoku::{Contest, ROWS, Rule};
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
    let mut description =
        describe(game.size(), |cell| game.piece(cell), |side| name(contest, side));
    description += &sentence("diagram-last", "", game.last().into_iter());
    description += &sentence("diagram-winning", "", Cell::all(game.size()).filter(wins));
    description += &sentence("diagram-forbidden", "", Cell::all(game.size()).filter(barred));
    let ground = if has_stones(contest) { Ground::Lines } else { Ground::Squares };
    let mark = |cell| marker(contest)(GomokuPlay::look(contest, cell));
    board(game.size(), ROWS, ground, mark, description)
}

fn has_stones(contest: &Contest) -> bool {
    contest.board().rule() == Rule::Renju
}

/// What a side is called, after its pieces as they are drawn.
pub fn name(contest: &Contest, side: Side) -> String {
    if has_stones(contest) { word(&["stone-", side.digit()].concat()) } else { side_name(side) }
}

/// What draws a cell's contents, around its centre.
pub fn marker(contest: &Contest) -> fn(Look) -> Markup {
    if has_stones(contest) { stone } else { pen_mark }
}

fn pen_mark(look: Look) -> Markup {
    html! {
        @if look.winning || look.last {
            rect class=(if look.winning { "winning" } else { "last" }) x="-15" y="-15" width="30" height="30" {}
        }
        @match look.piece {
            Some(Side::One) => path.side-1 d="M-8-9Q1-1 9 9M8-9Q-1 0-9 8" {},
            Some(Side::Two) => circle.side-2 r="9" {},
            None => {},
        }
    }
}

/// Only Renju has forbidden points.
fn stone(look: Look) -> Markup {
    html! {
        @if let Some(side) = look.piece { circle class={ "stone-" (side.digit()) } r="14.5" {} }
        @if look.winning { circle.winning r="8" {} } @else if look.last { circle.last r="4" {} }
        @if look.forbidden { g.forbidden { circle r="7" {} path d="M-4.5 0h9" {} } }
    }
}
