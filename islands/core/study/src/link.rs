//! A study as a link's fragment, which is also how it is stored.
//!
//! Moves are numbered from 1 in the order written, the game's first. Each variation in `lines` is the
//! number of the move that it follows, and then its own moves.

use crate::annotation::property;
use crate::cursor::one_line;
use crate::ending::resignation;
use crate::tree::PASS;
use crate::{BoardGame, Cause, NodeId, Refusal, Start, Study, limits};
use play::{COMPUTER, LEVEL, SEATS, Stop};
use rules::gomoku::Contest;
use rules::othello::Othello;
use rules::{Cell, Event, Game, Pairs, ReadError, Record, Settings, Side, parse_digits};

const LINES: &str = "lines";
const CURRENT: &str = "at";
const GROWING: &str = "open";
const RESIGNED: &str = "resigned";
/// These begin the keys of a note, `note.<move>`, and of any other property, `tag.<move>.<name>`.
pub(crate) const NOTE: &str = "note.";
const TAG: &str = "tag.";

impl Study {
    /// Opens the fragment of any link to this game, as chat or mail has left it.
    pub fn from_link(kind: BoardGame, fragment: &str) -> Result<Self, Refusal> {
        let pairs = play::link::read_within(fragment, limits::LINK).map_err(Cause::from)?;
        Ok(Self::from_pairs(kind, &pairs)?)
    }

    pub(crate) fn from_pairs(kind: BoardGame, pairs: &Pairs) -> Result<Self, Cause> {
        let mut study = Self::game_of(kind, pairs)?;
        for line in pairs.get(LINES).unwrap_or("").split('-').filter(|line| !line.is_empty()) {
            let (number, moves) = line.split_at(leading_digits(line));
            let from =
                parse_digits(number).filter(|&id| id <= study.move_count() && !moves.is_empty());
            from.and_then(|from| study.add_line(from, moves))
                .ok_or_else(|| ReadError::key(LINES))?;
        }
        for (key, number, name, value) in annotations(pairs).filter(|found| found.1 != "0") {
            let id = parse_digits(number).filter(|&id| id <= study.move_count());
            study.add_property(id.ok_or(ReadError::key(key))?, name, value)?;
        }
        let current = pairs.number(CURRENT, study.end() as u32)? as NodeId;
        if current > study.move_count() {
            return Err(ReadError::key(CURRENT).into());
        }
        study.go(current);
        Ok(study)
    }

    /// A link's game alone, at its last move: its main line, its players and its facts.
    pub(crate) fn game_of(kind: BoardGame, pairs: &Pairs) -> Result<Self, Cause> {
        let mut study = Self::new(Start::read(kind, pairs)?);
        let moves = pairs.get("moves").unwrap_or("");
        // The table knows no passes, so its rules read the moves before the first.
        let is_pass = |two: &[u8]| two[0] == PASS.as_bytes()[0] && two[1].is_ascii_lowercase();
        let pass =
            moves.as_bytes().windows(2).position(is_pass).filter(|_| kind == BoardGame::Gomoku);
        let (moves, rest) = moves.split_at(pass.unwrap_or(moves.len()));
        // A link's names are those of seats, and after Swap2 the first may have White.
        let (cells, is_swapped) = match *study.start() {
            Start::Othello(settings) => {
                (Record::<Othello>::replay(settings, moves)?.events().to_vec(), false)
            }
            Start::Gomoku(_) => {
                let record = Record::<Contest>::replay(Settings::read(pairs)?, moves)?;
                let first = record.game().colour(Side::One);
                (record.on_board().events().to_vec(), first == Some(Side::Two))
            }
        };
        let mut board = study.start().board();
        let end = cells
            .into_iter()
            .try_fold(Self::ROOT, |id, cell| study.add(id, &mut board, false, cell))?;
        let end = study.add_line(end, rest).ok_or_else(|| ReadError::key("moves"))?;
        study.end_game_at(end);
        study.go(end);
        study.growing = end == Self::ROOT || pairs.get(GROWING).is_some();
        study.names = SEATS.map(|key| one_line(pairs.get(key).unwrap_or("")));
        if is_swapped {
            study.names.swap(0, 1);
        }
        for (_, _, name, value) in annotations(pairs).filter(|found| found.1 == "0") {
            study.add_property(Self::ROOT, name, value)?;
        }
        if let Some(stop) = study.board().turn().and(Stop::read(pairs)) {
            let side = |seat: Side| if is_swapped { seat.other() } else { seat };
            let result = match stop {
                Stop::Resigned(seat) => resignation(side(seat)),
                Stop::Flagged(seat) => ["W+T", "B+T"][side(seat).index()],
                Stop::Agreed => "0",
            };
            study.set_fact(property::SGF_RESULT, result)?;
        }
        Ok(study)
    }

