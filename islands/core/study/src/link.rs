//! A study as a link's fragment, which is also how it outlasts a reload.
//!
//! Moves are numbered from 1 in the order written, the game's first. Each variation in `lines` is the
//! number of the move that it follows, and then its own moves.

use crate::read::one_line;
use crate::{BoardGame, Cause, NodeId, Refusal, Start, Study, limits};
use play::{COMPUTER, LEVEL, SEATS};
use rules::gomoku::Contest;
use rules::othello::Othello;
use rules::{Cell, Event, Game, Pairs, ReadError, Record, Side, parse_digits};

const LINES: &str = "lines";
const CURRENT: &str = "at";
const GROWING: &str = "open";
const COMMENT: &str = "note.";

impl Study {
    /// Opens the fragment of any link to this game, as chat or mail has left it.
    pub fn from_link(kind: BoardGame, fragment: &str) -> Result<Self, Refusal> {
        let pairs = play::link::read_within(fragment, limits::LINK).map_err(Cause::from)?;
        Ok(Self::from_pairs(kind, &pairs)?)
    }

    pub(crate) fn from_pairs(kind: BoardGame, pairs: &Pairs) -> Result<Self, Cause> {
        let mut study = Self::new(Start::read(kind, pairs)?);
        // A link's names are those of seats, and after Swap2 the first may have White.
        let (cells, is_swapped) = match kind {
            BoardGame::Othello => (Record::<Othello>::read(pairs)?.events().to_vec(), false),
            BoardGame::Gomoku => {
                let record = Record::<Contest>::read(pairs)?;
                let first = record.game().colour(Side::One);
                (record.on_board().events().to_vec(), first == Some(Side::Two))
            }
        };
        for cell in cells {
            study.play(cell)?;
        }
        study.growing = study.end() == Self::ROOT || pairs.get(GROWING).is_some();
        study.names = SEATS.map(|key| one_line(pairs.get(key).unwrap_or("")));
        study.resigned = study.board().turn().and(pairs.get("resigned")).and_then(Side::from_digit);
        if is_swapped {
            study.names.swap(0, 1);
            study.resigned = study.resigned.map(Side::other);
        }
        for line in pairs.get(LINES).unwrap_or("").split('-').filter(|line| !line.is_empty()) {
            study.add_line(line).ok_or_else(|| ReadError::key(LINES))?;
        }
        let mut comment_bytes = 0;
        for (key, text) in pairs.iter() {
            if let Some(number) = key.strip_prefix(COMMENT) {
                let id = parse_digits(number).filter(|&id| id <= study.move_count());
                study.add_comment(id.ok_or(ReadError::key(key))?, text, &mut comment_bytes)?;
            }
        }
        let current = pairs.number(CURRENT, study.end() as u32)? as NodeId;
        if current > study.move_count() {
            return Err(ReadError::key(CURRENT).into());
        }
        study.go(current);
        Ok(study)
    }

    /// Each of its moves must be new, or the numbers of those after it would be wrong.
    fn add_line(&mut self, line: &str) -> Option<()> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let (number, mut rest) = line.split_at(digits(line));
        let mut id =
            parse_digits(number).filter(|&id| id <= self.move_count() && !rest.is_empty())?;
        let mut board = self.board_at(id);
        while !rest.is_empty() {
            let (cell, after) = rest.split_at(1 + digits(rest.get(1..)?));
            let new = self.move_count() + 1;
            id = self.add(id, &mut board, Cell::parse(cell)?).ok().filter(|&id| id == new)?;
            rest = after;
        }
        Some(())
    }

    /// The fragment for `analysis.html` that holds all of it, the current node too.
    pub fn link(&self) -> String {
        let mut pairs = self.position_link(self.end());
        for (key, name) in SEATS.iter().zip(&self.names).filter(|seat| !seat.1.is_empty()) {
            pairs.push(key, name);
        }
        self.resigned.inspect(|side| pairs.push("resigned", side.digit()));
        let (order, lines) = self.lines();
        if !lines.is_empty() {
            pairs.push(LINES, &lines);
        }
        let mut current = 0;
        for (number, &id) in (0_u32..).zip(&order) {
            let comment = &self.node(id).comment;
            if !comment.is_empty() {
                pairs.push(&[COMMENT, &number.to_string()].concat(), comment);
            }
            if id == self.current() {
                current = number;
            }
        }
        if self.growing && self.end() != Self::ROOT {
            pairs.push(GROWING, "1");
        }
        // Punctuation at a link's end is taken for the sentence's, so a comment must not come last.
        let ends_in_comment = pairs.iter().last().is_some_and(|pair| pair.0.starts_with(COMMENT));
        if ends_in_comment || self.current() != self.end() {
            pairs.push_number(CURRENT, current);
        }
        play::link::sealed(&pairs)
    }

    /// The nodes in the order written, and the text of the variations.
    fn lines(&self) -> (Vec<NodeId>, String) {
        let mut order = [vec![Self::ROOT], self.path(self.end())].concat();
        let (mut lines, mut number) = (String::new(), 0);
        while let Some(&parent) = order.get(number) {
            let children = self.node(parent).children.iter().copied();
            for first in children.filter(|&child| Some(child) != self.sequel(parent)) {
                lines += if lines.is_empty() { "" } else { "-" };
                lines += &number.to_string();
                for id in core::iter::successors(Some(first), |&id| self.sequel(id)) {
                    order.push(id);
                    lines.extend(self.node(id).cell().map(Cell::text));
                }
            }
            number += 1;
        }
        (order, lines)
    }

    /// The settings and the moves that lead to a node: what the engine is asked about.
    pub fn position_link(&self, id: NodeId) -> Pairs {
        let mut pairs = self.start().pairs();
        if self.node(id).parent.is_some() {
            pairs.push("moves", &self.moves_to(id));
        }
        pairs
    }

    /// The fragment for `play.html` that plays on from the current node, as a guest game. The player has
    /// the side to move, and the computer the other. A game that is over has none.
    pub fn play_on_link(&self, level: u8) -> Option<String> {
        let mut pairs = self.position_link(self.current());
        pairs.push(COMPUTER, self.board().turn()?.other().digit());
        pairs.push_number(LEVEL, level.into());
        pairs.push("guest", "1");
        Some(play::link::sealed(&pairs))
    }
}
