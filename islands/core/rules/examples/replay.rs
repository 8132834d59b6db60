//! Replays a file of recorded games through the rules, and fails if any result differs.
//!
//! ```text
//! cargo run -p parlour-rules --example replay -- othello FILE
//! cargo run -p parlour-rules --example replay -- gomoku FILE
//! cargo run -p parlour-rules --example replay -- standard FILE
//! cargo run -p parlour-rules --example replay -- renju FILE
//! cargo run -p parlour-rules --example replay -- forbidden FILE
//! ```
//!
//! A line of Othello is its moves, Black's discs and White's discs. A line of Gomoku is the board's
//! size, the moves as `x,y` from 0, and the winner, with 0 for a draw. A line of `standard` or
//! `renju` is the moves on 15×15 and the winner. A line of `forbidden` is the moves of a Renju position,
//! and all the points that Black may not play, with commas between them, or `-` for none.

use rules::gomoku::{self, Gomoku, Rule};
use rules::othello::{self, Othello};
use rules::{Cell, Event, Game, Next, Record, Side, parse_digits};
use std::collections::BTreeSet;
use std::process::ExitCode;

fn othello(words: &[&str]) -> Result<(), String> {
    let [moves, black, white] = words else {
        return Err("expected moves and two counts".to_owned());
    };
    let record = Record::<Othello>::replay(othello::Settings::default(), moves)
        .map_err(|error| format!("{error:?}"))?;
    let counts = Side::BOTH.map(|side| record.game().count(side));
    match record.game().next() {
        Next::Over(_) if counts.map(Some) == [parse_digits(black), parse_digits(white)] => Ok(()),
        next => Err(format!("recorded as {black} to {white}, but is {next:?} at {counts:?}")),
    }
}

fn gomoku(words: &[&str]) -> Result<(), String> {
    let [size, moves @ .., winner] = words else {
        return Err("expected a size, moves and a winner".to_owned());
    };
    let settings = parse_digits(size).and_then(|size| gomoku::Settings::new(size, 5).ok());
    let mut game = Gomoku::new(&settings.ok_or(format!("`{size}` is not a board size"))?);
    for text in moves {
        let cell = text
            .split_once(',')
            .and_then(|(x, y)| Some(Cell::new(parse_digits(x)?, parse_digits(y)?)));
        let cell = cell.ok_or(format!("`{text}` is not a move"))?;
        game.apply(cell).map_err(|why| format!("`{text}` is refused: {why:?}"))?;
    }
    won_by(&game, winner)
}

fn won_by(game: &Gomoku, winner: &str) -> Result<(), String> {
    match game.next() {
        Next::Over(outcome) if outcome.digit() == winner => Ok(()),
        next => Err(format!("recorded with winner {winner}, but is {next:?}")),
    }
}

fn under(rule: Rule, moves: &str) -> Result<Gomoku, String> {
    let settings = gomoku::Settings::default().with_rule(rule);
    let record = settings.and_then(|settings| Record::<Gomoku>::replay(settings, moves));
    Ok(record.map_err(|error| error.to_string())?.game().clone())
}

fn tournament(rule: Rule, words: &[&str]) -> Result<(), String> {
    let [moves, winner] = words else {
        return Err("expected moves and a winner".to_owned());
    };
    won_by(&under(rule, moves)?, winner)
}

fn forbidden(words: &[&str]) -> Result<(), String> {
    let [moves, points] = words else {
        return Err("expected moves and points".to_owned());
    };
    let game = under(Rule::Renju, moves)?;
    let found = Cell::all(game.size()).filter(|&cell| game.forbidden(cell).is_some());
    let found: BTreeSet<String> = found.map(Cell::text).collect();
    let recorded = points.split(',').filter(|&point| point != "-").map(str::to_owned).collect();
    if found == recorded {
        Ok(())
    } else {
        Err(format!("recorded as {recorded:?}, but is {found:?}"))
    }
}

fn run(arguments: &[String]) -> Result<(), String> {
    let (replay, path): (fn(&[&str]) -> _, _) = match arguments {
        [game, path] if game == "othello" => (othello, path),
        [game, path] if game == "gomoku" => (gomoku, path),
        [game, path] if game == "standard" => (|words| tournament(Rule::Standard, words), path),
        [game, path] if game == "renju" => (|words| tournament(Rule::Renju, words), path),
        [game, path] if game == "forbidden" => (forbidden, path),
        _ => return Err("usage: replay othello|gomoku|standard|renju|forbidden FILE".to_owned()),
    };
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let (mut games, mut matching) = (0, 0);
    for (line, number) in text.lines().zip(1..).filter(|line| !line.0.trim().is_empty()) {
        games += 1;
        match replay(&line.split_whitespace().collect::<Vec<_>>()) {
            Ok(()) => matching += 1,
            Err(why) => eprintln!("{path}:{number}: {why}"),
        }
    }
    println!("{matching} of {games} games end as recorded.");
    match games {
        0 => Err(format!("{path}: there are no games")),
        _ if matching < games => Err(format!("{path}: some games differ")),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let done = run(&std::env::args().skip(1).collect::<Vec<_>>());
    done.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
