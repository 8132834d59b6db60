//! The game, the variations beside it, and the place that is being looked at.

mod editing;
mod merge;
mod stepping;

pub(crate) use editing::is_forbidden;
pub use merge::Clash;

use crate::annotation::{Annotation, property};
use crate::{Board, Start};
use rules::{Cell, Event, Side};

/// A node's place in its study. It holds until a variation is deleted.
pub type NodeId = usize;

/// In a link, this stands before a move of Gomoku that follows a pass.
pub(crate) const PASS: &str = "p";

/// A position, as the move that led to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// Who played where. The root has no move.
    pub played: Option<(Side, Cell)>,
    /// The other side chose to pass before this move, as Renju allows. Othello's passes are forced, and not noted.
    pub follows_pass: bool,
    /// The moves from the start, its own included. Passes do not count.
    pub number: usize,
    /// It comes before its children in the study.
    pub parent: Option<NodeId>,
    /// The first carries the line on, and the others are its alternatives.
    pub children: Vec<NodeId>,
    /// The root's also holds what is known of the whole game, such as its title and its date.
    pub annotation: Annotation,
}

impl Node {
    pub fn cell(&self) -> Option<Cell> {
        self.played.map(|played| played.1)
    }

    /// Its move, as a link has it.
    pub(crate) fn text(&self) -> String {
        let cell = self.cell().map(Cell::text).unwrap_or_default();
        [if self.follows_pass { PASS } else { "" }, &cell].concat()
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
    /// The sum of its annotations' weights.
    weight: usize,
    /// Empty where none was given.
    pub names: [String; 2],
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
            weight: 0,
            names: Default::default(),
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

    /// What is known of the whole game.
    pub fn facts(&self) -> &Annotation {
        &self.node(Self::ROOT).annotation
    }

    /// Empty where it has none.
    pub fn title(&self) -> &str {
        self.facts().get(property::TITLE).unwrap_or("")
    }

    /// The moves of the game and of all its variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// There is nothing in it that would be missed.
    pub fn is_blank(&self) -> bool {
        self.move_count() == 0 && self.start.position().is_none() && self.weight == 0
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

    /// The game's moves for as long as nobody chooses to pass, which is as far as the rules can replay them.
    pub fn unbroken_moves(&self) -> Vec<Cell> {
        let nodes = self.path(self.end).into_iter().map(|id| self.node(id));
        nodes.take_while(|node| !node.follows_pass).filter_map(Node::cell).collect()
    }

    /// The moves that lead to a node, as a link has them.
    pub fn moves_to(&self, id: NodeId) -> String {
        self.path(id).into_iter().map(|id| self.node(id).text()).collect()
    }

    /// The game's cells, and no passes.
    pub fn moves(&self) -> String {
        self.cells(self.end).into_iter().map(Cell::text).collect()
    }

    pub fn board_at(&self, id: NodeId) -> Board {
        let mut board = self.start.board();
        for node in self.path(id).into_iter().map(|id| self.node(id)) {
            // Each was accepted when it was added, and playing is deterministic.
            node.cell().map(|cell| board.play_after(node.follows_pass, cell));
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

    fn child(&self, parent: NodeId, played: Option<(Side, Cell)>) -> Option<NodeId> {
        self.node(parent).children.iter().copied().find(|&id| self.node(id).played == played)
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
}
