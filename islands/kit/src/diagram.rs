//! Rules diagrams: a fenced block of `key: value` lines that a game draws as SVG. Build time only.

use crate::words::{explain, say};
use maud::{Markup, html};
use rules::{Cell, Event, Game, Pairs, ReadError, Record, Rows, Settings, Side};
use std::{error::Error, fmt};

/// What is wrong, and on which line of the block, counted from 1. Line 0 is the fence.
#[derive(Debug, PartialEq, Eq)]
pub struct DiagramError {
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for DiagramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl Error for DiagramError {}

/// How a game draws its blocks.
pub type Draw = fn(&Block) -> Result<Drawing, DiagramError>;

pub struct Drawing {
    pub width: u32,
    pub height: u32,
    /// What stands on the ground is in `g` elements, and the ground itself is not.
    pub shapes: Markup,
    /// The text alternative.
    pub description: String,
}

impl Drawing {
    pub fn svg(&self) -> Markup {
        let Self { width, height, shapes, description } = self;
        html! {
            svg role="img" aria-label=(description) width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } { (shapes) }
        }
    }
}

pub struct Line<'a> {
    pub number: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl Line<'_> {
    pub fn error(&self, cause: impl Into<String>) -> DiagramError {
        DiagramError { line: self.number, cause: cause.into() }
    }

    /// Plays the line's moves.
    pub fn play<G: Game>(&self, record: &mut Record<G>) -> Result<(), DiagramError> {
        record.extend(&unnumbered(self.value)).map_err(|error| self.error(explain(&error)))
    }
}

pub struct Block<'a>(Vec<Line<'a>>);

impl<'a> Block<'a> {
    pub fn parse(text: &'a str) -> Result<Self, DiagramError> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let lines = lines.map(|(number, line)| {
            let (key, value) = line.split_once(':').ok_or_else(|| DiagramError {
                line: number,
                cause: "expected `key: value`".to_owned(),
            })?;
            let (key, value) = (key.trim(), value.trim());
            Ok(Line { number, key, value })
        });
        lines.collect::<Result<_, _>>().map(Self)
    }

    /// Refuses any key but `caption` and these.
    pub fn allow(&self, keys: &[&str]) -> Result<(), DiagramError> {
        let unknown = self.0.iter().find(|line| line.key != "caption" && !keys.contains(&line.key));
        unknown.map_or(Ok(()), |line| {
            let known = keys.join("`, `");
            Err(line.error(format!("unknown key `{}`; expected `{known}` or `caption`", line.key)))
        })
    }

    pub fn lines(&self) -> &[Line<'a>] {
        &self.0
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &Line<'a>> {
        self.0.iter().filter(move |line| line.key == key)
    }

    pub fn require(&self, key: &str) -> Result<&Line<'a>, DiagramError> {
        self.all(key)
            .next()
            .ok_or_else(|| DiagramError { line: 0, cause: format!("`{key}:` is missing") })
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.0.iter().for_each(|line| pairs.push(line.key, line.value));
        pairs
    }

    /// Places an error on the line of the key that it names.
    pub fn error(&self, error: &ReadError) -> DiagramError {
        let key = if let ReadError::Key(key) = error { key } else { "moves" };
        DiagramError {
            line: self.all(key).next().map_or(0, |line| line.number),
            cause: explain(error),
        }
    }

    /// The game after the block's `moves`, played by the real rules. Moves may take several lines.
    pub fn replay<G: Game>(&self) -> Result<G, DiagramError> {
        let mut record = self.start::<G>()?;
        self.all("moves").try_for_each(|line| line.play(&mut record))?;
        Ok(record.game().clone())
    }

    /// The game that the block's settings give, before any move.
    pub fn start<G: Game>(&self) -> Result<Record<G>, DiagramError> {
        G::Settings::read(&self.pairs()).map(Record::new).map_err(|error| self.error(&error))
    }
}

/// Moves without the numbers that a book puts before them, as in `1. f5 d6 2.c3` or `2... d3`.
fn unnumbered(moves: &str) -> String {
    let words = moves.split_whitespace().map(|word| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = rest.len() < word.len() && rest.starts_with(['.', '…', ')']);
        if is_numbered { rest.trim_start_matches(['.', '…', ')']) } else { word }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// The side of a cell in a board's drawing.
pub const CELL: u32 = 32;
/// The room for coordinates, above the board and to its left.
pub const MARGIN: u32 = 20;

/// What a board's pieces stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Squares,
    /// The crossings of lines, on wood.
    Lines,
}

/// A square board with coordinates. `mark` draws a cell's contents around its centre.
pub fn board(
    size: u8,
    rows: Rows,
    ground: Ground,
    mark: impl Fn(Cell) -> Markup,
    description: String,
) -> Drawing {
    let side = u32::from(size) * CELL;
    let middle = |place: u8| MARGIN + u32::from(place) * CELL + CELL / 2;
    let (first, from, length) = match ground {
        Ground::Squares => (MARGIN + CELL, MARGIN, side),
        Ground::Lines => (middle(0), middle(0), side - CELL),
    };
    let lines = (first..MARGIN + side).step_by(CELL as usize);
    let rules: String =
        lines.map(|at| format!("M{at} {from}v{length}M{from} {at}h{length}")).collect();
    let marks = Cell::all(size).map(|cell| (cell, mark(cell)));
    let shapes = html! {
        rect.ground.wood[ground == Ground::Lines] x=(MARGIN) y=(MARGIN) width=(side) height=(side) rx="4" {}
        path.ruling d=(rules) {}
        @for place in 0..size {
            text x=(middle(place)) y="14" { (Cell::new(place, 0).letter()) }
            text x="9" y=(middle(place) + 4) { (rows.flip(place, size) + 1) }
        }
        @for (cell, mark) in marks.filter(|(_, mark)| !mark.0.is_empty()) {
            g transform=(format!("translate({} {})", middle(cell.column), middle(rows.flip(cell.row, size)))) { (mark) }
        }
    };
    let side = side + MARGIN + 2;
    Drawing { width: side, height: side, shapes, description }
}

/// "Black on d5, e4." for each side that has a piece on the board.
pub fn describe(
    size: u8,
    piece: impl Fn(Cell) -> Option<Side>,
    name: impl Fn(Side) -> String,
) -> String {
    let mut text = say("diagram-board", &[("size", &size.to_string())]);
    for side in Side::BOTH {
        let cells = Cell::all(size).filter(|&cell| piece(cell) == Some(side));
        text += &sentence("diagram-pieces", &name(side), cells);
    }
    text
}

/// A sentence about some cells, with a space before it; nothing if there are none.
pub fn sentence(key: &str, name: &str, cells: impl Iterator<Item = Cell>) -> String {
    let cells: Vec<String> = cells.map(Cell::text).collect();
    if cells.is_empty() {
        return String::new();
    }
    format!(" {}", say(key, &[("name", name), ("cells", &cells.join(", "))]))
}
