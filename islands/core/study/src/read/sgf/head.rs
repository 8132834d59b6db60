//! What SGF and GGF say before the moves: the game, its rules, its players and its set-up.

use super::points::Points;
use super::tokens::{Property, Token, Tokens};
use crate::claim::{Claim, is_above_zero};
use crate::cursor::{Cursor, Fault, one_line, plain_text};
use crate::read::builder::Guess;
use crate::read::{Heading, board_string, rule_name};
use crate::{BoardGame, Cause, Start};
use rules::{Cell, Position, Side};

/// The properties up to the first branch, or to the end of the first node that has a move.
pub struct Head<'a> {
    properties: Vec<Property<'a>>,
    pub end: usize,
}

impl<'a> Head<'a> {
    /// It stops at whatever it cannot read, and leaves that to the reading of the moves.
    pub fn read(text: Cursor<'a>) -> Self {
        let (mut tokens, mut properties) = (Tokens::new(text), Vec::new());
        let mut has_move = false;
        tokens.text.bump();
        while let Ok((token, _)) = tokens.next() {
            match token {
                Token::Node if !has_move => {}
                Token::Property(property) if property.mover().is_none() || !has_move => {
                    has_move |= property.mover().is_some();
                    properties.push(property);
                }
                Token::Property(_) => {}
                _ => break,
            }
        }
        Self { properties, end: tokens.text.at }
    }

    fn get(&self, name: &[u8; 2]) -> Option<&Property<'a>> {
        self.properties.iter().find(|property| property.name == *name)
    }

    pub fn heading(&self) -> Heading {
        let text = |name| self.get(name).map(|found| one_line(&found.value())).unwrap_or_default();
        let names = [text(b"PB"), text(b"PW")];
        Heading { names, event: text(b"EV"), date: text(b"DT"), result: text(b"RE") }
    }

    /// It has that property, with a number above 0.
    fn counts(&self, name: &[u8; 2]) -> bool {
        self.get(name).is_some_and(|found| is_above_zero(found.raw))
    }

    /// It has a komi, a handicap or one of Go's sizes, and names no rule of Gomoku's.
    fn is_go(&self) -> bool {
        let size = self.get(b"SZ").map_or("19", |size| size.raw.trim_ascii());
        let is_like_go =
            self.counts(b"KM") || self.counts(b"HA") || ["9", "13", "19"].contains(&size);
        is_like_go && self.get(b"RU").is_none_or(|name| rule_name::of_gomoku(name.raw).is_none())
    }

    /// With a komi, the result is not the board's.
    pub fn claim(&self) -> Option<Claim> {
        let result = self.get(b"RE").filter(|_| !self.counts(b"KM"))?;
        Claim::parse(result.raw, result.at)
    }

    /// The result in SGF's words, which GGF's are not.
    pub fn result(&self) -> String {
        let text = self.get(b"RE").map(Property::value).unwrap_or_default();
        let is_signed = text.starts_with(['+', '-']) || self.get(b"BO").is_some();
        self.claim().filter(|_| is_signed).map_or(text, |claim| claim.sgf())
    }

    /// What the file calls its rule.
    pub fn rule(&self) -> String {
        self.get(b"RU").map(Property::value).unwrap_or_default()
    }

    pub fn start(&self, guess: &Guess) -> Result<Start, Fault> {
        let mut guess = guess.clone();
        self.check_game(guess.kind)?;
        // GGF's type is a size and letters, of which `a` makes the fewer discs win.
        let sized =
            self.get(b"SZ").or(self.get(b"TY").filter(|_| guess.kind == BoardGame::Othello));
        if let Some(property) = sized {
            let mut value = Cursor::new(property.raw);
            let letters = value.take(|c| !c.is_ascii_digit());
            let size = value.number().ok_or_else(|| property.unsupported())?;
            let is_oblong = value.eat(":") && value.number() != Some(size);
            guess.settings.push_number("size", size);
            if is_oblong || [letters, value.rest()].concat().contains(['a', 'A']) {
                return Err(property.unsupported());
            }
        }
        let rule = self.get(b"RU");
        if let Some(rule) = rule {
            rule_name::apply(&rule.value(), &mut guess).map_err(|_| rule.unsupported())?;
        }
        let blamed = || sized.or(rule).map_or(Cause::Empty.at(self.end), Property::unsupported);
        let start = guess.start().ok_or_else(blamed)?;
        if let Some(board) = self.get(b"BO") {
            let mut value = Cursor::new(board.raw);
            value.skip_space();
            value.number();
            let position = board_string::parse(value.rest());
            let start = position.and_then(|position| guess.set_up(&position, board.raw));
            return start.map_err(|cause| cause.at(board.at));
        }
        self.set_up(start)
    }

    fn check_game(&self, kind: BoardGame) -> Result<(), Fault> {
        let Some(game) = self.get(b"GM") else {
            return Ok(());
        };
        let named = match plain_text(game.raw).as_str() {
            "2" | "reversi" => Some(BoardGame::Othello),
            "4" | "5" | "renju" => Some(BoardGame::Gomoku),
            // Renju's programs write 5, or even Go's number.
            "1" if !self.is_go() => Some(BoardGame::Gomoku),
            name => BoardGame::from_slug(name),
        };
        if named == Some(kind) { Ok(()) } else { Err(Cause::OtherGame(named).at(game.at)) }
    }

    /// Pieces are added to the usual start, so that Othello's first four may be listed or left out.
    fn set_up(&self, usual: Start) -> Result<Start, Fault> {
        let (mut position, mut blamed) = (usual.board().position(), None);
        for property in &self.properties {
            let piece = match &property.name {
                b"AB" => Some(Side::One),
                b"AW" => Some(Side::Two),
                b"AE" => None,
                _ => continue,
            };
            blamed = blamed.or(Some(property));
            let cells =
                Points::of(&usual).many(property.raw).ok_or_else(|| property.unsupported())?;
            cells.into_iter().for_each(|cell| position.set(cell, piece));
        }
        let first = self.properties.iter().find_map(|property| property.mover());
        position.turn = match self.get(b"PL").map(|player| (plain_text(player.raw), player)) {
            Some((side, _)) if side == "b" || side == "1" => Side::One,
            Some((side, _)) if side == "w" || side == "2" => Side::Two,
            Some((_, player)) => return Err(player.unsupported()),
            None if blamed.is_none() => return Ok(usual),
            None => first.unwrap_or_else(|| turn_by_count(&position, usual.kind())),
        };
        let blamed = || blamed.map_or(Cause::Empty.at(self.end), Property::unsupported);
        usual.set_up(&position).map_err(|_| blamed())
    }
}

/// Whose turn it would be if the pieces had been played in turn.
fn turn_by_count(position: &Position, kind: BoardGame) -> Side {
    let [black, white] = Side::BOTH.map(|side| {
        Cell::all(position.size()).filter(|&cell| position.piece(cell) == Some(side)).count()
    });
    let is_whites = match kind {
        BoardGame::Othello => (black + white) % 2 == 1,
        BoardGame::Gomoku => black > white,
    };
    Side::BOTH[usize::from(is_whites)]
}
