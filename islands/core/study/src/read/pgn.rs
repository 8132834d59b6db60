//! PGN: tags such as `[Black "Ann"]`, and then a transcript.

use super::builder::Guess;
use super::transcript::Moves;
use super::{Heading, board_string, rule_name};
use crate::claim::Claim;
use crate::cursor::{Cursor, Fault, one_line, plain_text};
use crate::{BoardGame, Cause, Study, property};
use rules::gomoku::Rule;

/// The tags that SGF has a property for. PGN requires the first four.
pub const TAGS: [(&str, &str); 5] = [
    ("Event", property::EVENT),
    ("Site", property::PLACE),
    ("Date", property::DATE),
    ("Round", property::ROUND),
    ("Title", property::TITLE),
];
/// PlayOK's `GameType` for Gomoku, which the board's size follows.
const PLAYOK: &str = "61,";

struct Tag<'a> {
    /// In lower case.
    name: String,
    written: &'a str,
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
fn tag<'a>(text: &mut Cursor<'a>) -> Option<Result<Tag<'a>, Fault>> {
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
                return Some(Ok(Tag { name: plain_text(name), written: name, value, at }));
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

/// What the tags say.
struct Head<'a> {
    guess: Guess,
    fen: Option<Tag<'a>>,
    result: Option<Tag<'a>>,
    /// PlayOK names the seats, and says among the moves which took which colour.
    names_seats: bool,
    facts: Vec<(&'a str, String)>,
}

impl<'a> Head<'a> {
    fn take_up(&mut self, tag: Tag<'a>) -> Result<(), Cause> {
        let (guess, value) = (&mut self.guess, tag.value.trim_ascii());
        let mut named = None;
        match tag.name.as_str() {
            "result" => self.result = Some(tag),
            "fen" => self.fen = Some(tag),
            "variant" | "rule" => rule_name::apply(value, guess)?,
            "game" => named = BoardGame::from_slug(value),
            "size" => guess.settings.set("size", value),
            name => {
                if let Some(size) = value.strip_prefix(PLAYOK).filter(|_| name == "gametype") {
                    (named, self.names_seats) = (Some(BoardGame::Gomoku), true);
                    guess.settings.set("size", size.split(',').next().unwrap_or(size));
                    guess.settings.set(Rule::KEY, Rule::Standard.name());
                }
                let known = TAGS.iter().find(|known| known.0.eq_ignore_ascii_case(name));
                let name = known.map_or(tag.written, |known| known.1);
                let is_repeated = known.is_some() && self.facts.iter().any(|fact| fact.0 == name);
                if value.contains(|c| c != '?' && c != '.') && !is_repeated {
                    self.facts.push((name, value.to_owned()));
                }
            }
        }
        if named.is_none_or(|kind| kind == self.guess.kind) {
            Ok(())
        } else {
            Err(Cause::OtherGame(named))
        }
    }
}

pub fn read(mut text: Cursor, guess: &Guess) -> Result<Study, Fault> {
    let mut names = heading(text).names;
    let mut head = Head {
        guess: guess.clone(),
        fen: None,
        result: None,
        names_seats: false,
        facts: Vec::new(),
    };
    while let Some(tag) = tag(&mut text) {
        let tag = tag?;
        let at = tag.at;
        head.take_up(tag).map_err(|cause| cause.at(at))?;
    }
    let Head { guess, fen, result, names_seats, facts } = head;
    let start = match fen {
        Some(Tag { value, at, .. }) => board_string::fen(&value)
            .and_then(|position| guess.set_up(&position, &value))
            .map_err(|cause| cause.at(at))?,
        None => {
            guess.start().ok_or_else(|| Cause::unsupported(&guess.settings.text()).at(text.at))?
        }
    };
    let mut moves = Moves::read(text, start, true)?;
    let mut result = result.map(|tag| (tag.value, tag.at));
    if names_seats && moves.has_swapped {
        names.swap(0, 1);
        for (points, _) in result.iter_mut().chain(&mut moves.result) {
            *points = points.rsplit('-').collect::<Vec<_>>().join("-");
        }
    }
    let claim = result.as_ref().and_then(|(text, at)| Claim::parse(text, *at));
    // Some programs write no result after the moves. Then only the one in the tag shows that more was to come.
    let is_whole = moves.result.is_some() || moves.is_over() || !text.ends_file;
    let expects_more = claim.is_some() || text.is_done() && start.position().is_none();
    if !is_whole && expects_more {
        return Err(Cause::CutShort.at(text.at + text.rest().trim_ascii_end().len()));
    }
    let result =
        result.or(moves.result.clone().filter(|result| result.0 != "*")).unwrap_or_default().0;
    let mut study = moves.finish(claim)?;
    study.names = names;
    let added =
        facts.iter().try_for_each(|(name, value)| study.add_property(Study::ROOT, name, value));
    added
        .and_then(|()| study.state_result(property::PGN_RESULT, &result))
        .map_err(|cause| cause.at(text.at))?;
    Ok(study)
}
