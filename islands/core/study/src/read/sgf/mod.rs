//! SGF with its variations, and GGF, which is SGF with every move in one node.

mod head;
mod points;
mod tokens;

use super::builder::{Guess, StudyBuilder};
use super::{Heading, rule_name};
use crate::cursor::{Cursor, Fault, plain_text};
use crate::ending::resignation;
use crate::{Board, Cause, Sign, Study, limits, property};
use head::Head;
use points::Points;
use rules::{Event, Side};
use tokens::{Property, Token, Tokens};

/// Only a game's first node has these.
const OF_ROOT: [[u8; 2]; 3] = [*b"GM", *b"FF", *b"SZ"];

/// These are of the whole game, even in a node that has its first move.
const OF_GAME: &str = "EV GN DT PC RO BR WR BT WT GC KM HA TM OT AN CP SO US ON TI TB TW RB RW";
/// A property of this site's own, `XP[name:value]`, for one whose name SGF does not allow.
pub const FOREIGN: &str = "XP";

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
    let start = head.start(guess)?;
    let (builder, points) = (StudyBuilder::new(start), Points::of(&start));
    let mut tree = Tree { builder, points, held: Vec::new(), resigned: None };
    let (mut tokens, mut end) = (Tokens::new(text), None);
    loop {
        let (token, from) = tokens.next().map_err(Cursor::unexpected)?;
        if !matches!(token, Token::Property(_)) {
            tree.end_node(head.end)?;
        }
        let depth = tree.builder.depth();
        match token {
            Token::Node => {}
            Token::Open => tree.builder.open(depth > 0).map_err(|cause| cause.at(from.at))?,
            Token::Close => {
                end = end.or(Some((tree.builder.tip.id, tree.resigned)));
                tree.builder.close().map_err(|cause| cause.at(from.at))?;
            }
            Token::Property(property) => match &property.name {
                b"AB" | b"AW" | b"AE" | b"BO" | b"GM" | b"SZ" if from.at >= head.end => {
                    return Err(property.unsupported());
                }
                b"AB" | b"AW" | b"AE" | b"RU" | b"RE" => {}
                _ => tree.take(property).map_err(|cause| cause.at(property.at))?,
            },
        }
        if tree.builder.depth() == 0 {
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
    let (end, resigned) = end.unwrap_or((Study::ROOT, None));
    let mut study = tree.builder.finish(end, head.claim().as_slice())?;
    study.names = head.heading().names;
    add_terms(&mut study, &head, resigned).map_err(|cause| cause.at(head.end))?;
    Ok(study)
}

/// Keeps the rule's name and the result as the file has them, where those are not what would be written anyway.
fn add_terms(study: &mut Study, head: &Head, resigned: Option<Side>) -> Result<(), Cause> {
    let (rule, result) = (head.rule(), head.result());
    if rule_name::names_rule(&rule, study.start())
        && study.start().rule_name().as_ref() != Some(&rule)
    {
        study.set_fact(property::RULE, &rule)?;
    }
    let resigned = resigned.filter(|_| result.is_empty() && study.board().turn().is_some());
    study.state_result(property::SGF_RESULT, resigned.map_or(&result, |side| resignation(side)))
}

/// The nodes of a game, as they are read.
struct Tree<'a> {
    builder: StudyBuilder,
    points: Points,
    /// What the node says besides its move, which may come later.
    held: Vec<Property<'a>>,
    resigned: Option<Side>,
}

impl<'a> Tree<'a> {
    fn take(&mut self, property: Property<'a>) -> Result<(), Cause> {
        match property.mover() {
            Some(side) => return self.play(side, property.raw),
            None if self.held.len() > limits::PROPERTIES => return Err(Cause::TooElaborate),
            None => self.held.push(property),
        }
        Ok(())
    }

    fn play(&mut self, side: Side, value: &str) -> Result<(), Cause> {
        // GGF has a value and a time after the move.
        let (builder, written) = (&mut self.builder, value.split('/').next().unwrap_or(""));
        let (value, size) = (plain_text(written), builder.board().size());
        let is_othello = matches!(builder.board(), Board::Othello(_));
        match value.as_str() {
            "resign" => self.resigned = Some(side),
            "" | "pass" | "--" => builder.pass(Some(side))?,
            // Two of the ways to write a pass are points of the larger boards.
            "pa" if size < 16 || written == "PA" && is_othello => builder.pass(Some(side))?,
            "tt" if size < 20 => builder.pass(Some(side))?,
            _ => {
                let cell = self.points.one(&value).map_err(|why| builder.no_cell(why, &value))?;
                builder.play(Some(side), cell)?;
            }
        }
        Ok(())
    }

    fn end_node(&mut self, head_end: usize) -> Result<(), Fault> {
        for property in core::mem::take(&mut self.held) {
            self.annotate(&property, property.at < head_end)
                .map_err(|cause| cause.at(property.at))?;
        }
        Ok(())
    }

    fn annotate(&mut self, property: &Property, is_in_head: bool) -> Result<(), Cause> {
        let (name, value) = (property.full_name(), property.value());
        let (first, second) = value.split_once(':').unwrap_or((&value, ""));
        let (area, text) = match Sign::of_property(&name) {
            Some(Sign::Label) => (first, [":", second].concat()),
            Some(_) => (&*value, String::new()),
            None if name == FOREIGN => return self.builder.annotate(first, second),
            None if is_in_head && OF_GAME.split(' ').any(|it| it == name) => {
                return self.builder.add_fact(&name, &value);
            }
            None => return self.builder.annotate(&name, &value),
        };
        let cells = self.points.many(area).unwrap_or_default();
        cells.into_iter().try_for_each(|cell| self.builder.annotate(&name, &(cell.text() + &text)))
    }
}
