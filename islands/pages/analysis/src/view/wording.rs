//! Values, errors, endings and refusals in words.

use kit::browser::intl;
use kit::words::{explain, sentences, side_name};
use kit::{count, say, word};
use rules::analysis::{Grade, Judgement, Value};
use rules::{Cell, Event, Outcome, Side};
use study::{Annotation, Ending, Manner, Refusal, property};

pub fn signed(number: i16) -> String {
    let sign = ["−", "", "+"][(number.signum() + 1) as usize];
    format!("{sign}{}", number.unsigned_abs())
}

pub fn percent(hundredths: u32) -> String {
    intl::decimal(f64::from(hundredths) / 100.0, "percent", "0")
}

/// As it fits on a cell.
pub fn brief(value: Value) -> String {
    match value {
        Value::Discs(margin) | Value::Solved(margin) => signed(margin),
        Value::Chance(chance) => chance.to_string(),
        Value::WinsIn(_) => "100".to_owned(),
        Value::LosesIn(_) => "0".to_owned(),
        Value::Drawn => "=".to_owned(),
    }
}

/// What a cell has no room for: how soon a forced end comes.
pub fn tooltip(value: Value) -> Option<String> {
    let (key, moves) = match value {
        Value::WinsIn(moves) => ("brief-win", moves),
        Value::LosesIn(moves) => ("brief-loss", moves),
        _ => return None,
    };
    Some(say(key, &[("moves", &moves.to_string())]))
}

/// To follow the name of a move or a side.
pub fn worth(value: Value) -> String {
    match value {
        Value::Discs(margin) | Value::Solved(margin) => signed(margin),
        Value::Chance(chance) => percent(chance.into()),
        Value::WinsIn(moves) => count("wins-in", moves.into(), &[]),
        Value::LosesIn(moves) => count("loses-in", moves.into(), &[]),
        Value::Drawn => word("a-draw"),
    }
}

/// Who leads and by what, given what the position is worth to `side`.
pub fn lead(side: Side, value: Value) -> String {
    let other = value.reversed();
    match value.number() - other.number() {
        0 => word(if value.is_exact() { "dead-level" } else { "about-level" }),
        1.. => [side_name(side), worth(value)].join(" "),
        _ => [side_name(side.other()), worth(other)].join(" "),
    }
}

/// The mark that chess gave to a grade.
pub fn mark(grade: Grade) -> &'static str {
    ["?!", "?", "??"][grade as usize]
}

/// The value of `data-grade`.
pub fn grade_digit(grade: Grade) -> &'static str {
    ["0", "1", "2"][grade as usize]
}

/// What a move cost, if it is an error.
pub fn fault(judgement: &Judgement) -> Option<String> {
    let grade = word(&["grade-", grade_digit(judgement.grade()?)].concat());
    let key = match judgement.best.value {
        _ if judgement.cost() == 0 => return Some(grade + "."),
        best if judgement.played.value.spoils(best) => "cost-result",
        best if best.is_in_discs() => "cost-discs",
        _ => "cost-chance",
    };
    Some(count(key, judgement.cost().into(), &[("grade", &grade)]))
}

pub fn about_side(key: &str, side: Side) -> String {
    say(key, &[("name", &side_name(side))])
}

pub fn ending(Ending { outcome, manner }: Ending) -> String {
    let Outcome::Won(winner) = outcome else { return word("ends-drawn") };
    let cause = match manner {
        Manner::Time => return about_side("wins-on-time", winner),
        Manner::Resignation => about_side("resigned", winner.other()),
        Manner::Foul(cell) => {
            say("fouled", &[("name", &side_name(winner.other())), ("cell", &cell.text())])
        }
        Manner::OnBoard | Manner::Stated => String::new(),
    };
    sentences(&[cause, about_side("wins", winner)])
}

/// A position's note under its heading.
pub fn note(annotation: &Annotation) -> String {
    sentences(&[
        annotation.get(property::HEADING).unwrap_or("").to_owned(),
        annotation.note().to_owned(),
    ])
}

/// A position's marks, for whoever cannot see them.
pub fn marks(annotation: &Annotation) -> String {
    let mark = |mark: study::Mark| {
        let name = if mark.text.is_empty() {
            word(&["sign-", mark.sign.name()].concat())
        } else {
            mark.text
        };
        say("marked", &[("mark", &name), ("cell", &mark.cell.text())])
    };
    sentences(&annotation.marks().map(mark).collect::<Vec<_>>())
}

pub fn about_cell(key: &str, cell: Cell) -> String {
    say(key, &[("cell", &cell.text())])
}

pub fn refusal(refusal: &Refusal) -> String {
    refusal.words(&say, &explain)
}
