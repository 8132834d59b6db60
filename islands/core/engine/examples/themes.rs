//! Prints the theme of each puzzle of a pack, as a letter. With `answers`, it prints each one's solution, as a line.

use engine::puzzle::{self, Solver};
use engine::reasons::Explain;
use rules::Record;
use study::packs::{Puzzle, pack};

fn list<S: Solver>(mut solver: S, game: &str, answers: bool) -> Option<String> {
    let entry = |line| {
        let link = Puzzle::read(line)?.link("");
        let (start, solution) =
            (Record::<S::Game>::read(&link).ok()?, solver.solution(&link.text())?);
        Some(match answers {
            true => Record::<S::Game>::text(&solution) + "\n",
            false => start.game().theme(&solution).letter().to_string(),
        })
    };
    pack(game)?.lines().map(entry).collect()
}

fn main() -> Result<(), &'static str> {
    let answers = std::env::args().nth(2).as_deref() == Some("answers");
    let list = match std::env::args().nth(1).as_deref() {
        Some("othello") => list(puzzle::othello::Prover::default(), "othello", answers),
        Some("gomoku") => list(puzzle::gomoku::Puzzles, "gomoku", answers),
        _ => return Err("name a game: othello or gomoku"),
    };
    println!("{}", list.ok_or("a puzzle has no solution")?.trim_end());
    Ok(())
}
