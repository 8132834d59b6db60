//! Piskvork's `.psq`: a line with the size, a line `x,y,milliseconds` for each move, counted from the top left, and then the players.

use super::builder::{Guess, StudyBuilder};
use super::{Heading, rule_name};
use crate::cursor::{Cursor, Fault, one_line, plain_text};
use crate::{BoardGame, Cause, Study, property};
use rules::{Cell, Illegal};

pub fn begins(mut text: Cursor) -> bool {
    text.skip_space();
    text.eat("piskvork")
}

/// Passes a line with a column, a row and perhaps a time.
fn numbers(text: &mut Cursor) -> Option<(u32, u32, Option<u32>)> {
    let mut line = *text;
    let mut next = |after_comma: bool| {
        line.take(|c| c == ' ');
        (!after_comma || line.eat(",")).then(|| line.take(|c| c == ' ' || c == '-'))?;
        line.number()
    };
    let numbers = (next(false)?, next(true)?, next(true));
    Cursor::new(line.line()).is_done().then(|| *text = line)?;
    Some(numbers)
}

/// What follows the moves: the players, a number, and in Gomocup's files the winner and the league.
#[derive(Default)]
struct Trailer<'a> {
    names: Vec<&'a str>,
    is_closed: bool,
    winner: Option<u32>,
    league: Option<(&'a str, usize)>,
}

fn trailer(mut text: Cursor<'_>) -> Result<Trailer<'_>, Fault> {
    let mut trailer = Trailer::default();
    while !text.is_done() {
        text.skip_space();
        let (from, mut line) = (text, text);
        let written = text.line();
        line.eat("-");
        let number = line.number();
        let is_numbered = number.is_some();
        let has_comma = is_numbered && line.eat(",");
        let (at, rest) = (line.at, line.line());
        let is_league = has_comma && rest.starts_with(|c: char| !c.is_ascii_digit());
        match () {
            () if trailer.league.is_some() => return Err(from.unexpected()),
            () if is_league && trailer.is_closed => {
                (trailer.winner, trailer.league) = (number, Some((rest, at)))
            }
            () if is_numbered && !has_comma && rest.trim_ascii().is_empty() => {
                trailer.is_closed = true;
            }
            () if has_comma && text.is_done() => return Err(Cause::CutShort.at(from.at)),
            () if has_comma || trailer.is_closed || trailer.names.len() == 2 => {
                return Err(from.unexpected());
            }
            () => trailer.names.push(written),
        }
    }
    Ok(trailer)
}

fn after_moves(mut text: Cursor) -> Cursor {
    text.skip_space();
    text.line();
    text.skip_space();
    while numbers(&mut text).is_some() {
        text.skip_space();
    }
    text
}

/// The players are programs, named by their files.
pub fn heading(text: Cursor) -> Heading {
    let mut heading = Heading::default();
    let names = trailer(after_moves(text)).unwrap_or_default().names;
    for (name, file) in heading.names.iter_mut().zip(names) {
        let program = [".zip", ".exe"].iter().find_map(|end| file.trim_ascii().strip_suffix(end));
        *name = one_line(program.unwrap_or(file));
    }
    heading
}

pub fn read(mut text: Cursor, guess: &Guess) -> Result<Study, Fault> {
    text.skip_space();
    if guess.kind != BoardGame::Gomoku {
        return Err(Cause::OtherGame(Some(BoardGame::Gomoku)).at(text.at));
    }
    let (mut guess, whole, after) = (guess.clone(), text, after_moves(text));
    text.take(|c| c.is_ascii_lowercase());
    text.take(|c| c == ' ');
    let from = text;
    let size = text.number().zip(text.eat("x").then(|| text.number()).flatten());
    let (width, height) = size.ok_or_else(|| from.unexpected())?;
    guess.settings.push_number("size", width);
    let trailer = trailer(after)?;
    if let Some((league, at)) = trailer.league {
        rule_name::apply(league, &mut guess).map_err(|cause| cause.at(at))?;
    }
    let start = guess.start().filter(|_| width == height);
    let mut builder =
        StudyBuilder::new(start.ok_or(Cause::unsupported(text.since(from.at)).at(from.at))?);
    builder.taken_cell_loses = true;
    text.line();
    let mut times = Vec::new();
    loop {
        text.skip_space();
        let at = text.at;
        let Some((x, y, time)) = numbers(&mut text) else { break };
        times.push(time);
        let place = |from_one: u32| (1..=width).contains(&from_one).then(|| from_one as u8 - 1);
        let played = match place(x).zip(place(y)) {
            Some((column, line)) => {
                builder.play(None, Cell::new(column, guess.kind.rows().flip(line, width as u8)))
            }
            None => Err(builder.no_cell(Illegal::OffBoard, &plain_text(text.since(at)))),
        };
        played.map_err(|cause| cause.at(at))?;
    }
    // Piskvork times the moves and closes the file. Programs that do neither save unfinished games too.
    let has_closed = trailer.is_closed && (trailer.names.len() == 2 || after.peek() == Some('-'));
    let is_untimed = times
        .first()
        .is_some_and(|&first| first.unwrap_or(0) == 0 && times.iter().all(|&time| time == first));
    if !is_untimed && !has_closed && builder.board().turn().is_some() {
        return Err(Cause::CutShort.at(after.at));
    }
    let end = builder.tip.id;
    let mut study = builder.finish(end, &[])?;
    study.names = heading(whole).names;
    if let (None, Some(winner @ 1..=2)) = (study.ending(), trailer.winner) {
        let result = ["B+", "W+"][winner as usize - 1];
        study.state_result(property::SGF_RESULT, result).map_err(|cause| cause.at(after.at))?;
    }
    Ok(study)
}
