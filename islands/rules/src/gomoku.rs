//! Gomoku: the first to make a long enough run wins.
//!
//! ```
//! use rules::{Game, Next, Outcome, Record, Side, gomoku::{Gomoku, Settings}};
//!
//! let record = Record::<Gomoku>::replay(Settings::new(10, 3)?, "a1 a2 b1 b2 c1")?;
//! assert_eq!(record.game().next(), Next::Over(Outcome::Won(Side::One)));
//! assert_eq!(record.game().winning().len(), 3);
//! # Ok::<(), rules::ReadError>(())
//! ```

use crate::{Cell, Dial, Game, Illegal, Next, Outcome, Pairs, ReadError, Side};

pub const SIZE: Dial = Dial::new("size", 10, 26, 15);
pub const RUN: Dial = Dial::new("run", 3, 10, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    size: u8,
    run: u8,
}

impl Settings {
    pub fn new(size: u32, run: u32) -> Result<Self, ReadError> {
        Ok(Self { size: SIZE.check(size)?, run: RUN.check(run)? })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: SIZE.default, run: RUN.default }
    }
}

impl crate::Settings for Settings {
    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        Ok(Self { size: SIZE.read(pairs)?, run: RUN.read(pairs)? })
    }

    fn write(&self, pairs: &mut Pairs) {
        SIZE.write(pairs, self.size);
        RUN.write(pairs, self.run);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    settings: Settings,
    cells: Vec<Option<Side>>,
    played: usize,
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

    pub fn piece(&self, cell: Cell) -> Option<Side> {
        let size = self.size();
        cell.is_within(size).then(|| self.cells[cell.index(size)])?
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn last(&self) -> Option<Cell> {
        self.last
    }

    /// Every cell of every winning run.
    pub fn winning(&self) -> &[Cell] {
        &self.winning
    }

    fn runs_through(&self, start: Cell, side: Side) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (across, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let before = cells.len();
            for way in [(across, down), (-across, -down)] {
                let mut at = start;
                while let Some(cell) = at.step(way, self.size())
                    && self.piece(cell) == Some(side)
                {
                    cells.push(cell);
                    at = cell;
                }
            }
            if cells.len() - before + 1 < self.run().into() {
                cells.truncate(before);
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
        Self {
            settings: *settings,
            cells: vec![None; usize::from(settings.size).pow(2)],
            played: 0,
            last: None,
            winning: Vec::new(),
        }
    }

    fn apply(&mut self, cell: Cell) -> Result<(), Illegal> {
        let Next::Turn(side) = self.next() else {
            return Err(Illegal::Over);
        };
        if !cell.is_within(self.size()) {
            return Err(Illegal::OffBoard);
        }
        if self.piece(cell).is_some() {
            return Err(Illegal::Occupied);
        }
        self.cells[cell.index(self.settings.size)] = Some(side);
        self.played += 1;
        self.last = Some(cell);
        self.winning = self.runs_through(cell, side);
        Ok(())
    }

    fn next(&self) -> Next {
        let turn = Side::BOTH[self.played % 2];
        if !self.winning.is_empty() {
            Next::Over(Outcome::Won(turn.other()))
        } else if self.played == self.cells.len() {
            Next::Over(Outcome::Drawn)
        } else {
            Next::Turn(turn)
        }
    }
}
