//! A study as other programs and Markdown pages take it.

use crate::read::ends_line;
use crate::{Board, BoardGame, NodeId, Study};
use rules::{Cell, Event, Next, Outcome, Pairs, Position, Side};

/// A line of SGF ends at the first node after this many bytes.
const WIDTH: usize = 72;
const COLOURS: [&str; 2] = ["B", "W"];

impl Study {
    /// The game's moves. Where it starts from a set-up position, that comes first, as a board string.
    pub fn transcript(&self) -> String {
        let Some(position) = self.start().position() else {
            return self.moves();
        };
        let mark = |piece: Option<Side>| piece.map_or('-', |side| ['X', 'O'][side.index()]);
        let cells = Cell::all(position.size()).map(|cell| mark(position.piece(cell)));
        let mut text: String = cells.chain([' ', mark(Some(position.turn))]).collect();
        if self.end() != Self::ROOT {
            text.extend([" ", &self.moves()]);
        }
        text
    }

    /// The fenced block that draws the current position on a Markdown page. Where the line that it is on has
    /// comments, the block is that whole line, as a live game.
    pub fn markdown(&self) -> String {
        let ahead = core::iter::successors(Some(self.current()), |&id| self.sequel(id));
        let line = self.path(ahead.last().unwrap_or(Self::ROOT));
        let has_comment = |id: &NodeId| !self.node(*id).comment.is_empty();
        let pairs = match line.iter().any(|id| has_comment(id) || has_comment(&Self::ROOT)) {
            true => self.live_game(&line),
            false => self.position_link(self.current()),
        };
        let mut text = ["```", self.start().kind().slug(), "\n"].concat();
        for (key, value) in pairs.iter() {
            text.extend([key, ": ", value, "\n"]);
        }
        text + "```\n"
    }

    fn live_game(&self, line: &[NodeId]) -> Pairs {
        let (mut pairs, mut moves) = (self.start().pairs(), String::new());
        pairs.push("live", "game");
        if self.names.iter().all(|name| !name.is_empty()) {
            pairs.push("caption", &[&self.names[0], " – ", &self.names[1]].concat());
        }
        for id in [Self::ROOT].iter().chain(line) {
            let node = self.node(*id);
            if let Some(cell) = node.cell() {
                moves.extend([if moves.is_empty() { "" } else { " " }, &cell.text()]);
            }
            if !moves.is_empty() && (!node.comment.is_empty() || line.last() == Some(id)) {
                pairs.push("moves", &core::mem::take(&mut moves));
            }
            let said = node.comment.split(ends_line).map(str::trim_ascii);
            said.filter(|said| !said.is_empty()).for_each(|said| pairs.push("comment", said));
        }
        if line.last() != Some(&self.current()) {
            pairs.push_number("show", self.node(self.current()).number as u32);
        }
        pairs
    }

    /// The whole tree, with the names and the comments.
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
            match (&*self.node(id).children, self.sequel(id)) {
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
        if start.kind() == BoardGame::Gomoku {
            let pairs = start.pairs();
            let mut rule = pairs.get("rule").unwrap_or("freestyle").to_owned();
            pairs.get("run").filter(|&run| run != "5").inspect(|run| rule.extend([" ", run]));
            property(&mut text, "RU", &rule);
        }
        property(&mut text, "PB", &self.names[0]);
        property(&mut text, "PW", &self.names[1]);
        property(&mut text, "RE", &self.sgf_result());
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

    fn sgf_result(&self) -> String {
        let board = self.board_at(self.end());
        let won = |side: Side, by: &str| [COLOURS[side.index()], "+", by].concat();
        match (board.next(), &board) {
            (Next::Over(Outcome::Drawn), _) => "0".to_owned(),
            (Next::Over(Outcome::Won(side)), Board::Othello(game)) => {
                let margin = u32::from(game.size()).pow(2) - 2 * game.count(side.other());
                won(side, &margin.to_string())
            }
            (Next::Over(Outcome::Won(side)), _) => won(side, ""),
            _ => self.resigned.map(|side| won(side.other(), "R")).unwrap_or_default(),
        }
    }

    fn sgf_node(&self, id: NodeId, text: &mut String) {
        let node = self.node(id);
        // A pass is left out, as Edax cannot read one back.
        if let Some((side, cell)) = node.played {
            text.push(';');
            property(text, COLOURS[side.index()], &self.sgf_point(cell));
        }
        property(text, "C", &node.comment);
    }

    /// Othello's programs write a cell as players do, and Gomoku's as two letters.
    fn sgf_point(&self, cell: Cell) -> String {
        match self.start().kind() {
            BoardGame::Othello => cell.text(),
            BoardGame::Gomoku => [cell.letter(), char::from(b'a' + cell.row)].iter().collect(),
        }
    }
}

/// Adds nothing for an empty value.
fn property(text: &mut String, name: &str, value: &str) {
    if value.is_empty() {
        return;
    }
    text.extend([name, "["]);
    for c in value.chars() {
        text.extend(matches!(c, ']' | '\\').then_some('\\'));
        text.push(c);
    }
    text.push(']');
}
