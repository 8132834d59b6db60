//! Solves the Othello endgames of an `.obf` file, and checks each against the score written there.

use clap::Parser;
use engine::Clock;
use engine::othello::solve_position;
use rules::Event;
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
}

fn main() -> Result<(), Box<dyn Error>> {
    let Cli { file, skip, take } = Cli::parse();
    let text =
        std::fs::read_to_string(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    let (mut solved, mut wrong, mut nodes, whole) = (0, 0, 0, Clock::start(u32::MAX));
    for (number, line) in
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).skip(skip).take(take)
    {
        let clock = Clock::start(u32::MAX);
        let found = solve_position(line)
            .ok_or(format!("line {number} is not a position with a move to make"))?;
        let written: Vec<(&str, i32)> = line
            .split(';')
            .filter_map(|part| part.trim().split_once(':'))
            .filter_map(|(cell, score)| Some((cell, score.parse().ok()?)))
            .collect();
        let agrees = written.first().is_none_or(|best| best.1 == found.score)
            && written.iter().all(|&(cell, score)| {
                !cell.eq_ignore_ascii_case(&found.cell.text()) || score == found.score
            });
        let (cell, seconds, verdict) =
            (found.cell.text(), clock.elapsed() / 1000.0, if agrees { "" } else { "  WRONG" });
        println!(
            "{number:3}  {:2} empty  {cell} {:+3}  {:11} nodes  {seconds:6.2} s{verdict}",
            found.depth, found.score, found.nodes
        );
        (solved, wrong, nodes) = (solved + 1, wrong + u32::from(!agrees), nodes + found.nodes);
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
