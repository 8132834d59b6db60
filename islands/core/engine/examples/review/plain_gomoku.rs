//! Checks a reason of Gomoku's by trying stones on the board. It shares no code with the engine.

use rules::analysis::{Motif, Reason};
use rules::gomoku::Gomoku;
use rules::{Cell, Game, Side};

/// The game with one more stone of a side.
fn with(game: &Gomoku, side: Side, cell: Cell) -> Option<Gomoku> {
    let mut game = game.clone();
    if game.turn() != side {
        game.pass();
    }
    game.apply(cell).ok().map(|()| game)
}

fn after(game: &Gomoku, cells: &[Cell]) -> Gomoku {
    let play = |game: Gomoku, &cell| with(&game, game.turn(), cell).expect("a legal line");
    cells.iter().fold(game.clone(), play)
}

fn wins(game: &Gomoku, side: Side, cell: Cell) -> bool {
    with(game, side, cell).is_some_and(|it| !it.winning().is_empty())
}

/// The four lines through a cell, as far as a run with it can reach.
fn lines(game: &Gomoku, cell: Cell) -> [Vec<Cell>; 4] {
    let keys = |Cell { column, row }| [column, row, column + row, column.wrapping_sub(row)];
    let on = |way: usize| {
        Cell::all(game.size())
            .filter(move |&it| keys(it)[way] == keys(cell)[way] && it.distance(cell) < game.run())
    };
    [0, 1, 2, 3].map(|way| on(way).collect())
}

/// The cells of a line that win once a stone stands on `cell`, and did not before.
fn new_wins(game: &Gomoku, side: Side, cell: Cell, line: &[Cell]) -> Vec<Cell> {
    let Some(after) = with(game, side, cell) else { return Vec::new() };
    line.iter().copied().filter(|&it| wins(&after, side, it) && !wins(game, side, it)).collect()
}

fn is_open_four(game: &Gomoku, side: Side, cell: Cell, line: &[Cell]) -> bool {
    matches!(new_wins(game, side, cell, line)[..], [a, b] if a.distance(b) == game.run())
}

fn makes_open_four(game: &Gomoku, side: Side, cell: Cell) -> bool {
    lines(game, cell).iter().any(|line| is_open_four(game, side, cell, line))
}

fn is_open_three(game: &Gomoku, side: Side, cell: Cell, line: &[Cell]) -> bool {
    let Some(after) = with(game, side, cell) else { return false };
    line.iter()
        .any(|&it| is_open_four(&after, side, it, line) && !is_open_four(game, side, it, line))
}

/// How many fours and open threes a stone makes on a line. A four with two ends counts twice.
fn threats_on(game: &Gomoku, side: Side, cell: Cell, line: &[Cell]) -> usize {
    new_wins(game, side, cell, line).len().max(is_open_three(game, side, cell, line).into())
}

fn threats(game: &Gomoku, side: Side, cell: Cell) -> usize {
    lines(game, cell).iter().map(|line| threats_on(game, side, cell, line)).sum()
}

/// On how many lines a stone makes an open two, or more than that.
fn built(game: &Gomoku, side: Side, cell: Cell) -> u8 {
    let Some(after) = with(game, side, cell) else { return 0 };
    let is_built = |line: &&Vec<Cell>| {
        let is_new_three = |&it: &Cell| {
            is_open_three(&after, side, it, line) && !is_open_three(game, side, it, line)
        };
        threats_on(game, side, cell, line) > 0 || line.iter().any(is_new_three)
    };
    lines(game, cell).iter().filter(is_built).count() as u8
}

/// A side's moves in a line, each with the game before it.
fn moves(game: &Gomoku, line: &[Cell], side: Side) -> Vec<(Gomoku, Cell)> {
    let all = (0..line.len()).map(|count| (after(game, &line[..count]), line[count]));
    all.filter(|(before, _)| before.turn() == side).collect()
}

/// Where a side first makes a double threat.
fn attack(game: &Gomoku, line: &[Cell], side: Side) -> Option<Cell> {
    let mut moves = moves(game, line, side).into_iter();
    moves.find(|(before, cell)| threats(before, side, *cell) > 1).map(|found| found.1)
}

/// A point that wins for a side somewhere in a line, and that the other side may not play.
fn trap(game: &Gomoku, line: &[Cell], side: Side) -> Option<Cell> {
    moves(game, line, side).into_iter().find_map(|(before, cell)| {
        let now = with(&before, side, cell).filter(|_| threats(&before, side, cell) == 1)?;
        Cell::all(game.size()).find(|&it| wins(&now, side, it) && now.forbidden(it).is_some())
    })
}

pub fn holds(game: &Gomoku, played: &[Cell], better: &[Cell], reason: &Reason) -> bool {
    let (me, other, cell) = (game.turn(), game.turn().other(), reason.cell);
    let [now, otherwise] = [played, better].map(|line| after(game, &line[..1]));
    let anywhere = |game: &Gomoku, side, test: fn(&Gomoku, Side, Cell) -> bool| {
        Cell::all(game.size()).any(|it| test(game, side, it))
    };
    let missed = |test: &dyn Fn(Cell) -> bool| cell == better[0] && test(cell) && !test(played[0]);
    let allowed =
        |least| threats(&now, other, cell) >= least && threats(&otherwise, other, cell) < least;
    let only_in = |find: fn(&Gomoku, &[Cell], Side) -> Option<Cell>, one, another, side| {
        find(game, one, side) == Some(cell) && find(game, another, side).is_none()
    };
    match reason.motif {
        Motif::Five => missed(&|it| wins(game, me, it)),
        Motif::OpenFour => missed(&|it| makes_open_four(game, me, it)),
        Motif::Double => missed(&|it| threats(game, me, it) > 1),
        Motif::BlocksFour => wins(&now, other, cell) && !anywhere(&otherwise, other, wins),
        Motif::BlocksThree => {
            let is_met =
                anywhere(&otherwise, me, wins) || !anywhere(&otherwise, other, makes_open_four);
            makes_open_four(&now, other, cell) && !anywhere(&now, me, wins) && is_met
        }
        Motif::Threat => threats(game, me, played[0]) == 0 && threats(game, me, better[0]) > 0,
        Motif::AllowsThreat => allowed(1),
        Motif::AllowsDouble => allowed(2),
        Motif::Lines => {
            let counts = [played, better].map(|line| built(game, me, line[0]));
            cell == better[0] && counts == reason.counts && counts[1] > counts[0]
        }
        Motif::AllowsLines => {
            let counts = [&now, &otherwise].map(|game| built(game, other, cell));
            counts == reason.counts && counts[0] > counts[1]
        }
        Motif::Idle => {
            let uses = |line: &[Cell]| built(game, me, line[0]) + built(game, other, line[0]);
            uses(played) == 0 && uses(better) > 0
        }
        Motif::Initiative => {
            let first = |line: &[Cell]| {
                let mut all =
                    (0..line.len()).map(|count| (after(game, &line[..count]), line[count]));
                let (before, cell) = all.find(|(it, cell)| threats(it, it.turn(), *cell) > 0)?;
                Some((before.turn(), cell))
            };
            first(played) == Some((other, cell)) && first(better).is_some_and(|it| it.0 == me)
        }
        Motif::Attack => only_in(attack, better, played, me),
        Motif::AllowsAttack => only_in(attack, played, better, other),
        Motif::Trap => only_in(trap, better, played, me),
        Motif::AllowsTrap => only_in(trap, played, better, other),
        _ => false,
    }
}
