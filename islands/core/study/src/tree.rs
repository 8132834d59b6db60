//! The game, the variations beside it, and the place that is being looked at.

use crate::{Board, Cause, Start, limits};
use rules::{Cell, Event, Side};

/// A node's place in its study. It holds until a variation is deleted.
pub type NodeId = usize;

/// A position, as the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// Who played where. The root has no move.
    pub played: Option<(Side, Cell)>,
    /// The moves from the start, its own included. Passes do not count.
    pub number: usize,
    /// It comes before its children in the study.
    pub parent: Option<NodeId>,
    /// The first carries the line on, and the others are its alternatives.
    pub children: Vec<NodeId>,
    pub comment: String,
}

impl Node {
    pub fn cell(&self) -> Option<Cell> {
        self.played.map(|played| played.1)
    }
}

/// A piece of a move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Move(NodeId),
    /// A variation begins.
    Open,
    Close,
}

/// Every move in a study has passed through the rules.
#[derive(Clone, Debug)]
pub struct Study {
    start: Start,
    nodes: Vec<Node>,
    /// The game is this node and those above it, each the first child of its parent.
    end: NodeId,
    /// There is no game to leave untouched, so a move after the last one becomes part of it.
    pub(crate) growing: bool,
    current: NodeId,
    board: Board,
    /// Empty where none was given.
    pub names: [String; 2],
    /// The side that gave up at the game's end.
    pub resigned: Option<Side>,
}

impl Study {
    pub const ROOT: NodeId = 0;

