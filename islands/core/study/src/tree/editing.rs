//! Changing a study: its moves, what is written about them, and its rule.

use super::{Node, NodeId, Study};
use crate::annotation::{Annotation, Mark, Sign, property, tidied};
use crate::cursor::one_line;
use crate::{Board, Cause, Start, limits};
use rules::gomoku::Rule;
use rules::{Cell, Event, Illegal};

impl Study {
    /// Tries a move at the current node, and goes there. One that was tried before is not added again.
    pub fn play(&mut self, cell: Cell) -> Result<NodeId, Cause> {
        let mut board = self.board.clone();
        let id = self.add(self.current, &mut board, false, cell)?;
        if self.growing && self.current == self.end {
            self.end_game_at(id);
        }
        (self.current, self.board) = (id, board);
        Ok(id)
    }

    /// Plays a move on `board`, which is the game at `parent`, and gives the move a node.
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        board: &mut Board,
        follows_pass: bool,
        cell: Cell,
    ) -> Result<NodeId, Cause> {
        let played = Some((board.play_after(follows_pass, cell).map_err(Cause::Illegal)?, cell));
        match self.child(parent, played) {
            Some(known) => Ok(known),
            None if self.move_count() == limits::MOVES => Err(Cause::TooManyMoves),
            None => Ok(self.attach(parent, &Node { played, follows_pass, ..Node::default() })),
        }
    }

    /// Adds the move of a node whose parent stands where `parent` does.
    pub(super) fn attach(&mut self, parent: NodeId, like: &Node) -> NodeId {
        let (id, number) = (self.nodes.len(), self.node(parent).number + 1);
        let Node { played, follows_pass, .. } = *like;
        self.nodes.push(Node {
            played,
            follows_pass,
            number,
            parent: Some(parent),
            ..Node::default()
        });
        self.nodes[parent].children.push(id);
        id
    }

    /// Changes what is written about a node. Past a limit, the study must be dropped or changed back.
    pub(crate) fn annotate(
        &mut self,
        id: NodeId,
        change: &mut dyn FnMut(&mut Annotation),
    ) -> Result<(), Cause> {
        let Some(Node { annotation, .. }) = self.nodes.get_mut(id) else { return Ok(()) };
        self.weight -= annotation.weight();
        change(annotation);
        self.weight += annotation.weight();
        let fits = self.weight <= limits::TEXT && annotation.properties.len() <= limits::PROPERTIES;
        if fits { Ok(()) } else { Err(Cause::TooElaborate) }
    }

    /// Adds what a file or a link says of a node. A mark that is not on the board is left out.
    pub(crate) fn add_property(
        &mut self,
        id: NodeId,
        name: &str,
        value: &str,
    ) -> Result<(), Cause> {
        let (value, size) = (tidied(value), self.board.size());
        let is_stray = Sign::of_property(name).is_some()
            && Mark::read(name, &value).is_none_or(|mark| !mark.cell.is_within(size));
        if is_stray { Ok(()) } else { self.annotate(id, &mut |it| it.add(name, &value)) }
    }

    /// A change that a person makes. If it is refused, nothing changes.
    fn write(&mut self, id: NodeId, change: &mut dyn FnMut(&mut Annotation)) -> Result<(), Cause> {
        let before = self.node(id).annotation.clone();
        self.annotate(id, change)
            .inspect_err(|_| _ = self.annotate(id, &mut |it| it.clone_from(&before)))
    }

    /// Replaces the current node's note. An empty text removes it.
    pub fn set_note(&mut self, text: &str) -> Result<(), Cause> {
        self.write(self.current, &mut |it| it.note = tidied(text))
    }

    pub fn set_title(&mut self, title: &str) -> Result<(), Cause> {
        self.set_fact(property::TITLE, &one_line(title))
    }

    /// Replaces one of [`Study::facts`]. An empty value removes it.
    pub fn set_fact(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        self.write(Self::ROOT, &mut |it| it.set(name, value))
    }

    /// Marks a cell of the current node, or clears it if it has that sign.
    pub fn toggle_mark(&mut self, cell: Cell, sign: Sign) -> Result<(), Cause> {
        self.write(self.current, &mut |it| it.toggle(cell, sign))
    }

    /// Makes the way to this node the game.
    pub(crate) fn end_game_at(&mut self, end: NodeId) {
        for id in self.path(end) {
            let parent = self.node(id).parent.unwrap_or(Self::ROOT);
            let all = &mut self.nodes[parent].children;
            all.retain(|&other| other != id);
            all.insert(0, id);
        }
        self.end = end;
    }

    /// Makes the variation through this node the game. What was the game stays as a variation, without its result.
    pub fn promote(&mut self, mut id: NodeId) -> bool {
        if id >= self.nodes.len() || self.is_in_game(id) {
            return false;
        }
        while let Some(sequel) = self.sequel(id) {
            id = sequel;
        }
        self.end_game_at(id);
        [property::SGF_RESULT, property::PGN_RESULT]
            .iter()
            .all(|name| self.set_fact(name, "").is_ok())
    }

    /// Whether [`Study::delete`] would. A game that was brought here cannot be cut.
    pub fn can_delete(&self, id: NodeId) -> bool {
        self.node(id).parent.is_some() && (self.growing || !self.is_in_game(id))
    }

    /// Removes a move and all that follows it. Other nodes' ids may change.
    pub fn delete(&mut self, id: NodeId) -> bool {
        let deletes = self.can_delete(id);
        if deletes {
            self.retain(&|other| other != id);
        }
        deletes
    }

    /// Removes each move that is not `wanted`, and all that follows it.
    pub(super) fn retain(&mut self, wanted: &dyn Fn(NodeId) -> bool) {
        // Whether each node stays, and where it is now, or else its nearest ancestor.
        let mut places: Vec<(bool, NodeId)> = Vec::new();
        for (old, node) in core::mem::take(&mut self.nodes).into_iter().enumerate() {
            match node.parent.map(|parent| places[parent]) {
                Some((stays, above)) if !stays || !wanted(old) => {
                    self.weight -= node.annotation.weight();
                    places.push((false, above));
                }
                _ => {
                    places.push((true, self.nodes.len()));
                    self.nodes.push(node);
                }
            }
        }
        for node in &mut self.nodes {
            node.parent = node.parent.map(|parent| places[parent].1);
            node.children.retain(|&child| places[child].0);
            node.children.iter_mut().for_each(|child| *child = places[*child].1);
        }
        (self.end, self.current) = (places[self.end].1, places[self.current].1);
        self.board = self.board_at(self.current);
    }

    /// The same study of Gomoku under another rule, if all of its moves are possible there. A line's last move
    /// may be one that Renju forbids, which is then a foul.
    pub fn with_rule(&self, rule: Rule) -> Result<Self, Cause> {
        let mut settings = self.start.pairs();
        settings.set(Rule::KEY, rule.name());
        let start = Start::read(self.start.kind(), &settings)?;
        let mut study =
            Self { names: self.names.clone(), growing: self.growing, ..Self::new(start) };
        let (mut places, mut end) = (Vec::new(), Self::ROOT);
        for (old, node) in self.nodes.iter().enumerate() {
            let mut id = node.parent.map_or(Self::ROOT, |parent| places[parent]);
            if let Some(cell) = node.cell() {
                id = study.add_or_foul(id, node.follows_pass, cell, node.children.is_empty())?;
            }
            places.push(id);
            let mut annotation = node.annotation.clone();
            annotation.set(property::RULE, "");
            let foul =
                annotation.foul().map(|cell| study.add(id, &mut study.board_at(id), false, cell));
            let allowed = foul.and_then(Result::ok).inspect(|_| annotation.set(property::FOUL, ""));
            study.annotate(id, &mut |it| it.add_all(&annotation))?;
            if old == self.end {
                end = allowed.unwrap_or(id);
            }
        }
        study.end_game_at(end);
        study.go(if self.current == self.end { end } else { places[self.current] });
        Ok(study)
    }

    /// Gives the move's node, or where a line's last move is a foul, its parent.
    fn add_or_foul(
        &mut self,
        parent: NodeId,
        follows_pass: bool,
        cell: Cell,
        is_last: bool,
    ) -> Result<NodeId, Cause> {
        match self.add(parent, &mut self.board_at(parent), follows_pass, cell) {
            Err(Cause::Illegal(why)) if is_last && is_forbidden(why) => {
                self.add_property(parent, property::FOUL, &cell.text()).map(|()| parent)
            }
            added => {
                added.map_err(|cause| cause.of_move(self.node(parent).number + 1, &cell.text()))
            }
        }
    }
}

/// Whether it is one of the moves that Renju forbids.
pub(crate) fn is_forbidden(why: Illegal) -> bool {
    matches!(why, Illegal::Overline | Illegal::TwoFours | Illegal::TwoThrees)
}
