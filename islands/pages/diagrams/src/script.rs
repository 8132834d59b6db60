//! All that a live diagram can come to show: marks, the places that they stand in, and what changes them.

use rules::{Cell, Event, Rows};
use serde::{Deserialize, Serialize};

/// A mark's place in [`Script::marks`]. A place has mark 0 until it is given another.
pub type MarkId = usize;
/// Places, each with its new mark.
pub type Changes = Vec<(usize, MarkId)>;

#[derive(Serialize, Deserialize)]
pub struct Script {
    pub(crate) places: Places,
    pub(crate) marks: Vec<Mark>,
    /// The picture before any step or choice.
    pub(crate) start: Changes,
    pub(crate) plot: Plot,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// SVG from a game's drawing code, around the place's middle. An owner's text is never in it.
    pub shapes: String,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub enum Places {
    /// A board's cells, from a1. `first` is the middle of the one at the top left.
    Grid {
        size: u8,
        rows: Rows,
        first: u32,
        step: u32,
    },
    Listed(Vec<Place>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    pub x: u32,
    pub y: u32,
    pub name: String,
}

impl Places {
    pub fn count(&self) -> usize {
        match self {
            Self::Grid { size, .. } => usize::from(*size).pow(2),
            Self::Listed(places) => places.len(),
        }
    }

    pub fn get(&self, index: usize) -> Place {
        match *self {
            Self::Grid { size, rows, first, step } => {
                let cell = Cell::at(index, size);
                let [x, y] = [cell.column, rows.flip(cell.row, size)]
                    .map(|line| first + u32::from(line) * step);
                Place { x, y, name: cell.text() }
            }
            Self::Listed(ref places) => places[index].clone(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Plot {
    /// The first step is the start, and each other is a move. It opens on the step `shown`.
    Game {
        steps: Vec<Step>,
        shown: usize,
    },
    Task(Task),
}

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub changes: Changes,
    /// What happened, in a sentence.
    pub title: String,
    pub comment: String,
}

#[derive(Serialize, Deserialize)]
pub struct Task {
    pub input: Input,
    /// Each is the choices that make it: one cell, or a colour for each open hole.
    pub answers: Vec<Vec<usize>>,
    /// What is said when the reader asks for the answer.
    pub solution: String,
    pub right: String,
    pub wrong: String,
}

#[derive(Serialize, Deserialize)]
pub enum Input {
    /// What playing each cell does, or else which of the refusals it meets. Those have a `{cell}` to fill in.
    Cell {
        outcomes: Vec<Result<Changes, usize>>,
        refusals: Vec<String>,
    },
    Pegs(Pegs),
}

/// A row to fill. Its holes are places from `first_hole` on, and its key pegs are the place after them.
#[derive(Serialize, Deserialize)]
pub struct Pegs {
    pub first_hole: usize,
    /// The colours that are given, with 0 for an open hole.
    pub row: Vec<u8>,
    pub secret: Vec<u8>,
    /// Each colour's peg, from colour 1.
    pub palette: Vec<MarkId>,
    /// The hole that is filled next.
    pub awaited: MarkId,
    /// By the number of red key pegs, and then of white.
    pub keys: Vec<Vec<MarkId>>,
    /// What finding the secret uncovers.
    pub found: Changes,
}
