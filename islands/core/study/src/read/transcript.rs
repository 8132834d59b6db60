//! Moves as people write them, which is also how PGN has them.

use super::board_string;
use super::builder::{Guess, StudyBuilder, Tip};
use crate::claim::Claim;
use crate::cursor::{Cursor, Fault, plain, plain_text};
use crate::ending::resignation;
use crate::{Cause, Start, Study, property};
use percent_encoding::percent_decode_str;
use rules::{Cell, Illegal, Side};

/// A line that is a game by itself has at least this many bytes. Shorter ones are one game's moves.
const SHORTEST_LINE: usize = 16;

/// The judgements that may follow a move, from PGN's glyph 1 on.
const GLYPHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// Moves, after a board string if they start from one.
pub fn read(mut text: Cursor, guess: &Guess) -> Result<Study, Fault> {
    text.skip_space();
    let at = text.at;
    let start = match board_string::read(&mut text).map_err(|cause| cause.at(at))? {
        Some(position) => guess.set_up(&position, text.since(at)),
        None => guess.start().ok_or(Cause::Empty),
    };
    let study = Moves::read(text, start.map_err(|cause| cause.at(at))?, false)?.finish(None)?;
    if study.move_count() == 0 && text.at == at { Err(Cause::Empty.at(at)) } else { Ok(study) }
}

/// Where each line begins, if the file looks like one that has a game on each.
pub fn split(file: &str) -> Option<Vec<usize>> {
    let (mut text, mut starts) = (Cursor::new(file), Vec::new());
    while !text.is_done() {
        text.skip_space();
        starts.push(text.at);
        if text.line().len() < SHORTEST_LINE && starts.len() <= 2 {
            return None;
        }
    }
    (starts.len() > 1).then_some(starts)
}

/// Passes a cell such as `f5`, if one comes next. A row that no board has is an error.
pub fn cell(text: &mut Cursor) -> Option<Result<Cell, Illegal>> {
    let mut after = *text;
    let letter = after.bump().map(plain).filter(char::is_ascii_lowercase)?;
    let row = after.number()?.checked_sub(1).and_then(|row| u8::try_from(row).ok());
    *text = after;
    Some(row.map(|row| Cell::new(letter as u8 - b'a', row)).ok_or(Illegal::OffBoard))
}

/// A semicolon there only parts two moves. Any other begins a remark, or the values after a board string.
fn is_before_move(mut text: Cursor) -> bool {
    text.skip_space();
    cell(&mut text).is_some() && !text.eat(":")
}

pub struct Moves {
    builder: StudyBuilder,
    is_pgn: bool,
    /// The tip before the latest move of each open line, the innermost last. A variation replaces that move.
    before: Vec<Tip>,
    /// A bracket has opened, and no move has come since.
    is_opening: bool,
    resigned: Option<Side>,
    /// The seats changed colours in Swap2. PlayOK gives each seat a word in turn: a stone, a pick or `--`.
    pub has_swapped: bool,
    /// The result after the moves, and where it stands. The text is then whole, and no more moves may follow.
    pub result: Option<(String, usize)>,
}

