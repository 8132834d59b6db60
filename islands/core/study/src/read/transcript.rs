//! Moves as people write them, which is also how PGN has them.

use super::board_string;
use super::builder::{Guess, StudyBuilder, Tip};
use super::claim::Claim;
use super::cursor::{Cursor, Fault, plain, plain_text};
use crate::{Cause, Start, Study};
use rules::{Cell, Illegal};

/// A line that is a game by itself has at least this many bytes. Shorter ones are one game's moves.
const SHORTEST_LINE: usize = 16;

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
    claim: Option<Claim>,
    /// A result has come, so the text is whole and no more moves may follow.
    pub has_ended: bool,
}

impl Moves {
    pub fn read(mut text: Cursor, start: Start, is_pgn: bool) -> Result<Self, Fault> {
        let builder = StudyBuilder::new(start);
        let before = vec![builder.tip.clone()];
        let mut moves =
            Self { builder, is_pgn, before, is_opening: false, claim: None, has_ended: false };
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
        let claims: Vec<Claim> = stated.into_iter().chain(self.claim).collect();
        let end = self.builder.tip.id;
        self.builder.finish(end, &claims)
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
            self.builder.comment(comment)?;
            return if text.eat("}") { Ok(true) } else { Err(Cause::CutShort) };
        } else if text.eat("(") {
            self.builder.open()?;
            self.before.extend(self.before.last().cloned());
            self.is_opening = true;
        } else if text.eat(")") {
            self.before.pop();
            self.is_opening = false;
            return Ok(self.builder.close());
        } else if self.has_ended {
            return Ok(false);
        } else if let Some(cell) = cell(text) {
            self.play(cell, text.since(at))?;
        } else if ["pass", "pa", "ps", "パス"].iter().any(|word| text.eat(word)) {
            self.builder.pass(None)?;
        } else if text.eat("$") {
            return Ok(text.number().is_some());
        } else {
            return self.figures(text);
        }
        Ok(true)
    }

    fn play(&mut self, cell: Result<Cell, Illegal>, written: &str) -> Result<(), Cause> {
        if let Some(before) = self.before.last_mut() {
            if core::mem::take(&mut self.is_opening) {
                self.builder.tip.clone_from(before);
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
            (self.claim, self.has_ended) = (Claim::parse(text.since(at), at), true);
        }
        Ok(true)
    }
}
