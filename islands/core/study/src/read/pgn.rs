//! PGN: tags such as `[Black "Ann"]`, and then a transcript.

use super::builder::Guess;
use super::claim::Claim;
use super::cursor::{Cursor, Fault, plain_text};
use super::transcript::Moves;
use super::{Heading, board_string, one_line, rule_name};
use crate::{Cause, Study};

struct Tag {
    /// In lower case.
    name: String,
    value: String,
    at: usize,
}

/// Passes the beginning of a tag, up to its value, and gives its name.
fn tag_name<'a>(text: &mut Cursor<'a>) -> Option<&'a str> {
    text.eat("[").then(|| text.take(|c| c == ' '))?;
    let name = text.take(|c| c.is_ascii_alphanumeric() || c == '_');
    text.take(|c| c == ' ');
    (text.eat("\"") && !name.is_empty()).then_some(name)
}

fn skip_remarks(text: &mut Cursor) {
    text.skip_space();
    while matches!(text.peek(), Some('%' | ';')) {
        text.line();
        text.skip_space();
    }
}

pub fn begins(mut text: Cursor) -> bool {
    skip_remarks(&mut text);
    tag_name(&mut text).is_some()
}

/// A game begins at a tag that follows moves, or at a second `Event`.
pub fn split(file: &str) -> Vec<usize> {
    let (mut text, mut starts) = (Cursor::new(file), Vec::new());
    let (mut has_moves, mut has_event) = (true, false);
    loop {
        skip_remarks(&mut text);
        let at = text.at;
        match tag_name(&mut text).map(|name| name.eq_ignore_ascii_case("event")) {
            Some(is_event) if has_moves || is_event && has_event => {
                starts.push(at);
                (has_moves, has_event) = (false, is_event);
            }
            Some(is_event) => has_event |= is_event,
            None if text.peek().is_none() => return starts,
            None => has_moves = true,
        }
        has_moves |= !text.line().trim_ascii_end().ends_with([']', '］']);
    }
}

/// Passes the next tag. Its value may hold quotes that nobody escaped.
fn tag(text: &mut Cursor) -> Option<Result<Tag, Fault>> {
    skip_remarks(text);
    let from = *text;
    text.peek().filter(|&c| c == '[')?;
    let Some(name) = tag_name(text) else {
        return Some(Err(from.unexpected()));
    };
    let (at, mut value) = (text.at, String::new());
    while text.peek().is_some_and(|c| c != '\n') {
        let mut after = *text;
        if after.eat("\"") {
            after.take(|c| c == ' ');
            if after.eat("]") {
                *text = after;
                return Some(Ok(Tag { name: plain_text(name), value, at }));
            }
        }
        text.eat("\\");
        value.extend(text.bump());
    }
    Some(Err(if text.is_done() { text.unexpected() } else { from.unexpected() }))
}

pub fn heading(mut text: Cursor) -> Heading {
    let mut heading = Heading::default();
    while let Some(Ok(Tag { name, value, .. })) = tag(&mut text) {
        let field = match name.as_str() {
            "black" => &mut heading.names[0],
            "white" => &mut heading.names[1],
            "event" => &mut heading.event,
            "date" => &mut heading.date,
            "result" => &mut heading.result,
            _ => continue,
        };
        if field.is_empty() {
            *field = one_line(&value);
        }
    }
    heading
}

pub fn read(mut text: Cursor, guess: &Guess) -> Result<Study, Fault> {
    let (mut guess, mut fen, mut claim) = (guess.clone(), None, None);
    while let Some(tag) = tag(&mut text) {
        let tag = tag?;
        match tag.name.as_str() {
            "result" => claim = Claim::parse(&tag.value, tag.at),
            "fen" => fen = Some(tag),
            "variant" | "rule" => {
                rule_name::apply(&tag.value, &mut guess).map_err(|cause| cause.at(tag.at))?;
            }
            _ => {}
        }
    }
    let start = match fen {
        Some(Tag { value, at, .. }) => board_string::fen(&value)
            .and_then(|position| guess.set_up(&position, &value))
            .map_err(|cause| cause.at(at))?,
        None => guess.start().ok_or(Cause::Empty.at(text.at))?,
    };
    let moves = Moves::read(text, start, true)?;
    // Some programs write no result after the moves. Then only the one in the tag shows that more was to come.
    let is_whole = moves.has_ended || moves.is_over() || !text.ends_file;
    let expects_more = claim.is_some() || text.is_done() && start.position().is_none();
    if !is_whole && expects_more {
        return Err(Cause::CutShort.at(text.at + text.rest().trim_ascii_end().len()));
    }
    moves.finish(claim)
}
