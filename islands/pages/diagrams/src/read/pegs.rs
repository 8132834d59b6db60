//! Live blocks of Mastermind. The secret is place 0, and each guess has the place of its number.

use super::keys::{self, DiagramKind, Wording};
use super::{Diagram, Notes, mark_id};
use crate::script::{Input, Mark, MarkId, Pegs, Place, Places, Plot, Script, Step};
use kit::diagram::{Block, DiagramError, Line};
use kit::{say, word};
use mastermind::diagram::{self as draw, colour_name, keys_name, pegs_name};
use maud::{Markup, html};
use rules::mastermind::{Code, Event, Feedback, Mastermind, Row, each_consistent};
use std::ops::ControlFlow;

/// Steps spent looking for a second code that fits a task's clues.
const SEARCH_BUDGET: u32 = 2_000_000;

pub fn read(block: &Block) -> Result<Diagram, DiagramError> {
    let kind = keys::kind(block, draw::KEYS, &["row", "show"])?;
    let (secret, played) = draw::read(block)?;
    match kind {
        DiagramKind::Game => game(block, secret, played.rows().to_vec()),
        DiagramKind::Task => task(block, secret, played),
    }
}

fn secret_mark(marks: &mut Vec<Mark>, secret: &Code, is_shown: bool) -> MarkId {
    mark_id(marks, draw::secret_row(secret, is_shown), draw::secret_name(secret, is_shown))
}

fn row_mark(marks: &mut Vec<Mark>, number: usize, row: &Row) -> (usize, MarkId) {
    (number, mark_id(marks, draw::guess_row(row), draw::row_name(number as u32, row)))
}

fn row_place(number: usize) -> Place {
    Place { x: 0, y: draw::row_middle(number as u32), name: String::new() }
}

/// The secret is covered until the last step.
fn game(block: &Block, secret: Code, rows: Vec<Row>) -> Result<Diagram, DiagramError> {
    let so_far =
        |line: &Line| Ok(block.all("guess").filter(|guess| guess.number <= line.number).count());
    let comments = keys::comments(block, "guess", so_far)?;
    let shown = keys::shown(block, rows.len())?;
    let drawing = draw::picture(&secret, shown == rows.len(), &rows[..shown], rows.len());
    let notes = Notes::of_game(
        (1..).zip(&rows).map(|(number, row)| draw::row_name(number, row)),
        &comments,
    );
    let script = move || {
        let mut marks = vec![Mark::default()];
        let step = |(number, comment): (usize, String)| {
            let mut changes = vec![(0, secret_mark(&mut marks, &secret, number == rows.len()))];
            let mut title = word("live-start");
            if let Some(row) = rows[..number].last() {
                changes.push(row_mark(&mut marks, number, row));
                title = say(
                    "checked",
                    &[("row", &number.to_string()), ("keys", &keys_name(row.feedback))],
                );
            }
            Step { changes, title, comment }
        };
        let plot =
            Plot::Game { steps: comments.into_iter().enumerate().map(step).collect(), shown };
        let places = Places::Listed((0..=rows.len()).map(row_place).collect());
        Script { places, marks, start: Vec::new(), plot }
    };
    Ok(Diagram { drawing, caption: keys::caption(block), notes, script: Box::new(script) })
}

fn task(block: &Block, secret: Code, game: Mastermind) -> Result<Diagram, DiagramError> {
    let is_shown = match block.all("show").next() {
        Some(line) if line.value != "secret" => {
            return Err(line.error("in a task, `show` can only be `secret`"));
        }
        line => line.is_some(),
    };
    let row = given(block, &game)?;
    let answers = answers(block, &game, &row)?;
    if !is_shown && answers == [secret] {
        refuse_guesswork(block.require("answer")?, &game, &row, secret)?;
    }
    let names: Vec<String> = answers.iter().map(|answer| pegs_name(answer.pegs())).collect();
    let wording = Wording::read(block, &names.join(&format!("; {} ", word("live-or"))))?;

    let (number, holes) = (game.rows().len() + 1, row.len() as u32);
    let mut drawing = draw::picture(&secret, is_shown, game.rows(), number);
    let places = open_places(number, holes);
    let first_open = row.iter().position(|&colour| colour == 0);
    for (hole, Place { x, y, name }) in places.iter().enumerate() {
        let shapes = match row.get(hole) {
            Some(_) if first_open == Some(hole) => awaited(),
            Some(&colour) => peg(colour),
            None => draw::keys(Feedback { red: 0, white: 0 }, holes),
        };
        drawing.shapes.0 += &html! { g transform=(format!("translate({x} {y})")) { (shapes) } }.0;
        drawing
            .description
            .extend(row.get(hole).map(|&colour| format!(" {name} {}.", colour_name(colour))));
    }

    let notes = wording.notes();
    let script = move || {
        let mut marks = vec![Mark::default()];
        let mut start = vec![(0, secret_mark(&mut marks, &secret, is_shown))];
        start.extend((1..).zip(game.rows()).map(|(number, row)| row_mark(&mut marks, number, row)));
        let found =
            if is_shown { Vec::new() } else { vec![(0, secret_mark(&mut marks, &secret, true))] };
        let mut mark = |shapes, name| mark_id(&mut marks, shapes, name);
        start.extend(
            (number..)
                .zip(&row)
                .map(|(place, &colour)| (place, mark(peg(colour), colour_name(colour)))),
        );
        start.push((
            number + row.len(),
            mark(draw::keys(Feedback { red: 0, white: 0 }, holes), word("row-current")),
        ));
        let placed = |shapes: Markup| html! { g.placed { (shapes) } };
        let palette = (1..=game.settings().colours())
            .map(|colour| mark(placed(peg(colour)), colour_name(colour)))
            .collect();
        let awaited = mark(awaited(), colour_name(0));
        let mut earned = |red| {
            let all = (0..=holes as u8 - red).map(|white| Feedback { red, white });
            all.map(|keys| mark(draw::keys(keys, holes), keys_name(keys))).collect()
        };
        let keys = (0..=holes as u8).map(&mut earned).collect();
        let choices = |answer: &Code| {
            let open = answer.pegs().iter().zip(&row).filter(|hole| *hole.1 == 0);
            open.map(|hole| usize::from(*hole.0)).collect()
        };
        let answers = answers.iter().map(choices).collect();
        let pegs = Pegs {
            first_hole: number,
            row,
            secret: secret.pegs().to_vec(),
            palette,
            awaited,
            keys,
            found,
        };
        let places = Places::Listed((0..number).map(row_place).chain(places).collect());
        Script { places, marks, start, plot: Plot::Task(wording.task(Input::Pegs(pegs), answers)) }
    };
    Ok(Diagram { drawing, caption: keys::caption(block), notes, script: Box::new(script) })
}

