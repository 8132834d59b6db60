//! What is said of a puzzle and of the attempt at it.

use crate::model::{Attempt, Stage, Task};
use kit::board;
use kit::browser::intl;
use kit::words::{sentences, side_name};
use kit::{count, say, word};
use rules::puzzle::{Failure, Theme};
use rules::{Cell, Event as _, Side};
use study::Board;

/// "Black to play and win", or "X to win in 3".
pub fn task(task: &Task) -> String {
    let name = [("name", &*side_name(task.side()))];
    match task.puzzle.within {
        _ if task.mistake.is_some() => say("do-better", &name),
        Some(moves) => count("win-in", moves.into(), &name),
        None => say("to-win", &name),
    }
}

/// The same at more length, for a newcomer.
pub fn aim(attempt: &Attempt) -> String {
    let name = [("name", &*side_name(Side::Two))];
    if let Some(mistake) = &attempt.task.mistake {
        return say("aim-better", &[("cell", &mistake.played.text())]);
    }
    match attempt.moves_left() {
        Some(0 | 1) => word("aim-one"),
        Some(moves) => count("aim-five", moves, &name),
        None => say("aim-discs", &name),
    }
}

/// Its day or its number, and how hard it is.
pub fn name(task: &Task) -> String {
    let which = match &task.date {
        _ if task.mistake.is_some() => return word("own-mistake"),
        Some(date) if *date == intl::today() => word("today"),
        Some(date) => intl::day(date),
        None => say("number", &[("number", &task.number.to_string())]),
    };
    [which, word(&format!("difficulty-{}", task.difficulty()))].join(" · ")
}

pub fn pieces(board: &Board, side: Side) -> u32 {
    Cell::all(board.size()).filter(|&cell| board.piece(cell) == Some(side)).count() as u32
}

pub fn status(attempt: &Attempt) -> String {
    let Some((mine, since)) = attempt.exchange() else {
        return word("turn-you");
    };
    let about_mine = |key| say(key, &[("cell", &mine.text())]);
    let in_a_row = |moves: &[(Side, Cell)]| {
        let cells: Vec<String> = moves.iter().map(|each| each.1.text()).collect();
        let passed = if cells.len() > 1 { word("passed-between") } else { String::new() };
        let name = side_name(moves[0].0);
        sentences(&[say("reply", &[("name", &name), ("cell", &cells.join(", "))]), passed])
    };
    let replies =
        || sentences(&since.chunk_by(|a, b| a.0 == b.0).map(in_a_row).collect::<Vec<_>>());
    sentences(&match attempt.stage() {
        Stage::Judging => vec![word("thinking")],
        Stage::Defending => vec![about_mine("right")],
        Stage::Refuting(_) => vec![about_mine("wrong")],
        Stage::Solving => vec![about_mine("right"), replies(), pass(attempt), onward(attempt)],
        Stage::Solved if attempt.task.mistake.is_some() => vec![about_mine("right")],
        Stage::Solved => vec![word("solved"), replies(), ending(attempt, mine)],
        Stage::Failed(why) => match since {
            [_, .., last] => vec![in_a_row(&[*last]), failure(why)],
            _ => vec![about_mine("wrong"), replies(), failure(why)],
        },
    })
}

fn pass(attempt: &Attempt) -> String {
    let passed = attempt.board().passed().map(|side| say("passed", &[("name", &side_name(side))]));
    passed.unwrap_or_default()
}

fn onward(attempt: &Attempt) -> String {
    attempt.moves_left().map_or_else(|| word("turn-you"), |left| count("moves-left", left, &[]))
}

fn ending(attempt: &Attempt, last: Cell) -> String {
    let [more, fewer] = Side::BOTH.map(|side| pieces(attempt.board(), side).to_string());
    say("won-you", &[("more", &more), ("fewer", &fewer), ("cell", &last.text())])
}

fn failure(failure: Failure) -> String {
    let name = [("name", &*side_name(Side::Two))];
    match failure {
        Failure::LosesBy(0) => word("only-draws"),
        Failure::LosesBy(discs) => count("loses-by", discs.into(), &name),
        Failure::Loses => say("loses", &name),
        Failure::Slow => word("too-slow"),
        Failure::Held => word("held"),
        Failure::Worse => word("worse"),
    }
}

/// Why the move on the board is wrong. Of a reason that would show the solution, only the idea is given.
pub fn why(attempt: &Attempt) -> String {
    match attempt.reason() {
        Some(reason) if reason.motif.gives_away() => board::idea(reason),
        Some(reason) => board::why(reason, attempt.task.side()),
        None => String::new(),
    }
}

pub fn theme(theme: Option<Theme>) -> String {
    word(&["theme-", theme.map_or("any", Theme::name)].concat())
}

/// The tries that a puzzle took.
pub fn effort((tries, helped): (u32, bool)) -> String {
    match (tries, helped) {
        (1, false) => word("first-try"),
        (1, true) => word("helped"),
        (_, false) => count("tries", tries, &[]),
        (_, true) => [count("tries", tries, &[]), word("helped")].join(" · "),
    }
}
