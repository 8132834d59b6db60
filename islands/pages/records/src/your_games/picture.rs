//! A small picture of each game's position. It shows nothing that is hidden at the table.

use kit::browser::intl;
use rules::blackjack::Blackjack;
use rules::cards::Card;
use rules::dice_a_roo::DiceARoo;
use rules::gomoku::{self, Rule};
use rules::mastermind::Mastermind;
use rules::pig::Pig;
use rules::{Cell, Rows, Side};
use study::Board;
use sycamore::prelude::*;

/// Each piece is a line of no length with round ends, so a side is one path.
pub fn board(board: &Board) -> View {
    let (class, rows) = match board {
        Board::Othello(_) => ("discs", Rows::FromTop),
        Board::Gomoku(game) => {
            (if game.rule() == Rule::Renju { "stones" } else { "marks" }, gomoku::ROWS)
        }
    };
    let size = board.size();
    let [one, two] = Side::BOTH.map(|side| {
        let cells = Cell::all(size).filter(|&cell| board.piece(cell) == Some(side));
        cells
            .map(|cell| format!("M{}.5 {}.5h0", cell.column, rows.flip(cell.row, size)))
            .collect::<String>()
    });
    let (middle, first) = if class == "stones" { (".5", 0) } else { ("", 1) };
    let ruling: String = (first..size)
        .map(|line| format!("M{line}{middle} 0v{size}M0 {line}{middle}h{size}"))
        .collect();
    let area = format!("0 0 {size} {size}");
    view! {
        svg(class=class, viewBox=area) { path(class="ruling", d=ruling) path(class="one", d=one) path(class="two", d=two) }
    }
}

/// The latest four rows, with an empty one to fill.
pub fn rows(game: &Mastermind) -> View {
    let row = |colours: &[u8]| {
        let peg = |colour: Option<String>| view! { span(class="peg", data-colour=colour) };
        let pegs: Vec<View> =
            colours.iter().map(|&colour| peg((colour > 0).then(|| colour.to_string()))).collect();
        view! { span(class="line") { (pegs) } }
    };
    let empty = row(&vec![0; game.settings().pegs().into()]);
    let checked = game.rows().iter().rev().take(3).map(|checked| row(checked.guess.pegs()));
    [empty].into_iter().chain(checked).collect::<Vec<_>>().into()
}

pub fn hands(game: &Blackjack) -> View {
    let hand = |cards: &[Card], face_down: bool| {
        let card = |card: &Card| {
            let code = card.code();
            let rank = if card.rank() == 10 { "10".to_owned() } else { code[..1].to_owned() };
            view! { span(class="mini-card", data-code=code) { (rank) } }
        };
        let cards: Vec<View> = cards.iter().map(card).collect();
        view! { span(class="line") { (cards) if face_down { span(class="mini-card") } } }
    };
    let mine = game.hands().get(game.active().unwrap_or(0)).map_or(&[][..], |hand| &hand.cards);
    vec![hand(game.dealer(), game.has_face_down()), hand(mine, false), figure(game.cash())].into()
}

pub fn scores(game: &Pig) -> View {
    let score = |&points: &u32| {
        let length = format!("--score:{}", points * 100 / game.goal());
        let figure = if game.scores().len() == 2 { points.to_string() } else { String::new() };
        view! { span(class="race", style=length) { (figure) } }
    };
    let races: Vec<View> = game.scores().iter().map(score).collect();
    let turn = Some(game.turn_total()).filter(|&total| total > 0).map(|total| format!("+{total}"));
    let turn = turn.map(|total| view! { span(class="sum") { (total) } });
    view! { (races) (turn) }
}

pub fn pot(game: &DiceARoo) -> View {
    let (level, pot) = (game.level().name(), figure(game.pot()));
    view! { span(class="mini-die", data-level=level) (pot) }
}

fn figure(number: u32) -> View {
    let text = intl::number(number);
    view! { span(class="sum") { (text) } }
}