/// The holes of the row that is to be filled, and then its key pegs.
fn open_places(number: usize, holes: u32) -> Vec<Place> {
    let hole = |hole: u32| {
        let name = say("hole", &[("hole", &(hole + 1).to_string()), ("peg", "")]);
        Place { x: draw::hole_middle(hole), name: name.trim_end().to_owned(), ..row_place(number) }
    };
    (0..holes).map(hole).chain([row_place(number)]).collect()
}

/// Colour 0 is an empty hole.
fn peg(colour: u8) -> Markup {
    if colour == 0 {
        html! { circle.hole r="8" {} }
    } else {
        draw::peg(colour, 0)
    }
}

fn awaited() -> Markup {
    html! { (peg(0)) circle.awaited r="16" {} }
}

/// The colours that the row has at the start, with 0 for each open hole.
fn given(block: &Block, game: &Mastermind) -> Result<Vec<u8>, DiagramError> {
    let (holes, colours) = (game.settings().pegs(), game.settings().colours());
    let Some(line) = block.all("row").next() else { return Ok(vec![0; holes.into()]) };
    let colour = |peg| match peg {
        "?" => Some(0),
        _ => rules::parse_digits(peg).filter(|colour| (1..=colours).contains(colour)),
    };
    let pegs = line.value.split([' ', ',']).filter(|peg| !peg.is_empty());
    let row = pegs.map(colour).collect::<Option<Vec<u8>>>();
    row.filter(|row| row.len() == usize::from(holes) && row.contains(&0)).ok_or_else(|| {
        line.error(format!(
            "`{}` is not {holes} pegs of colours 1 to {colours}, with `?` for at least one",
            line.value
        ))
    })
}

fn agrees(code: &Code, row: &[u8]) -> bool {
    code.pegs().iter().zip(row).all(|(peg, given)| *given == 0 || given == peg)
}

fn answers(block: &Block, game: &Mastermind, row: &[u8]) -> Result<Vec<Code>, DiagramError> {
    block.require("answer")?;
    let mut answers = Vec::new();
    for line in block.all("answer") {
        draw::play(&mut game.clone(), line, Event::Guess)?;
        let answer = draw::code(line)?;
        if !agrees(&answer, row) {
            return Err(
                line.error(format!("the answer `{}` changes a peg that `row` gives", line.value))
            );
        }
        answers.extend(Some(answer).filter(|answer| !answers.contains(answer)));
    }
    Ok(answers)
}

/// A task whose answer is its hidden secret must have the clues to find it by.
fn refuse_guesswork(
    line: &Line,
    game: &Mastermind,
    row: &[u8],
    secret: Code,
) -> Result<(), DiagramError> {
    let (order, mut rival) = ((1..=game.settings().colours()).collect::<Vec<u8>>(), None);
    each_consistent(game.settings(), game.rows(), &order, SEARCH_BUDGET, &mut |code| {
        rival = Some(code).filter(|code| *code != secret && agrees(code, row));
        if rival.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    rival.map_or(Ok(()), |rival| {
        let pegs: Vec<String> = rival.pegs().iter().map(u8::to_string).collect();
        Err(line.error(format!(
            "`{}` fits the key pegs as well as the secret does; add a `guess` that rules it out",
            pegs.join(" ")
        )))
    })
}
