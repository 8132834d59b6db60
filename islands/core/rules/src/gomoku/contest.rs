//! A game of Gomoku between two seats, with the opening that settles who has which colour.
//!
//! A [`Gomoku`]'s sides are colours, and Black is side one. A [`Contest`]'s sides are the seats, which
//! keep their names, turns and results whichever colour they come to play.
//!
//! ```
//! use rules::{Game, Next, Pairs, Record, Side, gomoku::Contest};
//!
//! // The first seat sets out three stones, and the second takes Black.
//! let record = Record::<Contest>::read(&Pairs::parse("opening=swap2&moves=h8 i9 h6 b")?)?;
//! assert_eq!(record.game().next(), Next::Turn(Side::One));
//! assert_eq!(record.game().colour(Side::One), Some(Side::Two));
//! # Ok::<(), rules::ReadError>(())
//! ```

use super::{Gomoku, Rule, Settings};
use crate::pick::Pick;
use crate::{Cell, Event, Game, Illegal, Next, Outcome, Pairs, Position, ReadError, Record, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// The first seat is Black.
    #[default]
    Free,
    /// The first seat sets out three stones. The second takes a colour, or adds two stones and leaves
    /// that choice to the first.
    Swap2,
}

impl Opening {
    pub const KEY: &str = "opening";
    pub const NAMES: [&str; 2] = ["free", "swap2"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A contest's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub board: Settings,
    pub opening: Opening,
}

impl crate::Settings for Terms {
    const OPTIONAL: &[&str] = &[Rule::KEY, Opening::KEY, Position::KEY];
    const DIALS: &[crate::Dial] = &[super::SIZE, super::RUN];

    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        let board = Settings::read(pairs)?;
        let opening =
            [Opening::Free, Opening::Swap2][pairs.choice(Opening::KEY, &Opening::NAMES)?];
        // Swap2 sets out stones of its own.
        if opening == Opening::Swap2 && board.position.is_some() {
            return Err(ReadError::key(Opening::KEY));
        }
        Ok(Self { board, opening })
    }

    fn write(&self, pairs: &mut Pairs) {
        self.board.write(pairs);
        if self.opening != Opening::Free {
            pairs.push(Opening::KEY, self.opening.name());
        }
    }

    fn is_set_up(&self) -> bool {
        self.board.is_set_up()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Where a colour is to be picked, this takes White and plays its stone.
    Stone(Cell),
    Pick(Pick),
}

impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self::Stone(cell)
    }
}

impl Move {
    pub fn cell(self) -> Option<Cell> {
        if let Self::Stone(cell) = self { Some(cell) } else { None }
    }
}

impl Event for Move {
    fn read(letter: u8, digits: &str) -> Option<Self> {
        match digits {
            "" => Pick::ALL.into_iter().find(|pick| pick.letter() == letter).map(Self::Pick),
            _ => Cell::read(letter, digits).map(Self::Stone),
        }
    }

    fn text(self) -> String {
        match self {
            Self::Stone(cell) => cell.text(),
            Self::Pick(pick) => char::from(pick.letter()).into(),
        }
    }
}

/// How far the opening has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This seat sets out stones of both colours, `left` more of them.
    Setting { seat: Side, left: u8 },
    /// This seat picks.
    Picking(Side),
    /// The colours are settled, and this seat has Black.
    Settled { black: Side },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    board: Gomoku,
    opening: Opening,
    phase: Phase,
    last: Option<(Side, Move)>,
}

impl Contest {
    pub fn board(&self) -> &Gomoku {
        &self.board
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The last event, and the seat that made it.
    pub fn last(&self) -> Option<(Side, Move)> {
        self.last
    }

    /// What may be picked now.
    pub fn picks(&self) -> &'static [Pick] {
        match self.phase {
            Phase::Picking(Side::One) => &Pick::ALL[..2],
            Phase::Picking(Side::Two) => &Pick::ALL,
            _ => &[],
        }
    }

    /// The seat that acts for a colour now.
    fn seat(&self, colour: Side) -> Side {
        match self.phase {
            Phase::Settled { black } if colour == Side::Two => black.other(),
            Phase::Settled { black: seat } | Phase::Setting { seat, .. } | Phase::Picking(seat) => {
                seat
            }
        }
    }
}

impl Record<Contest> {
    /// The same game on the board alone: its stones without the picks, and colours for sides.
    pub fn on_board(&self) -> Record<Gomoku> {
        let mut record = Record::new(self.settings().board);
        for cell in self.events().iter().filter_map(|event| event.cell()) {
            // The contest's own board accepted each of them.
            let _ = record.push(cell);
        }
        record
    }
}

impl Game for Contest {
    const SLUG: &'static str = Gomoku::SLUG;
    type Settings = Terms;
    type Event = Move;
    type Answer = crate::BoardAnswer;

    fn new(&Terms { board, opening }: &Terms) -> Self {
        let phase = match opening {
            Opening::Free => Phase::Settled { black: Side::One },
            Opening::Swap2 => Phase::Setting { seat: Side::One, left: 3 },
        };
        Self { board: Gomoku::new(&board), opening, phase, last: None }
    }

    fn apply(&mut self, event: Move) -> Result<(), Illegal> {
        let Next::Turn(seat) = self.next() else {
            return Err(Illegal::Over);
        };
        match event {
            Move::Stone(cell) => self.board.apply(cell)?,
            Move::Pick(_) if self.opening == Opening::Free => return Err(Illegal::Unknown),
            Move::Pick(pick) if !self.picks().contains(&pick) => return Err(Illegal::OutOfTurn),
            Move::Pick(_) => {}
        }
        self.phase = match (self.phase, event) {
            (Phase::Settled { .. }, _) => self.phase,
            (_, Move::Pick(Pick::Black)) => Phase::Settled { black: seat },
            (_, Move::Pick(Pick::TwoMore)) => Phase::Setting { seat, left: 2 },
            (Phase::Picking(_), _) => Phase::Settled { black: seat.other() },
            // A run of three can be made while setting out. It is Black's, and wins for its maker.
            _ if self.board.next().is_over() => Phase::Settled { black: seat },
            (Phase::Setting { left: 1, .. }, _) => Phase::Picking(seat.other()),
            (Phase::Setting { left, .. }, _) => Phase::Setting { seat, left: left - 1 },
        };
        self.last = Some((seat, event));
        Ok(())
    }

    fn next(&self) -> Next {
        match self.board.next() {
            Next::Turn(colour) => Next::Turn(self.seat(colour)),
            Next::Over(Outcome::Won(colour)) => Next::Over(Outcome::Won(self.seat(colour))),
            next => next,
        }
    }

    fn picks_colours(&self) -> bool {
        self.opening == Opening::Swap2
    }

    fn colour(&self, seat: Side) -> Option<Side> {
        let Phase::Settled { black } = self.phase else { return None };
        Some(if seat == black { Side::One } else { Side::Two })
    }
}