    /// Adds moves after a node, and gives the last. Each must be new, or the numbers of later ones would be wrong.
    fn add_line(&mut self, mut id: NodeId, mut rest: &str) -> Option<NodeId> {
        let mut board = (!rest.is_empty()).then(|| self.board_at(id));
        while let Some(board) = board.as_mut().filter(|_| !rest.is_empty()) {
            let after_pass = rest.strip_prefix(PASS).filter(|after| leading_digits(after) == 0);
            rest = after_pass.unwrap_or(rest);
            let (cell, after) = rest.split_at(1 + leading_digits(rest.get(1..)?));
            let new = self.move_count() + 1;
            id = self
                .add(id, board, after_pass.is_some(), Cell::parse(cell)?)
                .ok()
                .filter(|&id| id == new)?;
            rest = after;
        }
        Some(id)
    }

    /// The fragment for `analysis.html` that holds all of it, the current node too.
    pub fn link(&self) -> String {
        play::link::sealed(&self.pairs())
    }

    pub(crate) fn pairs(&self) -> Pairs {
        let mut pairs = self.start().pairs();
        if self.end() != Self::ROOT {
            pairs.push("moves", &self.moves_to(self.end()));
        }
        for (key, name) in SEATS.iter().zip(&self.names).filter(|seat| !seat.1.is_empty()) {
            pairs.push(key, name);
        }
        let result = self.facts().get(property::SGF_RESULT);
        let resigned = Side::BOTH.into_iter().find(|&side| result == Some(resignation(side)));
        let resigned = resigned.filter(|_| self.board_at(self.end()).turn().is_some());
        resigned.inspect(|side| pairs.push(RESIGNED, side.digit()));
        let (order, lines) = self.lines();
        if !lines.is_empty() {
            pairs.push(LINES, &lines);
        }
        for (number, &id) in order.iter().enumerate() {
            let annotation = &self.node(id).annotation;
            if !annotation.note().is_empty() {
                pairs.push(&format!("{NOTE}{number}"), annotation.note());
            }
            let is_said =
                |name| resigned.is_some() && (id, name) == (Self::ROOT, property::SGF_RESULT);
            for (name, value) in annotation.properties().filter(|found| !is_said(found.0)) {
                pairs.push(&format!("{TAG}{number}.{name}"), value);
            }
        }
        if self.growing && self.end() != Self::ROOT {
            pairs.push(GROWING, "1");
        }
        // Punctuation at a link's end is taken for the sentence's, so a person's text must not come last.
        let ends_in_text = pairs.iter().next_back().is_some_and(|pair| pair.0.contains('.'));
        if ends_in_text || self.current() != self.end() {
            let current = order.iter().position(|&id| id == self.current());
            pairs.push_number(CURRENT, current.unwrap_or(0) as u32);
        }
        pairs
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
                    lines += &self.node(id).text();
                }
            }
            number += 1;
        }
        (order, lines)
    }

    /// The settings and the moves that lead to a node: what the engine is asked about. It knows no passes, so
    /// the position after the latest is set up.
    pub fn position_link(&self, id: NodeId) -> Pairs {
        let (mut start, path) = (*self.start(), self.path(id));
        let pass = path.iter().rposition(|&id| self.node(id).follows_pass);
        if let Some(before) = pass.and_then(|place| self.node(path[place]).parent) {
            let mut board = self.board_at(before);
            board.pass();
            start = start.set_up(&board.position()).unwrap_or(start);
        }
        let (mut pairs, cells) = (start.pairs(), self.cells(id));
        if !cells.is_empty() {
            pairs.push(
                "moves",
                &cells[pass.unwrap_or(0)..].iter().map(|cell| cell.text()).collect::<String>(),
            );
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

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Each note and property of a link: its key, its move's number, its name and its value.
fn annotations(pairs: &Pairs) -> impl Iterator<Item = (&str, &str, &str, &str)> {
    pairs.iter().filter_map(|(key, value)| {
        let note = key.strip_prefix(NOTE).map(|number| (number, property::NOTE));
        let (number, name) = note.or_else(|| key.strip_prefix(TAG)?.split_once('.'))?;
        Some((key, number, name, value))
    })
}