    /// A board with no game on it yet. The moves that are played make one.
    pub fn new(start: Start) -> Self {
        Self {
            board: start.board(),
            start,
            nodes: vec![Node::default()],
            end: Self::ROOT,
            growing: true,
            current: Self::ROOT,
            names: Default::default(),
            resigned: None,
        }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The game at the current node.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The node of the game's last move.
    pub fn end(&self) -> NodeId {
        self.end
    }

    /// An id that is out of date may give another node, or the root.
    pub fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id).unwrap_or(&self.nodes[Self::ROOT])
    }

    /// The moves of the game and of all its variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The nodes of the moves that lead to this one, from the first move to itself.
    pub fn path(&self, mut id: NodeId) -> Vec<NodeId> {
        let mut path = Vec::new();
        while let Some(parent) = self.node(id).parent {
            path.push(id);
            id = parent;
        }
        path.reverse();
        path
    }

    /// The moves that lead to a node.
    pub fn cells(&self, id: NodeId) -> Vec<Cell> {
        self.path(id).into_iter().filter_map(|id| self.node(id).cell()).collect()
    }

    /// The moves that lead to a node, as a link has them.
    pub fn moves_to(&self, id: NodeId) -> String {
        self.cells(id).into_iter().map(Cell::text).collect()
    }

    /// The game's moves, as a link has them.
    pub fn moves(&self) -> String {
        self.moves_to(self.end)
    }

    pub fn board_at(&self, id: NodeId) -> Board {
        let mut board = self.start.board();
        for cell in self.cells(id) {
            // Each was accepted when it was added, and playing is deterministic.
            let _ = board.play(cell);
        }
        board
    }

    /// The last node of the game on the way to this one.
    pub fn branching(&self, id: NodeId) -> NodeId {
        let shared = self.path(id).into_iter().zip(self.path(self.end));
        shared.take_while(|(one, other)| one == other).last().map_or(Self::ROOT, |pair| pair.0)
    }

    pub fn is_in_game(&self, id: NodeId) -> bool {
        self.branching(id) == id
    }

    /// The node that carries a node's own line on. What is tried after the game's end is a variation.
    pub(crate) fn sequel(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).children.first().copied().filter(|_| id != self.end)
    }

    /// Every move as a book lists them: a move, its alternatives in brackets, and then what follows it.
    pub fn outline(&self) -> Vec<Outline> {
        // What is still to be listed, the next last: a piece, or else all that follows a node.
        let mut pending = vec![Err(Self::ROOT)];
        let mut outline = Vec::new();
        while let Some(next) = pending.pop() {
            match next {
                Ok(piece) => outline.push(piece),
                Err(id) => {
                    let sequel = self.sequel(id);
                    pending.extend(sequel.map(Err));
                    let others = self.node(id).children.iter().rev();
                    for &other in others.filter(|&&other| Some(other) != sequel) {
                        pending.extend([Ok(Outline::Close), Err(other)]);
                        pending.extend([Ok(Outline::Move(other)), Ok(Outline::Open)]);
                    }
                    outline.extend(sequel.map(Outline::Move));
                }
            }
        }
        outline
    }

    /// Goes to a node, and says whether that is a change. So do the other ways of moving.
    pub fn go(&mut self, id: NodeId) -> bool {
        let moves = id != self.current && id < self.nodes.len();
        if moves {
            (self.current, self.board) = (id, self.board_at(id));
        }
        moves
    }

    pub fn back(&mut self) -> bool {
        self.node(self.current).parent.is_some_and(|parent| self.go(parent))
    }

    pub fn forward(&mut self) -> bool {
        self.node(self.current).children.first().copied().is_some_and(|child| self.go(child))
    }

    pub fn go_to_start(&mut self) -> bool {
        self.go(Self::ROOT)
    }

    /// Goes to the end of the game, or of the variation that the current node is in.
    pub fn go_to_end(&mut self) -> bool {
        let mut id = self.current;
        while let Some(sequel) = self.sequel(id) {
            id = sequel;
        }
        self.go(id)
    }

    /// Goes to where the current variation left the game.
    pub fn back_to_game(&mut self) -> bool {
        self.go(self.branching(self.current))
    }

    /// Goes to the next alternative to the latest move that has any, and from the last to the first.
    pub fn next_variation(&mut self) -> bool {
        self.alternative(|place, _| place + 1).is_some_and(|id| self.go(id))
    }

    pub fn previous_variation(&mut self) -> bool {
        self.alternative(|place, count| place + count - 1).is_some_and(|id| self.go(id))
    }

    fn alternative(&self, step: fn(usize, usize) -> usize) -> Option<NodeId> {
        self.path(self.current).into_iter().rev().find_map(|id| {
            let all = &self.node(self.node(id).parent?).children;
            let place = all.iter().position(|&other| other == id).filter(|_| all.len() > 1)?;
            Some(all[step(place, all.len()) % all.len()])
        })
    }

    /// Tries a move at the current node, and goes there. One that was tried before is not added again.
    pub fn play(&mut self, cell: Cell) -> Result<NodeId, Cause> {
        let mut board = self.board.clone();
        let id = self.add(self.current, &mut board, cell)?;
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
        cell: Cell,
    ) -> Result<NodeId, Cause> {
        let side = board.play(cell).map_err(Cause::Illegal)?;
        let (id, above) = (self.nodes.len(), self.node(parent));
        if let Some(&known) = above.children.iter().find(|&&id| self.node(id).cell() == Some(cell))
        {
            return Ok(known);
        }
        if id > limits::MOVES {
            return Err(Cause::TooManyMoves);
        }
        let (played, number) = (Some((side, cell)), above.number + 1);
        self.nodes.push(Node { played, number, parent: Some(parent), ..Node::default() });
        self.nodes[parent].children.push(id);
        Ok(id)
    }

    /// Adds a line to a node's comment. `total` counts the bytes of all that have been added.
    pub(crate) fn add_comment(
        &mut self,
        id: NodeId,
        text: &str,
        total: &mut usize,
    ) -> Result<(), Cause> {
        let text: String = text.chars().filter(|&c| c >= ' ' || c == '\n' || c == '\t').collect();
        let text = text.trim_ascii();
        if let Some(Node { comment, .. }) = self.nodes.get_mut(id).filter(|_| !text.is_empty()) {
            let parts = [if comment.is_empty() { "" } else { "\n" }, text];
            *total += parts[0].len() + text.len();
            comment.extend(parts);
        }
        if *total > limits::COMMENTS { Err(Cause::TooElaborate) } else { Ok(()) }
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

    /// Makes the variation through this node the game. What was the game stays, as a variation.
    pub fn promote(&mut self, mut id: NodeId) -> bool {
        if id >= self.nodes.len() || self.is_in_game(id) {
            return false;
        }
        while let Some(sequel) = self.sequel(id) {
            id = sequel;
        }
        self.end_game_at(id);
        self.resigned = None;
        true
    }

    /// Whether [`Study::delete`] would. A game that was brought here cannot be cut.
    pub fn can_delete(&self, id: NodeId) -> bool {
        self.node(id).parent.is_some() && (self.growing || !self.is_in_game(id))
    }

    /// Removes a move and all that follows it. Other nodes' ids may change.
    pub fn delete(&mut self, id: NodeId) -> bool {
        let Some(above) = self.node(id).parent.filter(|_| self.can_delete(id)) else {
            return false;
        };
        // Where each node is now, or nothing if it has gone.
        let mut places: Vec<Option<NodeId>> = Vec::new();
        for (old, node) in core::mem::take(&mut self.nodes).into_iter().enumerate() {
            let stays = old != id && node.parent.is_none_or(|parent| places[parent].is_some());
            places.push(stays.then_some(self.nodes.len()));
            self.nodes.extend(stays.then_some(node));
        }
        for node in &mut self.nodes {
            node.parent = node.parent.and_then(|parent| places[parent]);
            node.children = node.children.iter().filter_map(|&child| places[child]).collect();
        }
        let kept = |id: NodeId| places[id].unwrap_or(above);
        (self.end, self.current) = (kept(self.end), kept(self.current));
        self.board = self.board_at(self.current);
        true
    }
}
