//! Reviews a file of recorded games as the analysis board does. Counts the nodes that it takes and the errors that get
//! a reason, and checks each reason.

mod plain_gomoku;
mod plain_othello;

use clap::Parser;
use engine::analysis::{Analyst, Judge};
use engine::{Clock, gomoku, othello};
use rules::analysis::{Grade, Judging, Reason, Review};
use rules::{Cell, Event, Pairs, Record, Side};
use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;

#[derive(Parser)]
struct Cli {
    #[arg(value_parser = ["othello", "gomoku"])]
    game: String,
    /// A game a line: its moves as one word, or a board size and then moves as `x,y` from 0
    file: PathBuf,
    /// As in a link, such as `rule=renju`
    #[arg(long, default_value = "")]
    settings: String,
    /// Review one game in this many
    #[arg(long, default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Review no more than this many moves of each
    #[arg(long, default_value_t = 60)]
    moves: usize,
    /// Print each mistake and blunder: the moves before it, its line, the better line and its reason
    #[arg(long)]
    errors: bool,
}

type Check<G> = fn(&G, &[Cell], &[Cell], &Reason) -> bool;

fn link(line: &str) -> String {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or("");
    let cell = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?).text())
    };
    match first.parse::<u8>() {
        Ok(size) => format!("size={size}&moves={}", words.filter_map(cell).collect::<String>()),
        Err(_) => format!("moves={first}"),
    }
}

fn review_all<A: Analyst>(
    cli: &Cli,
    text: &str,
    holds: Check<A::Game>,
) -> Result<(), Box<dyn Error>> {
    let mut motifs = BTreeMap::new();
    let (mut judge, mut counts, whole) =
        (Judge::<A>::default(), Vec::new(), Clock::start(u32::MAX));
    for (number, line) in (1..).zip(text.lines()).step_by(cli.every.get()) {
        let mut link = Pairs::parse(&format!("{}&{}", link(line), cli.settings))?;
        let record =
            Record::<A::Game>::read(&link).map_err(|error| format!("line {number}: {error}"))?;
        let (mut review, before) = (Review::default(), judge.nodes);
        review.follow(&record.events()[..record.events().len().min(cli.moves)]);
        while let Some(moves) = review.wanted() {
            link.set("moves", &Record::<A::Game>::text(moves));
            if let Judging::Done(judgement) = judge.step(&link.text()).ok_or("no judgement")? {
                review.add(judgement);
            }
        }
        for (place, it) in
            review.judgements().iter().enumerate().filter(|it| it.1.grade().is_some())
        {
            let [before, played, better] =
                [&record.events()[..place], &it.refutation, &it.line].map(Record::<A::Game>::text);
            let said = format!("{before} | {played} | {better} | {:?}", it.reason);
            let is_true = |reason| holds(&record.after(place), &it.refutation, &it.line, reason);
            if !it.reason.iter().all(is_true) {
                return Err(format!("line {number} has a false reason: {said}").into());
            }
            if it.grade() >= Some(Grade::Mistake) {
                *motifs.entry(it.reason.as_ref().map(|reason| reason.motif)).or_insert(0) += 1;
                cli.errors
                    .then(|| println!("{:?} for {:?}: {said}", it.played.value, it.best.value));
            }
        }
        let (nodes, errors) =
            (judge.nodes - before, Side::BOTH.map(|side| review.summary(side).errors));
        println!(
            "{number:4}  {:3} moves  {nodes:9} nodes  errors {errors:?}",
            review.judgements().len()
        );
        counts.push(nodes);
    }
    counts.sort();
    let (most, games) = (counts.last().ok_or("there are no games")?, counts.len());
    println!(
        "{games} games in {:.1} s. Nodes: median {}, 9 in 10 within {}, most {most}, all {}",
        whole.elapsed() / 1000.0,
        counts[games / 2],
        counts[games * 9 / 10],
        judge.nodes
    );
    let (all, unexplained) = (motifs.values().sum::<u32>(), motifs.remove(&None).unwrap_or(0));
    println!("{} of {all} mistakes and blunders have a reason: {motifs:?}", all - unexplained);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let cli = Cli::parse();
    let text = std::fs::read_to_string(&cli.file)
        .map_err(|error| format!("{}: {error}", cli.file.display()))?;
    match cli.game.as_str() {
        "othello" => review_all::<othello::Analyst>(&cli, &text, plain_othello::holds),
        _ => review_all::<gomoku::Analyst>(&cli, &text, plain_gomoku::holds),
    }
}
