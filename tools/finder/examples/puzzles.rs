//! Finds a pack of puzzles, or proves one.

use clap::{Parser, Subcommand, ValueEnum};
use finder::{Gomoku, Othello, Recipe};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

#[derive(Parser)]
struct Cli {
    game: Game,
    #[command(subcommand)]
    command: Command,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Othello,
    Gomoku,
}

#[derive(Subcommand)]
enum Command {
    /// Write a new pack. A file that exists is never written over
    Find {
        file: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Find only this share of each class of puzzle, rounded up
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100))]
        percent: u32,
        /// Leave out the puzzles of this pack
        #[arg(long)]
        unlike: Option<PathBuf>,
    },
    /// Prove every puzzle of a pack, and check their order
    Prove { file: PathBuf },
}

fn read(file: &Path) -> Result<String, String> {
    fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))
}

fn find<K: Recipe>(file: &Path, seed: u64, percent: u32, unlike: &str) -> Result<(), String> {
    let plan: Vec<_> =
        K::PLAN.iter().map(|&(class, count)| (class, (count * percent).div_ceil(100))).collect();
    let (start, mut reports, mut played) = (Instant::now(), 0, 0);
    let report = |games, wanted: &[(K::Class, u32)]| {
        played = games;
        if start.elapsed().as_secs() / 10 > reports {
            reports = start.elapsed().as_secs() / 10;
            eprintln!("After {games} games, still wanted: {wanted:?}");
        }
    };
    finder::create(file, || finder::find::<K>(&plan, seed, unlike, report))
        .map_err(|error| format!("{}: {error}", file.display()))?;
    println!("Found in {played} games and {:.0?}", start.elapsed());
    Ok(())
}

fn prove<K: Recipe>(pack: &str) -> Result<(), String> {
    let (start, mut lengths, mut flawed) = (Instant::now(), BTreeMap::new(), 0);
    for (number, proof) in (1..).zip(finder::prove::<K>(pack)) {
        match proof {
            Ok(proved) => {
                let (count, most) = lengths.entry(proved.difficulty[0]).or_insert((0, (0, 0)));
                (*count, *most) = (*count + 1, (proved.nodes, number).max(*most));
            }
            Err(flaw) => {
                eprintln!("Puzzle {number}: {flaw}");
                flawed += 1;
            }
        }
    }
    for (length, (count, (nodes, number))) in &lengths {
        let cost = format!(", and the largest answer is in number {number}: {nodes} nodes");
        println!("Length {length:2}: {count:3} proved{}", if *nodes > 0 { &cost } else { "" });
    }
    println!("{} puzzles, {flawed} flawed, in {:.1?}", study::packs::count(pack), start.elapsed());
    if flawed == 0 && !lengths.is_empty() { Ok(()) } else { Err("The pack is not sound.".into()) }
}

fn run<K: Recipe>(command: Command) -> Result<(), String> {
    match command {
        Command::Find { file, seed, percent, unlike } => {
            let unlike = unlike.as_deref().map(read).transpose()?;
            find::<K>(&file, seed, percent, &unlike.unwrap_or_default())
        }
        Command::Prove { file } => prove::<K>(&read(&file)?),
    }
}

fn main() -> ExitCode {
    let Cli { game, command } = Cli::parse();
    let result = match game {
        Game::Othello => run::<Othello>(command),
        Game::Gomoku => run::<Gomoku>(command),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
