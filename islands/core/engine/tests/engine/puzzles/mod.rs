//! The puzzles' provers and packs, against plain solvers that share no code with them.

mod gomoku;
mod othello;
mod plain_gomoku;

use rules::analysis::Finding;
use rules::{Cell, Game, Record};
use study::packs::Puzzle;

/// Asks as a page does.
fn ask<G: Game, F: Finding>(link: &str) -> Option<F> {
    let message = postcard::to_allocvec(&F::question::<G>(link.to_owned())).unwrap();
    engine::reply(&message).map(|reply| postcard::from_bytes(&reply).unwrap())
}

fn numbered<G: Game>(number: u32) -> Puzzle {
    Puzzle::numbered(study::packs::pack(G::SLUG).unwrap(), number).unwrap()
}

fn link(puzzle: &Puzzle, moves: &[Cell]) -> String {
    puzzle.link(&Record::<rules::gomoku::Gomoku>::text(moves)).text()
}
