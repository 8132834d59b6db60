//! Gomoku: the first to make a run of the right length wins.
//!
//! ```
//! use rules::{Game, Next, Outcome, Record, Side, gomoku::{Gomoku, Settings}};
//!
//! let record = Record::<Gomoku>::replay(Settings::new(10, 3)?, "a1 a2 b1 b2 c1")?;
//! assert_eq!(record.game().next(), Next::Over(Outcome::Won(Side::One)));
//! assert_eq!(record.game().winning().len(), 3);
//! # Ok::<(), rules::ReadError>(())
//! ```

mod contest;
mod renju;
mod settings;

pub use crate::pick::Pick;
pub use contest::{Contest, Move, Opening, Phase, Terms};
pub use renju::foul;
pub use settings::{RUN, Rule, SIZE, Settings};

use crate::{Cell, Game, Illegal, Look, Next, Outcome, Position, Rows, Side};

pub const ROWS: Rows = Rows::FromBottom;

/// Across, down and the two diagonals.
pub const WAYS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The board. Side one is X, or Black.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    settings: Settings,
    cells: Vec<Option<Side>>,
    played: usize,
    turn: Side,
    last: Option<Cell>,
    winning: Vec<Cell>,
}

impl Gomoku {
    pub fn size(&self) -> u8 {
        self.settings.size
    }

    /// The length that wins.
    pub fn run(&self) -> u8 {
        self.settings.run
    }

    pub fn rule(&self) -> Rule {
        self.settings.rule
    }

    pub fn piece(&self, cell: Cell) -> Option<Side> {
        let size = self.size();
        cell.is_within(size).then(|| self.cells[cell.index(size)])?
    }

    /// The stones on the board, those that were set up included.
    pub fn played(&self) -> usize {
        self.played
    }

    pub fn look(&self, cell: Cell) -> Look {
        Look {
            piece: self.piece(cell),
            forbidden: self.forbidden(cell).is_some(),
            last: self.last() == Some(cell),
            winning: self.winning().contains(&cell),
            ..Look::default()
        }
    }

    /// The side to move, or that would be if the game went on.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Gives the turn away, as tournament Renju allows. No game at the table does.
    pub fn pass(&mut self) {
        if !self.next().is_over() {
            self.turn = self.turn.other();
        }
    }

    pub fn last(&self) -> Option<Cell> {
        self.last
    }

    /// Every cell of every winning run.
    pub fn winning(&self) -> &[Cell] {
        &self.winning
    }

    /// Why Renju bars the side to move from an empty cell, if it does.
    pub fn forbidden(&self, cell: Cell) -> Option<Illegal> {
        let open = self.winning.is_empty() && self.piece(cell).is_none();
        (self.is_restricted() && open).then(|| foul(&|cell| self.piece(cell), cell))?
    }

    /// Whether the side to move may choose a cell.
    pub fn allows(&self, cell: Cell) -> bool {
        self.check(cell).is_ok()
    }

    fn check(&self, cell: Cell) -> Result<(), Illegal> {
        match () {
            () if !self.winning.is_empty() => Err(Illegal::Over),
            () if !cell.is_within(self.size()) => Err(Illegal::OffBoard),
            () if self.piece(cell).is_some() => Err(Illegal::Occupied),
            () => self.forbidden(cell).map_or(Ok(()), Err),
        }
    }

    fn set_up(&mut self, position: &Position) {
        let stones =
            || Cell::all(position.size()).filter_map(|cell| Some((cell, position.piece(cell)?)));
        for (cell, side) in stones() {
            self.cells[cell.index(position.size())] = Some(side);
            self.played += 1;
        }
        self.turn = position.turn;
        for (cell, side) in stones() {
            if !self.runs_through(cell, side).is_empty() {
                self.winning.push(cell);
                self.turn = side.other();
            }
        }
    }

    /// Only a set-up position can.
    fn has_two_winners(&self) -> bool {
        self.winning.iter().any(|&cell| self.piece(cell) == Some(self.turn))
    }

    fn is_restricted(&self) -> bool {
        self.rule() == Rule::Renju && self.turn == Side::One
    }

    /// The board is full, or all that is left of it is forbidden.
    fn is_stuck(&self) -> bool {
        self.played == self.cells.len()
            || self.is_restricted() && !Cell::all(self.size()).any(|cell| self.allows(cell))
    }

    /// Whether the last move made a run of more than the length that wins.
    pub fn is_overlong(&self) -> bool {
        let is_long = |run: Vec<Cell>| run.len() >= self.run().into();
        self.last.is_some_and(|last| WAYS.into_iter().any(|way| is_long(self.joined(last, way))))
    }

    /// The other cells of the run through a piece, in one direction and its opposite.
    fn joined(&self, start: Cell, (across, down): (i8, i8)) -> Vec<Cell> {
        let mut cells = Vec::new();
        for way in [(across, down), (-across, -down)] {
            let mut at = start;
            while let Some(cell) = at.step(way, self.size())
                && self.piece(cell) == self.piece(start)
            {
                cells.push(cell);
                at = cell;
            }
        }
        cells
    }

    fn runs_through(&self, start: Cell, side: Side) -> Vec<Cell> {
        let mut cells = Vec::new();
        for way in WAYS {
            let joined = self.joined(start, way);
            let (length, run) = (joined.len() + 1, usize::from(self.run()));
            if length == run || length > run && self.rule().counts_overline(side) {
                cells.extend(joined);
            }
        }
        if !cells.is_empty() {
            cells.push(start);
        }
        cells
    }
}

impl Game for Gomoku {
    const SLUG: &'static str = "gomoku";
    type Settings = Settings;
    type Event = Cell;
    type Answer = crate::BoardAnswer;

    fn new(settings: &Settings) -> Self {
        let mut game = Self {
            settings: *settings,
            cells: vec![None; usize::from(settings.size).pow(2)],
            played: 0,
            turn: Side::One,
            last: None,
            winning: Vec::new(),
        };
        settings.position.as_ref().inspect(|position| game.set_up(position));
        game
    }

    fn apply(&mut self, cell: Cell) -> Result<(), Illegal> {
        let Next::Turn(side) = self.next() else {
            return Err(Illegal::Over);
        };
        self.check(cell)?;
        self.cells[cell.index(self.settings.size)] = Some(side);
        self.played += 1;
        self.turn = side.other();
        self.last = Some(cell);
        self.winning = self.runs_through(cell, side);
        Ok(())
    }

    fn next(&self) -> Next {
        let turn = self.turn;
        if !self.winning.is_empty() {
            Next::Over(Outcome::Won(turn.other()))
        } else if self.is_stuck() {
            Next::Over(Outcome::Drawn)
        } else {
            Next::Turn(turn)
        }
    }
}
