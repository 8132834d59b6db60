//! A small picture of each game's position, by the real rules. It shows nothing that is hidden at the table.

use kit::browser::intl;
use play::store::Saved;
use rules::blackjack::Blackjack;
use rules::cards::Card;
use rules::dice_a_roo::DiceARoo;
use rules::gomoku::Contest;
use rules::mastermind::Mastermind;
use rules::othello::Othello;
use rules::pig::Pig;
use rules::{Cell, Game, Next, Record, Side};
use sycamore::prelude::*;

/// Who else is at a game's table, where no option says otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    /// Two people with names.
    Seats,
    /// Two people without.
    Pair,
    Computer,
    Dealer,
    Nobody,
}

pub struct Glance {
    pub picture: View,
    pub next: Next,
    pub company: Company,
    /// Its seats cannot be named after their pieces.
    pub picks_colours: bool,
}

/// A game that has no picture here, or whose moves are impossible, gets a blank one.
pub fn glance(game: &str, saved: &Saved) -> Glance {
    fn of<G: Game>(saved: &Saved, company: Company, draw: fn(&G) -> View) -> Option<Glance> {
        let record = Record::<G>::read(&saved.link()).ok()?;
        let game = record.game();
        let (next, picks_colours) = (game.next(), game.picks_colours());
        Some(Glance { picture: draw(game), next, company, picks_colours })
    }
    let glance = match game {
        Othello::SLUG => of::<Othello>(saved, Company::Seats, |game| {
            board("discs", game.size(), &|cell| game.piece(cell))
        }),
        Contest::SLUG => of::<Contest>(saved, Company::Seats, |game| {
            board("marks", game.board().size(), &|cell| game.board().piece(cell))
        }),
        Mastermind::SLUG => of(saved, Company::Nobody, rows),
        Blackjack::SLUG => of(saved, Company::Dealer, hands),
        Pig::SLUG if saved.settings.get("opponent") == Some("person") => {
            of(saved, Company::Pair, scores)
        }
        Pig::SLUG => of(saved, Company::Computer, scores),
        DiceARoo::SLUG => of(saved, Company::Nobody, pot),
        _ => None,
    };
    glance.unwrap_or(Glance {
        picture: View::new(),
        next: Next::Turn(Side::One),
        company: Company::Nobody,
        picks_colours: false,
    })
}

/// Each piece is a line of no length with round ends, so a side is one path.
fn board(class: &'static str, size: u8, piece: &dyn Fn(Cell) -> Option<Side>) -> View {
    let [one, two] = Side::BOTH.map(|side| {
        let cells = Cell::all(size).filter(|&cell| piece(cell) == Some(side));
        cells.map(|cell| format!("M{}.5 {}.5h0", cell.column, cell.row)).collect::<String>()
    });
    let ruling: String =
        (1..size).map(|line| format!("M{line} 0v{size}M0 {line}h{size}")).collect();
    let area = format!("0 0 {size} {size}");
    view! {
        svg(class=class, viewBox=area) { path(class="ruling", d=ruling) path(class="one", d=one) path(class="two", d=two) }
    }
}

/// The latest four rows, with an empty one to fill.
fn rows(game: &Mastermind) -> View {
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

fn hands(game: &Blackjack) -> View {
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

fn scores(game: &Pig) -> View {
    let score = |side| {
        let (points, length) =
            (game.score(side), format!("--score:{}", game.score(side) * 100 / game.goal()));
        view! { span(class="race", style=length) { (points) } }
    };
    let [one, two] = Side::BOTH.map(score);
    let turn = Some(game.turn_total()).filter(|&total| total > 0).map(|total| format!("+{total}"));
    let turn = turn.map(|total| view! { span(class="sum") { (total) } });
    view! { (one) (two) (turn) }
}

fn pot(game: &DiceARoo) -> View {
    let (level, pot) = (game.level().name(), figure(game.pot()));
    view! { span(class="mini-die", data-level=level) (pot) }
}

fn figure(number: u32) -> View {
    let text = intl::number(number);
    view! { span(class="sum") { (text) } }
}
