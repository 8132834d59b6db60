//! Checks a reason of Othello's by playing its lines out, square by square. It shares no code with the engine.

use rules::analysis::{Motif, Reason};
use rules::othello::Othello;
use rules::{Cell, Game, Next, Side};

fn after(game: &Othello, cells: &[Cell]) -> Othello {
    let mut game = game.clone();
    cells.iter().for_each(|&cell| game.apply(cell).expect("a legal line"));
    game
}

fn moves(game: &Othello, side: Side) -> Vec<Cell> {
    let is_legal =
        |&cell: &Cell| game.next() == Next::Turn(side) && game.clone().apply(cell).is_ok();
    Cell::all(game.size()).filter(is_legal).collect()
}

/// Who plays a cell in a line.
fn taker(game: &Othello, line: &[Cell], cell: Cell) -> Option<Side> {
    after(game, &line[..=line.iter().position(|&it| it == cell)?]).piece(cell)
}

pub fn holds(game: &Othello, played: &[Cell], better: &[Cell], reason: &Reason) -> bool {
    let Next::Turn(me) = game.next() else { return false };
    let (other, cell, last) = (me.other(), reason.cell, game.size() - 1);
    let corners = [(0, 0), (0, last), (last, 0), (last, last)].map(|(x, y)| Cell::new(x, y));
    let open: Vec<Cell> = corners.into_iter().filter(|&it| game.piece(it).is_none()).collect();
    let left = |line: &[Cell], count: usize, side| moves(&after(game, &line[..count]), side);
    let passes = |line: &[Cell], count: usize, side: Side| {
        line.len() >= count
            && (count == 1 || left(line, 1, me).is_empty())
            && after(game, &line[..count]).next() == Next::Turn(side.other())
    };
    let only_in = |one: &[Cell], another: &[Cell], side| {
        let takes = |line| taker(game, line, cell) == Some(side);
        open.contains(&cell) && takes(one) && !takes(another)
    };
    let counted = |count, side| [played, better].map(|line| left(line, count, side).len() as u8);
    let filler = |line: &[Cell]| {
        let is_filled = reason.lit.iter().all(|it| line.contains(it));
        taker(game, line, *line.iter().rfind(|it| is_filled && reason.lit.contains(it))?)
    };
    match reason.motif {
        Motif::Corner => cell == better[0] && only_in(better, played, me),
        Motif::WinsCorner => only_in(better, played, me),
        Motif::LosesCorner => only_in(played, better, other),
        Motif::GivesCorner => {
            let [now, otherwise] = [played, better].map(|it| left(it, 1, other).contains(&cell));
            open.contains(&cell) && now && !otherwise
        }
        Motif::BesideCorner => {
            let is_safe = open.iter().all(|corner| corner.distance(better[0]) != 1);
            open.contains(&cell) && cell.distance(played[0]) == 1 && is_safe
        }
        Motif::ForcesPass => {
            cell == better[0] && passes(better, 1, other) && !passes(played, 1, other)
        }
        Motif::MustPass => cell == played[1] && passes(played, 2, me) && !passes(better, 2, me),
        Motif::TheirMoves => {
            counted(1, other) == reason.counts && reason.counts[0] > reason.counts[1]
        }
        Motif::OwnMoves => {
            cell == played[1]
                && counted(2, me) == reason.counts
                && reason.counts[0] < reason.counts[1]
        }
        Motif::LastMove => {
            let touches = |it: Cell| reason.lit.iter().any(|lit| lit.distance(it) <= 1);
            let region =
                Cell::all(game.size()).filter(|&it| game.piece(it).is_none() && touches(it));
            region.eq(reason.lit.iter().copied())
                && filler(better) == Some(me)
                && filler(played) == Some(other)
        }
        _ => false,
    }
}
