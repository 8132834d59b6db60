//! The block that a Markdown page draws as a diagram.

use crate::cursor::ends_line;
use crate::{NodeId, Study};
use rules::{Event, Pairs};

impl Study {
    /// The fenced block that draws the current position on a Markdown page. Where the line that it is on has
    /// notes, the block is that whole line, as a live game.
    pub fn markdown(&self) -> String {
        let ahead = core::iter::successors(Some(self.current()), |&id| self.sequel(id));
        let line = self.path(ahead.last().unwrap_or(Self::ROOT));
        let nodes = || [Self::ROOT].iter().chain(&line).map(|&id| self.node(id));
        let has_notes = nodes().any(|node| !node.annotation.note().is_empty());
        let pairs = match has_notes && !nodes().any(|node| node.follows_pass) {
            true => self.live_game(&line),
            false => self.position_link(self.current()),
        };
        ["```", self.start().kind().slug(), "\n", &lines(&pairs), "```\n"].concat()
    }

    /// The lines of a live diagram of the game itself, up to any pass that the rules did not force.
    pub fn game_block(&self) -> String {
        let mut pairs = self.live_game(&self.path(self.end())[..self.unbroken_moves().len()]);
        pairs.remove("show");
        pairs.remove("caption");
        lines(&pairs)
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
            if !moves.is_empty() && (!node.annotation.note().is_empty() || line.last() == Some(id))
            {
                pairs.push("moves", &core::mem::take(&mut moves));
            }
            let said = node.annotation.note().split(ends_line).map(str::trim_ascii);
            said.filter(|said| !said.is_empty()).for_each(|said| pairs.push("comment", said));
        }
        if line.last() != Some(&self.current()) {
            pairs.push_number("show", self.node(self.current()).number as u32);
        }
        pairs
    }
}

fn lines(pairs: &Pairs) -> String {
    pairs.iter().flat_map(|(key, value)| [key, ": ", value, "\n"]).collect()
}
