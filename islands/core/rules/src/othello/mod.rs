//! Othello, on boards from 4×4 to 16×16. Black is side one. Passes are automatic and unwritten.
//!
//! ```
//! use rules::{Game, Record, Side, othello::{Othello, Settings}};
//!
//! let record = Record::<Othello>::replay(Settings::default(), "e6 f4 e3 f6 g5 d6 e7 f5 c5")?;
//! assert!(record.game().next().is_over());
//! assert_eq!(Side::BOTH.map(|side| record.game().count(side)), [13, 0]);
//! # Ok::<(), rules::ReadError>(())
//! ```

mod squares;

pub use squares::Squares;

use crate::{Cell, Dial, Game, Illegal, Look, Next, Outcome, Pairs, Position, ReadError, Side};

pub const SIZE: Dial = Dial { step: 2, ..Dial::new("size", 4, 16, 8) };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    size: u8,
    position: Option<Position>,
}

impl Settings {
    pub fn new(size: u32) -> Result<Self, ReadError> {
        SIZE.check(size).map(|size| Self { size, position: None })
    }

    /// What the game starts from, where that was set up.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: SIZE.default, position: None }
    }
}

impl crate::Settings for Settings {
    const OPTIONAL: &[&str] = &[Position::KEY];
    const DIALS: &[Dial] = &[SIZE];

    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        Position::read(pairs, SIZE).map(|(size, position)| Self { size, position })
    }

    fn write(&self, pairs: &mut Pairs) {
        SIZE.write(pairs, self.size);
        self.position().inspect(|position| position.write(pairs));
    }

    fn is_set_up(&self) -> bool {
        self.position.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Othello {
    size: u8,
    discs: [Squares; 2],
    empty: Squares,
    turn: Side,
    /// Empty only when neither side can move.
    legal: Squares,
    last: Option<Cell>,
    flipped: Squares,
    passed: Option<Side>,
}

impl Othello {
    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn piece(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs(side).has(cell))
    }

    pub fn look(&self, cell: Cell) -> Look {
        let flipped_from = self.last().filter(|_| self.flipped().has(cell));
        Look {
            piece: self.piece(cell),
            legal: self.legal().has(cell),
            last: self.last() == Some(cell),
            flip: flipped_from.map_or(0, |last| last.distance(cell)),
            ..Look::default()
        }
    }

    pub fn discs(&self, side: Side) -> Squares {
        self.discs[side.index()]
    }

    pub fn count(&self, side: Side) -> u32 {
        self.discs(side).count()
    }

    /// Where the side to move may play.
    pub fn legal(&self) -> Squares {
        self.legal
    }

    pub fn last(&self) -> Option<Cell> {
        self.last
    }

    /// The discs that the last move turned over.
    pub fn flipped(&self) -> Squares {
        self.flipped
    }

    /// The side that had to pass after the last move, or in a position that was set up.
    pub fn passed(&self) -> Option<Side> {
        self.passed
    }

    /// Gives a side the turn, unless it must pass.
    fn offer_turn(&mut self, side: Side) {
        self.passed = None;
        self.give_turn(side);
        if self.legal.is_empty() {
            self.give_turn(side.other());
            self.passed = (!self.legal.is_empty()).then_some(side);
        }
    }

    fn give_turn(&mut self, side: Side) {
        self.turn = side;
        self.legal = self.discs(side).moves(self.discs(side.other()), self.empty);
    }
}

impl Game for Othello {
    const SLUG: &'static str = "othello";
    type Settings = Settings;
    type Event = Cell;
    type Answer = crate::BoardAnswer;

    fn new(settings: &Settings) -> Self {
        let (size, middle) = (settings.size, settings.size / 2);
        let mut game = Self {
            size,
            discs: Default::default(),
            empty: Squares::default(),
            turn: Side::One,
            legal: Squares::default(),
            last: None,
            flipped: Squares::default(),
            passed: None,
        };
        for cell in Cell::all(size) {
            let is_central = |place| place == middle || place + 1 == middle;
            let usual = (is_central(cell.column) && is_central(cell.row))
                .then_some(if cell.column == cell.row { Side::Two } else { Side::One });
            let squares = match settings.position.as_ref().map_or(usual, |set| set.piece(cell)) {
                Some(side) => &mut game.discs[side.index()],
                None => &mut game.empty,
            };
            *squares = *squares | Squares::of(cell);
        }
        game.offer_turn(settings.position.as_ref().map_or(Side::One, |set| set.turn));
        game
    }

    fn apply(&mut self, cell: Cell) -> Result<(), Illegal> {
        if !self.legal.has(cell) {
            return Err(if self.legal.is_empty() {
                Illegal::Over
            } else if !cell.is_within(self.size) {
                Illegal::OffBoard
            } else if self.empty.has(cell) {
                Illegal::NoFlip
            } else {
                Illegal::Occupied
            });
        }
        let (side, other) = (self.turn, self.turn.other());
        self.flipped = self.discs(side).flips(self.discs(other), cell);
        self.discs[side.index()] = self.discs(side) | self.flipped | Squares::of(cell);
        self.discs[other.index()] = self.discs(other) ^ self.flipped;
        self.empty = self.empty ^ Squares::of(cell);
        self.last = Some(cell);
        self.offer_turn(other);
        Ok(())
    }

    fn next(&self) -> Next {
        if self.legal.is_empty() {
            Next::Over(Outcome::by_score(self.count(Side::One), self.count(Side::Two)))
        } else {
            Next::Turn(self.turn)
        }
    }
}