impl Moves {
    pub fn read(mut text: Cursor, start: Start, is_pgn: bool) -> Result<Self, Fault> {
        let builder = StudyBuilder::new(start);
        let before = vec![builder.tip.clone()];
        let mut moves = Self {
            builder,
            is_pgn,
            before,
            is_opening: false,
            resigned: None,
            has_swapped: false,
            result: None,
        };
        loop {
            text.take(|c| " \n,-+/|.…:!?\"'`>→".contains(c));
            if text.peek().is_none() {
                return if moves.builder.depth() > 0 { Err(text.unexpected()) } else { Ok(moves) };
            }
            let from = text;
            if !moves.step(&mut text).map_err(|cause| cause.at(from.at))? {
                return Err(from.unexpected());
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.builder.board().turn().is_none()
    }

    /// `stated` is a result that was given before the moves.
    pub fn finish(self, stated: Option<Claim>) -> Result<Study, Fault> {
        let closing = self.result.and_then(|(text, at)| Claim::parse(&text, at));
        let (claims, end): (Vec<Claim>, _) =
            (stated.into_iter().chain(closing).collect(), self.builder.tip.id);
        let mut study = self.builder.finish(end, &claims)?;
        if let Some(side) = self.resigned {
            study.set_fact(property::SGF_RESULT, resignation(side)).map_err(|cause| cause.at(0))?;
        }
        Ok(study)
    }

    /// Reads one thing, and says whether it is one that belongs here.
    fn step(&mut self, text: &mut Cursor) -> Result<bool, Cause> {
        let at = text.at;
        if text.eat(";") && !self.is_pgn && is_before_move(*text) {
            return Ok(true);
        } else if text.at > at || text.eat("%") {
            text.line();
        } else if text.eat("{") {
            let comment = text.take(|c| c != '}');
            self.comment(comment)?;
            return if text.eat("}") { Ok(true) } else { Err(Cause::CutShort) };
        } else if text.eat("(") {
            self.builder.open(true)?;
            self.before.extend(self.before.last().cloned());
            self.is_opening = true;
        } else if text.eat(")") {
            self.before.pop();
            self.is_opening = false;
            return self.builder.close();
        } else if self.result.is_some() {
            return Ok(false);
        } else if let Some(cell) = cell(text) {
            self.play(cell, text.since(at))?;
            let judgement = plain_text(text.take(|c| c == '!' || c == '?'));
            if let Some(place) = GLYPHS.iter().position(|&it| self.is_pgn && it == judgement) {
                self.builder.annotate(property::GLYPH, &(place + 1).to_string())?;
            }
        } else if ["resigns", "resign"].iter().any(|word| text.eat(word)) {
            self.resigned = self.builder.board().turn().filter(|_| self.builder.depth() == 0);
        } else if self.is_pgn && (text.eat("black") || text.eat("white")) {
            let is_answered =
                { *text }.take(|c| " \n.-".contains(c) || c.is_ascii_digit()).contains("--");
            self.has_swapped ^= !is_answered;
        } else if ["pass", "pa", "ps", "パス"].iter().any(|word| text.eat(word)) {
            self.builder.pass(None)?;
        } else if text.eat("$") {
            let Some(number) = text.number() else { return Ok(false) };
            self.builder.annotate(property::GLYPH, &number.to_string())?;
        } else {
            return self.figures(text);
        }
        Ok(true)
    }

    /// Takes each `[%name value]` out of a comment as a property. The rest is the note.
    fn comment(&mut self, mut rest: &str) -> Result<(), Cause> {
        let mut note = String::new();
        while let Some((before, after)) = rest.split_once("[%")
            && let Some((command, after)) = after.split_once(']')
        {
            let (name, value) = command.split_once(' ').unwrap_or((command, ""));
            let decoded = String::from_utf8(percent_decode_str(value).collect());
            self.builder.annotate(name, decoded.as_deref().unwrap_or(value))?;
            (note, rest) = (note + before, after);
        }
        self.builder.annotate(property::NOTE, &(note + rest))
    }

    fn play(&mut self, cell: Result<Cell, Illegal>, written: &str) -> Result<(), Cause> {
        let has_passed = self.builder.tip.has_passed;
        if let Some(before) = self.before.last_mut() {
            if core::mem::take(&mut self.is_opening) {
                self.builder.tip.clone_from(before);
                self.builder.tip.has_passed = has_passed;
            } else {
                before.clone_from(&self.builder.tip);
            }
        }
        let cell = cell.map_err(|why| self.builder.no_cell(why, &plain_text(written)))?;
        self.builder.play(None, cell)
    }

    /// A move's number, or a result.
    fn figures(&mut self, text: &mut Cursor) -> Result<bool, Cause> {
        let at = text.at;
        if !["*", "1/2-1/2", "½-½", "0.5-0.5"].iter().any(|word| text.eat(word)) {
            if text.number().is_none() {
                return Ok(false);
            }
            let mut score = *text;
            score.take(|c| matches!(c, '-' | ':' | ' '));
            if score.number().is_none() || score.eat(".") {
                let is_marked = text.eat(".") || self.builder.depth() == 0 && text.eat(")");
                return if is_marked && text.is_done() {
                    Err(Cause::CutShort)
                } else {
                    Ok(!text.is_done())
                };
            }
            *text = score;
        }
        // One in brackets is the game's if it has them to itself, and otherwise a variation's.
        if self.builder.depth() == usize::from(self.is_opening) {
            self.result = Some((text.since(at).to_owned(), at));
        }
        Ok(true)
    }
}
