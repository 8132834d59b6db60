//! SGF with its variations, and GGF, which is SGF with every move in one node.

mod head;
mod tokens;

use super::builder::{Guess, StudyBuilder};
use super::cursor::{Cursor, Fault, plain_text};
use super::{Heading, transcript};
use crate::{Board, Cause, Study};
use head::Head;
use rules::{Cell, Illegal, Side};
use tokens::{Property, Token, Tokens};

/// Only a game's first node has these.
const OF_ROOT: [[u8; 2]; 3] = [*b"GM", *b"FF", *b"SZ"];

/// Where the first game begins. The format allows any text before it, such as a mail's.
pub fn first(mut text: Cursor) -> Option<usize> {
    loop {
        text.take(|c| c != '(');
        let at = text.at;
        text.bump()?;
        text.skip_space();
        if text.eat(";") {
            return Some(at);
        }
    }
}

/// Where each game begins. That goes by root properties, so a game whose brackets are wrong spoils no other.
pub fn split(file: &str, first: usize) -> Vec<usize> {
    let mut tokens = Tokens::new(Cursor::within(file, first, file.len()));
    // The latest bracket, and the nodes since.
    let (mut starts, mut opened, mut nodes) = (vec![first], first, 0);
    loop {
        match tokens.next() {
            Ok((Token::Open, from)) => (opened, nodes) = (from.at, 0),
            Ok((Token::Node | Token::Close, _)) => nodes += 1,
            Ok((Token::Property(Property { name, .. }), _)) => {
                if nodes == 1 && OF_ROOT.contains(&name) && starts.last() != Some(&opened) {
                    starts.push(opened);
                }
            }
            Err(_) => {
                tokens.text.take(|c| c != '(');
                if tokens.text.peek().is_none() {
                    return starts;
                }
            }
        }
    }
}

pub fn heading(text: Cursor) -> Heading {
    Head::read(text).heading()
}

pub fn read(text: Cursor, guess: &Guess) -> Result<Study, Fault> {
    let head = Head::read(text);
    let mut builder = StudyBuilder::new(head.start(guess)?);
    let (mut tokens, mut end) = (Tokens::new(text), None);
    // A node's comment may come before its move.
    let mut comment: Option<Property> = None;
    loop {
        let (token, from) = tokens.next().map_err(Cursor::unexpected)?;
        if !matches!(token, Token::Property(_))
            && let Some(comment) = comment.take()
        {
            builder.comment(&comment.value()).map_err(|cause| cause.at(comment.at))?;
        }
        match token {
            Token::Node => {}
            Token::Open => builder.open().map_err(|cause| cause.at(from.at))?,
            Token::Close => {
                end = end.or(Some(builder.tip.id));
                builder.close();
            }
            Token::Property(property) => match &property.name {
                b"C " => comment = Some(property),
                b"AB" | b"AW" | b"AE" | b"BO" | b"GM" | b"SZ" if from.at >= head.end => {
                    return Err(property.unsupported());
                }
                _ => play(&mut builder, &property).map_err(|cause| cause.at(property.at))?,
            },
        }
        if builder.depth() == 0 {
            break;
        }
    }
    // The game servers' archives have a count before each game.
    let mut rest = tokens.text;
    rest.take(|c| c == '`' || c == ' ' || c == '\n');
    if !rest.ends_file {
        rest.number();
    }
    if !rest.is_done() {
        return Err(rest.unexpected());
    }
    builder.finish(end.unwrap_or(Study::ROOT), head.claim().as_slice())
}

fn colour(name: [u8; 2]) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| [*b"B ", *b"W "][side.index()] == name)
}

/// A plain `f5`, or `fe` as in Go.
fn point(value: &str) -> Option<Result<Cell, Illegal>> {
    if let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = *value.as_bytes() {
        return Some(Ok(Cell::new(column - b'a', row - b'a')));
    }
    let mut text = Cursor::new(value);
    transcript::cell(&mut text).filter(|_| text.is_done())
}

/// Plays a property, if it is a move.
fn play(builder: &mut StudyBuilder, property: &Property) -> Result<(), Cause> {
    let Some(side) = colour(property.name) else {
        return Ok(());
    };
    // GGF has a value and a time after the move.
    let written = property.raw.split('/').next().unwrap_or("");
    let (value, size) = (plain_text(written), builder.board().size());
    // Two of the ways to write a pass are points of the larger boards.
    let is_pass = match value.as_str() {
        "" | "pass" | "--" => true,
        "pa" => size < 16 || written == "PA" && matches!(builder.board(), Board::Othello(_)),
        "tt" => size < 20,
        _ => false,
    };
    if is_pass {
        return builder.pass(Some(side));
    }
    let cell = point(&value).unwrap_or(Err(Illegal::Unknown));
    builder.play(Some(side), cell.map_err(|why| builder.no_cell(why, &value))?)
}
