//! Solves the Othello endgames of an `.obf` file, and checks each against the score written there.

use clap::Parser;
use engine::Clock;
use engine::analysis::Live;
use engine::othello::{Analyst, solve_position};
use rules::analysis::{Candidate, Value};
use rules::{Cell, Event};
use std::error::Error;
use std::path::PathBuf;

#[derive(Parser)]
struct Cli {
    file: PathBuf,
    /// Pass over this many positions
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Solve no more than this many
    #[arg(long, default_value_t = usize::MAX)]
    take: usize,
    /// Check the value of every listed move, as the analysis board finds it
    #[arg(long)]
    every_move: bool,
}

/// The best move, the empty squares and the nodes.
type Found = (Candidate, u8, u64);

/// What the solver finds, and whether that agrees with the `written` moves.
fn best_move(line: &str, written: &[Candidate]) -> Option<(Found, bool)> {
    let found = solve_position(line)?;
    let best = Candidate { cell: found.cell, value: Value::Solved(found.score as i16) };
    let agrees = written.first().is_none_or(|first| first.value == best.value)
        && written.iter().all(|each| each.cell != best.cell || *each == best);
    Some(((best, found.depth, found.nodes), agrees))
}

fn all_moves(line: &str, written: &[Candidate]) -> Option<(Found, bool)> {
    let link = format!("position={}{}", line.get(..64)?, line.get(65..66)?);
    let mut live = Live::<Analyst>::default();
    let values = std::iter::from_fn(|| live.step(&link)).find(|values| values.done)?;
    let agrees = written.iter().all(|each| values.candidates.contains(each));
    Some(((*values.candidates.first()?, values.depth, live.nodes()), agrees))
}

fn written_moves(line: &str) -> Option<Vec<Candidate>> {
    let parts = line.split(';').filter_map(|part| part.trim().split_once(':'));
    let read = |(cell, score): (&str, &str)| {
        Some(Candidate { cell: Cell::parse(cell)?, value: Value::Solved(score.parse().ok()?) })
    };
    parts.map(read).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let Cli { file, skip, take, every_move } = Cli::parse();
    let text =
        std::fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    let (mut solved, mut wrong, mut nodes, whole) = (0, 0, 0, Clock::start(u32::MAX));
    for (number, line) in
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).skip(skip).take(take)
    {
        let clock = Clock::start(u32::MAX);
        let written = written_moves(line).ok_or(format!("line {number} has an unreadable move"))?;
        let check = if every_move { all_moves } else { best_move };
        let ((best, empties, searched), agrees) = check(line, &written)
            .ok_or(format!("line {number} is not a position with a move to make"))?;
        let (cell, seconds, verdict) =
            (best.cell.text(), clock.elapsed() / 1000.0, if agrees { "" } else { "  WRONG" });
        println!(
            "{number:3}  {empties:2} empty  {cell} {:+3}  {searched:11} nodes  {seconds:6.2} s{verdict}",
            best.value.number()
        );
        (solved, wrong, nodes) = (solved + 1, wrong + u32::from(!agrees), nodes + searched);
    }
    let seconds = whole.elapsed() / 1000.0;
    println!(
        "{solved} solved, {wrong} wrong: {nodes} nodes in {seconds:.1} s, {:.1} million a second",
        nodes as f64 / seconds / 1e6
    );
    if wrong == 0 && solved > 0 {
        Ok(())
    } else {
        Err("not every position was solved to its written score".into())
    }
}
