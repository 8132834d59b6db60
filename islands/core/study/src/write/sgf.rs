//! SGF, which holds all of a study.

use super::WIDTH;
use crate::annotation::property::{FOUL, NOTE, RULE, SGF_RESULT};
use crate::annotation::{Mark, Sign};
use crate::read::{FOREIGN, names_rule};
use crate::{Board, BoardGame, NodeId, Study};
use rules::{Cell, Event, Position, Side};

const COLOURS: [&str; 2] = ["B", "W"];

impl Study {
    pub fn sgf(&self) -> String {
        let mut text = self.sgf_root();
        // What is still to be written, the next last: a bracket, or else a node with all that follows it.
        let mut pending = vec![Ok(Self::ROOT)];
        let mut line = text.len();
        while let Some(next) = pending.pop() {
            if next == Err("(") || next.is_ok() && text.len() - line > WIDTH && !text.ends_with('(')
            {
                text.push('\n');
                line = text.len();
            }
            let id = match next {
                Ok(id) => id,
                Err(bracket) => {
                    text += bracket;
                    continue;
                }
            };
            self.sgf_node(id, &mut text);
            let foul = self.sgf_foul(id).map(|cell| [";B[", &self.sgf_point(cell), "]"].concat());
            match (&*self.node(id).children, self.sequel(id)) {
                ([], _) => text.extend(foul),
                ([_], Some(only)) => pending.push(Ok(only)),
                (children, sequel) => {
                    for &child in children.iter().rev() {
                        pending.extend([Err(")"), Ok(child), Err("(")]);
                    }
                    // The main line of SGF is its first branch, so one with no move ends the game here.
                    if sequel.is_none() && !children.is_empty() {
                        pending.extend([Err(";)"), Err("(")]);
                    }
                }
            }
        }
        text + ")\n"
    }

    fn sgf_root(&self) -> String {
        let (start, board) = (self.start(), self.start().board());
        let mut text = "(;FF[4]".to_owned();
        property(&mut text, "GM", ["2", "4"][start.kind() as usize]);
        text += concat!("CA[UTF-8]AP[Parlour:", env!("CARGO_PKG_VERSION"), "]");
        property(&mut text, "SZ", &board.size().to_string());
        let own_name = self.facts().get(RULE).filter(|name| names_rule(name, start));
        property(&mut text, RULE, own_name.unwrap_or(&start.rule_name().unwrap_or_default()));
        property(&mut text, "PB", &self.names[0]);
        property(&mut text, "PW", &self.names[1]);
        property(&mut text, SGF_RESULT, &self.sgf_result());
        // Programs differ on whether Othello's first four discs go without saying.
        if start.kind() == BoardGame::Othello || start.position().is_some() {
            self.sgf_set_up(&start.position().copied().unwrap_or(board.position()), &mut text);
        }
        text
    }

    fn sgf_set_up(&self, position: &Position, text: &mut String) {
        let size = position.size();
        let is_central = |place| place == size / 2 || place + 1 == size / 2;
        let is_emptied = |cell: Cell| {
            self.start().kind() == BoardGame::Othello
                && is_central(cell.column)
                && is_central(cell.row)
        };
        for (mut name, piece) in [("AB", Some(Side::One)), ("AW", Some(Side::Two)), ("AE", None)] {
            for cell in Cell::all(size).filter(|&cell| position.piece(cell) == piece) {
                if piece.is_some() || is_emptied(cell) {
                    property(text, core::mem::take(&mut name), &self.sgf_point(cell));
                }
            }
        }
        property(text, "PL", COLOURS[position.turn.index()]);
    }

    fn sgf_node(&self, id: NodeId, text: &mut String) {
        let node = self.node(id);
        // Othello's passes are left out, as Edax cannot read one back.
        if let Some((side, cell)) = node.played {
            if node.follows_pass {
                text.extend([";", COLOURS[side.other().index()], "[]"]);
            }
            text.push(';');
            property(text, COLOURS[side.index()], &self.sgf_point(cell));
        }
        let mut last = "";
        for (name, value) in node.annotation.properties() {
            let (name, value) = match Mark::read(name, value) {
                _ if id == Self::ROOT && [RULE, SGF_RESULT].contains(&name) => continue,
                _ if name == FOUL && self.sgf_foul(id).is_some_and(|cell| cell.text() == value) => {
                    continue;
                }
                Some(Mark { cell, sign: Sign::Label, text }) => {
                    (name, self.sgf_point(cell) + ":" + &text)
                }
                Some(mark) => (name, self.sgf_point(mark.cell)),
                None if name.bytes().all(|byte| byte.is_ascii_uppercase()) => {
                    (name, value.to_owned())
                }
                None => (FOREIGN, [name, ":", value].concat()),
            };
            bracketed(text, if name == last { "" } else { name }, &value);
            last = name;
        }
        property(text, NOTE, node.annotation.note());
    }

    /// The forbidden move that ends a line of Renju, which is written as the move that it was.
    fn sgf_foul(&self, id: NodeId) -> Option<Cell> {
        let cell = self.node(id).annotation.foul().filter(|_| self.node(id).children.is_empty())?;
        let Board::Gomoku(game) = self.board_at(id) else { return None };
        (cell.is_within(game.size()) && game.forbidden(cell).is_some()).then_some(cell)
    }

    /// Othello's programs write a cell as players do, and Gomoku's as two letters that count from the top left.
    fn sgf_point(&self, cell: Cell) -> String {
        match self.start().kind() {
            BoardGame::Othello => cell.text(),
            kind @ BoardGame::Gomoku => {
                let line = kind.rows().flip(cell.row, self.board().size());
                [cell.letter(), char::from(b'a' + line)].iter().collect()
            }
        }
    }
}

/// Adds nothing for an empty value.
fn property(text: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        bracketed(text, name, value);
    }
}

fn bracketed(text: &mut String, name: &str, value: &str) {
    text.extend([name, "["]);
    for c in value.chars() {
        text.extend(matches!(c, ']' | '\\').then_some('\\'));
        text.push(c);
    }
    text.push(']');
}
