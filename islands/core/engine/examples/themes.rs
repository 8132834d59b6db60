//! Prints the theme of each puzzle of a pack, as a letter, from its solution.

use engine::puzzle::{self, Solver};
use engine::reasons::Explain;
use rules::Record;
use study::packs::{Puzzle, pack};

fn themes<S: Solver>(mut solver: S, game: &str) -> Option<String> {
    let theme = |line| {
        let link = Puzzle::read(line)?.link("");
        let start = Record::<S::Game>::read(&link).ok()?;
        Some(start.game().theme(&solver.solution(&link.text())?).letter())
    };
    pack(game)?.lines().map(theme).collect()
}

fn main() -> Result<(), &'static str> {
    let themes = match std::env::args().nth(1).as_deref() {
        Some("othello") => themes(puzzle::othello::Prover::default(), "othello"),
        Some("gomoku") => themes(puzzle::gomoku::Puzzles, "gomoku"),
        _ => return Err("name a game: othello or gomoku"),
    };
    println!("{}", themes.ok_or("a puzzle has no solution")?);
    Ok(())
}
