//! Reasons: what tells a played move from a better one, and what a good move does.
//!
//! A line is a move and the play that is expected to follow it. Only the rules are asked, so a reason is as true
//! as its lines are. `examples/review` checks each again by other means.

mod gomoku;
mod othello;

use rules::analysis::Reason;
use rules::puzzle::Theme;
use rules::{Cell, Game, Next, Side};

/// A position whose moves can be explained.
pub trait Explain: Game<Event = Cell> {
    /// Every reason why the first move of `played` is worse than that of `better`, the most telling first.
    fn faults(&self, played: &[Cell], better: &[Cell]) -> Vec<Reason>;

    /// What the first move of a line does.
    fn idea(&self, line: &[Cell]) -> Option<Reason>;

    /// What a puzzle is about, given its solution.
    fn theme(&self, solution: &[Cell]) -> Theme;
}

/// A move of a line, with the positions around it.
struct Step<G> {
    /// It is made by the side that begins the line.
    is_own: bool,
    cell: Cell,
    before: G,
    after: G,
}

fn mover(game: &impl Game) -> Option<Side> {
    if let Next::Turn(side) = game.next() { Some(side) } else { None }
}

/// As much of a line as the rules allow.
fn steps<G: Game<Event = Cell>>(game: &G, line: &[Cell]) -> Vec<Step<G>> {
    let mut after = game.clone();
    let step = |&cell: &Cell| {
        let (is_own, before) = (mover(&after) == mover(game), after.clone());
        after.apply(cell).ok()?;
        Some(Step { is_own, cell, before, after: after.clone() })
    };
    line.iter().map_while(step).collect()
}
