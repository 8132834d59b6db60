//! PGN, with variations and notes. What it has no place for stands in a comment, as `[%name value]`.

use super::{WIDTH, board_string};
use crate::annotation::property::{GLYPH, NOTE, PGN_RESULT};
use crate::cursor::{ends_line, plain, plain_text};
use crate::read::PGN_TAGS;
use crate::{BoardGame, NodeId, Outline, Study};
use rules::{Cell, Event, parse_digits};

impl Study {
    pub fn pgn(&self) -> String {
        let mut words = self.pgn_annotation(Self::ROOT);
        // After a bracket or a comment, a reader needs the number again.
        let mut is_interrupted = true;
        let mut outline = self.outline().into_iter().peekable();
        while let Some(piece) = outline.next() {
            let Outline::Move(id) = piece else {
                words.push(if piece == Outline::Open { "(" } else { ")" }.to_owned());
                // A variation replaces the move before it, so one that goes on from the game's last repeats that.
                if let (Outline::Open, Some(&Outline::Move(first))) = (piece, outline.peek())
                    && self.node(first).parent == Some(self.end())
                {
                    words.extend(self.pgn_move(self.end(), true));
                }
                is_interrupted = true;
                continue;
            };
            words.extend(self.pgn_move(id, is_interrupted));
            let annotation = self.pgn_annotation(id);
            is_interrupted = !annotation.is_empty();
            words.extend(annotation);
        }
        words.push(self.points().to_owned());
        let (mut text, mut width) = (self.pgn_tags(), WIDTH);
        for word in words {
            if word != ")" && !text.ends_with('(') {
                text.push(if width >= WIDTH { '\n' } else { ' ' });
                width = if width >= WIDTH { 0 } else { width + 1 };
            }
            width += word.len();
            text += &word;
        }
        text + "\n\n"
    }

    fn pgn_tags(&self) -> String {
        let (start, mut text) = (self.start(), String::new());
        let mut tag = |name: &str, value: &str| {
            text.extend(["[", name, " \""]);
            for c in value.chars() {
                text.extend(matches!(plain(c), '"' | '\\').then_some('\\'));
                text.push(c);
            }
            text += "\"]\n";
        };
        let fact = |name: &str| self.facts().get(name).filter(|_| self.is_tag(name));
        let (required, others) = PGN_TAGS.split_at(4);
        required.iter().for_each(|(name, property)| tag(name, fact(property).unwrap_or("?")));
        for (name, player) in ["Black", "White"].into_iter().zip(&self.names) {
            tag(name, if player.is_empty() { "?" } else { player });
        }
        tag(PGN_RESULT, &self.pgn_result());
        others.iter().for_each(|(name, property)| _ = fact(property).map(|value| tag(name, value)));
        for (name, value) in self.facts().properties() {
            if self.is_tag(name) && name != PGN_RESULT && PGN_TAGS.iter().all(|tag| tag.1 != name) {
                tag(name, value);
            }
        }
        // These come last, so that they overrule any tag that a file has left.
        tag("Game", if start.kind() == BoardGame::Othello { "Othello" } else { "Gomoku" });
        tag("Size", &start.size().to_string());
        start.rule_name().inspect(|name| tag("Rule", name));
        start.position().inspect(|position| tag("FEN", &board_string(position)));
        text
    }

    /// Whether one of the facts comes back from a tag as it is: it has one value, on one line.
    fn is_tag(&self, name: &str) -> bool {
        let mut values = self.facts().properties().filter(|it| it.0 == name).map(|it| it.1);
        let is_plain =
            |value: &str| value.contains(|c| c != '?' && c != '.') && !value.contains(ends_line);
        name == PGN_RESULT || values.next().is_some_and(is_plain) && values.next().is_none()
    }

    fn pgn_move(&self, id: NodeId, is_interrupted: bool) -> Option<String> {
        let node = self.node(id);
        let number = match node.number % 2 {
            1 => format!("{}. ", node.number.div_ceil(2)),
            _ if is_interrupted => format!("{}... ", node.number / 2),
            _ => String::new(),
        };
        Some(
            [&*number, if node.follows_pass { "pass " } else { "" }, &Cell::text(node.cell()?)]
                .concat(),
        )
    }

    /// A node's glyphs, and its comment.
    fn pgn_annotation(&self, id: NodeId) -> Vec<String> {
        let (annotation, mut words, mut comment) =
            (&self.node(id).annotation, Vec::new(), Vec::new());
        for (name, value) in
            annotation.properties().filter(|it| id != Self::ROOT || !self.is_tag(it.0))
        {
            match parse_digits::<u8>(value)
                .filter(|number| name == GLYPH && number.to_string() == value)
            {
                Some(number) => words.push(format!("${number}")),
                None => comment.push(command(name, value)),
            }
        }
        let (note, seen) = (annotation.note(), plain_text(annotation.note()));
        // PGN has no way to escape the end of a comment, or what looks like a tag or a command.
        let is_safe = !(seen.contains('}') || seen.contains('[') && seen.contains(['"', '%']));
        comment.extend(
            (!note.is_empty()).then(|| if is_safe { note.to_owned() } else { command(NOTE, note) }),
        );
        words.extend((!comment.is_empty()).then(|| ["{", &comment.join(" "), "}"].concat()));
        words
    }
}

fn command(name: &str, value: &str) -> String {
    let mut text = ["[%", name, " "].concat();
    for c in value.chars() {
        if matches!(plain(c), '%' | ']' | '}' | '\n') {
            text.extend(c.to_string().bytes().map(|byte| format!("%{byte:02X}")));
        } else {
            text.push(c);
        }
    }
    text + "]"
}
