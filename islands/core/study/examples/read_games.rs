//! Reads game files as the analysis board does.
//!
//! ```text
//! cargo run -p parlour-study --example read_games -- othello|gomoku FILE
//! cargo run -p parlour-study --example read_games -- records FOLDER
//! cargo run -p parlour-study --example read_games -- openings FILE
//! ```
//!
//! `othello` and `gomoku` print each game's link, or why it is refused. `records` compares every file of a folder
//! with its `expected-from-bottom.txt`, whose lines are a file's name, `#2` for its second game, and the moves. It
//! also writes each game in every format, and reads that again.
//! `openings` checks the names in a file whose lines are 64 cells, `0` for Black and `1` for White, and a name.

#[path = "../tests/study/decoding.rs"]
mod decoding;
#[path = "../tests/study/invariants.rs"]
mod invariants;

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;
use study::{BoardGame, Cause, Collection, Start, Study, opening_name};

type Failure = Box<dyn Error>;

fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    Ok(fs::read(path).map_err(|why| format!("{}: {why}", path.display()))?)
}

fn games(kind: BoardGame, file: &[u8]) -> Vec<Result<Study, study::Refusal>> {
    match Collection::read(&decoding::decoded(file), &Start::usual(kind)) {
        Ok(games) => (0..games.count()).map(|game| games.open(game)).collect(),
        Err(why) => vec![Err(why)],
    }
}

fn print(kind: BoardGame, path: &Path) -> Result<(), Failure> {
    let mut refused = 0;
    for game in games(kind, &bytes(path)?) {
        match game {
            Ok(study) => println!("{}", study.link()),
            Err(why) => {
                eprintln!("{why}");
                refused += 1;
            }
        }
    }
    if refused == 0 { Ok(()) } else { Err(format!("Games refused: {refused}.").into()) }
}

/// Each file must open on one board, and the other must refuse it as that board's.
fn records(folder: &Path) -> Result<(), Failure> {
    let expected = String::from_utf8(bytes(&folder.join("expected-from-bottom.txt"))?)?;
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().display().to_string();
        if name.starts_with("expected") {
            continue;
        }
        invariants::check_file(&bytes(&path)?);
        for kind in BoardGame::BOTH {
            let games = games(kind, &bytes(&path)?);
            for (number, game) in (1..).zip(&games) {
                let name = if games.len() > 1 { format!("{name}#{number}") } else { name.clone() };
                match game {
                    Err(why) if matches!(why.cause, Cause::OtherGame(Some(_))) => {}
                    Err(why) => return Err(format!("{name}: {why}").into()),
                    Ok(study) if found.insert(format!("{name} {}", study.moves())) => {}
                    Ok(_) => return Err(format!("{name} opens on both boards").into()),
                }
            }
        }
    }
    let expected: BTreeSet<String> = expected.lines().map(str::to_owned).collect();
    if let Some(line) = found.symmetric_difference(&expected).next() {
        return Err(format!("read or expected, but not both: {line}").into());
    }
    println!("All {} games are read as expected, and come back the same.", found.len());
    Ok(())
}

fn openings(path: &Path) -> Result<(), Failure> {
    let text = String::from_utf8(bytes(path)?)?;
    for line in text.lines() {
        let (cells, name) = line.split_once(' ').ok_or("expected cells and a name")?;
        let turn = ["X", "O"][cells.matches(['0', '1']).count() % 2];
        let position = cells.replace('0', "X").replace('1', "O").replace('.', "-") + turn;
        let study = Study::from_link(BoardGame::Othello, &format!("position={position}"))?;
        let found = opening_name(study.board());
        if found != Some(name) {
            return Err(format!("{name} is named {found:?}").into());
        }
    }
    let count = Some(text.lines().count()).filter(|&count| count > 0).ok_or("there are none")?;
    println!("All {count} openings have their names.");
    Ok(())
}

fn run(arguments: &[String]) -> Result<(), Failure> {
    let usage = "usage: read_games othello|gomoku|openings FILE | read_games records FOLDER";
    let [what, path] = arguments else { return Err(usage.into()) };
    match what.as_str() {
        "records" => records(path.as_ref()),
        "openings" => openings(path.as_ref()),
        game => print(BoardGame::from_slug(game).ok_or(usage)?, path.as_ref()),
    }
}

fn main() -> ExitCode {
    let done = run(&std::env::args().skip(1).collect::<Vec<_>>());
    done.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
