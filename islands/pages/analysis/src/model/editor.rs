//! A position that is being set up, with its size and rules.

use rules::gomoku::{self, Rule};
use rules::{Cell, Pairs, Position, ReadError, Side};
use study::Start;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    /// The size and the rules, with the usual first position.
    usual: Start,
    pub position: Position,
    /// What a chosen cell is given. With no piece, it is emptied.
    pub brush: Option<Side>,
}

impl Editor {
    pub(super) fn new(start: &Start, position: Position) -> Self {
        Self { usual: without_position(start), position, brush: Some(Side::One) }
    }

    /// A cell that already holds the brush's piece is emptied.
    pub(super) fn touch(&mut self, cell: Cell) {
        let piece = self.brush.filter(|&brush| self.position.piece(cell) != Some(brush));
        self.position.set(cell, piece);
    }

    pub fn clear(&mut self) {
        self.position = Position::empty(self.position.size(), self.position.turn);
    }

    /// Sets the pieces as a game begins.
    pub fn reset(&mut self) {
        self.position = self.usual.board().position();
    }

    /// As a link has them.
    pub fn settings(&self) -> Pairs {
        self.usual.pairs()
    }

    /// Changes a setting, by its key in a link. Renju has one size and one run: choosing it brings them,
    /// and leaving them leaves it. The pieces keep their places around the centre.
    pub fn set(&mut self, key: &str, value: &str) {
        let mut pairs = self.settings();
        pairs.set(key, value);
        if Start::read(self.usual.kind(), &pairs).is_err() {
            match key {
                Rule::KEY => [gomoku::SIZE, gomoku::RUN].iter().for_each(|it| pairs.remove(it.key)),
                _ => pairs.set(Rule::KEY, Rule::Standard.name()),
            }
        }
        if let Ok(usual) = Start::read(self.usual.kind(), &pairs) {
            (self.usual, self.position) = (usual, centred(&self.position, usual.board().size()));
        }
    }

    pub(super) fn start(&self) -> Result<Start, ReadError> {
        self.usual.set_up(&self.position)
    }
}

pub(super) fn without_position(start: &Start) -> Start {
    let mut pairs = start.pairs();
    pairs.remove(Position::KEY);
    Start::read(start.kind(), &pairs).unwrap_or(*start)
}

fn centred(old: &Position, size: u8) -> Position {
    let mut new = Position::empty(size, old.turn);
    let shift = (size / 2) as i8 - (old.size() / 2) as i8;
    for cell in Cell::all(old.size()) {
        cell.step((shift, shift), size).inspect(|&moved| new.set(moved, old.piece(cell)));
    }
    new
}
