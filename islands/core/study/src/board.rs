//! Either game behind one type, so that what is built on it is compiled once.

use rules::gomoku::{self, Gomoku};
use rules::othello::{self, Othello};
use rules::{Cell, Game, Illegal, Look, Next, Pairs, Position, ReadError, Rows, Settings, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardGame {
    Othello,
    Gomoku,
}

impl BoardGame {
    pub const BOTH: [Self; 2] = [Self::Othello, Self::Gomoku];

    pub fn slug(self) -> &'static str {
        [Othello::SLUG, Gomoku::SLUG][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|kind| kind.slug().eq_ignore_ascii_case(slug))
    }

    pub fn rows(self) -> Rows {
        [Rows::FromTop, gomoku::ROWS][self as usize]
    }
}

/// What a game starts from: its size, its rules and any position that was set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Othello(othello::Settings),
    Gomoku(gomoku::Settings),
}

impl Start {
    pub fn usual(kind: BoardGame) -> Self {
        match kind {
            BoardGame::Othello => Self::Othello(Default::default()),
            BoardGame::Gomoku => Self::Gomoku(Default::default()),
        }
    }

    /// From a link's settings.
    pub fn read(kind: BoardGame, pairs: &Pairs) -> Result<Self, ReadError> {
        match kind {
            BoardGame::Othello => Settings::read(pairs).map(Self::Othello),
            BoardGame::Gomoku => Settings::read(pairs).map(Self::Gomoku),
        }
    }

    /// As a link's settings.
    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        match self {
            Self::Othello(settings) => settings.write(&mut pairs),
            Self::Gomoku(settings) => settings.write(&mut pairs),
        }
        pairs
    }

    pub fn kind(&self) -> BoardGame {
        match self {
            Self::Othello(_) => BoardGame::Othello,
            Self::Gomoku(_) => BoardGame::Gomoku,
        }
    }

    /// Gomoku's.
    pub fn rule(&self) -> Option<gomoku::Rule> {
        if let Self::Gomoku(settings) = self { Some(settings.rule()) } else { None }
    }

    /// Gomoku's rule as files name it. A number after the name is the run that wins, where that is not five.
    pub(crate) fn rule_name(&self) -> Option<String> {
        let (name, pairs) = (self.rule()?.name(), self.pairs());
        let run = pairs.get(gomoku::RUN.key).filter(|&run| run != "5");
        Some(run.map_or_else(|| name.to_owned(), |run| [name, " ", run].concat()))
    }

    pub fn size(&self) -> u8 {
        self.board().size()
    }

    pub fn board(&self) -> Board {
        match self {
            Self::Othello(settings) => Board::Othello(Othello::new(settings)),
            Self::Gomoku(settings) => Board::Gomoku(Gomoku::new(settings)),
        }
    }

    /// The position that was set up, if one was.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Othello(settings) => settings.position(),
            Self::Gomoku(settings) => settings.position(),
        }
    }

    /// The same rules from another position, and at its size. The usual start counts as no set-up.
    pub fn set_up(&self, position: &Position) -> Result<Self, ReadError> {
        let mut pairs = self.pairs();
        pairs.remove(Position::KEY);
        pairs.push_number("size", position.size().into());
        let usual = Self::read(self.kind(), &pairs)?;
        if usual.board().position() == *position {
            return Ok(usual);
        }
        pairs.push(Position::KEY, &position.text());
        Self::read(self.kind(), &pairs)
    }
}

/// A game as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Othello(Othello),
    Gomoku(Gomoku),
}

impl Board {
    pub fn size(&self) -> u8 {
        match self {
            Self::Othello(game) => game.size(),
            Self::Gomoku(game) => game.size(),
        }
    }

    pub fn piece(&self, cell: Cell) -> Option<Side> {
        match self {
            Self::Othello(game) => game.piece(cell),
            Self::Gomoku(game) => game.piece(cell),
        }
    }

    pub fn look(&self, cell: Cell) -> Look {
        match self {
            Self::Othello(game) => game.look(cell),
            Self::Gomoku(game) => game.look(cell),
        }
    }

    pub fn next(&self) -> Next {
        match self {
            Self::Othello(game) => game.next(),
            Self::Gomoku(game) => game.next(),
        }
    }

    /// The side to move, unless the game is over.
    pub fn turn(&self) -> Option<Side> {
        if let Next::Turn(side) = self.next() { Some(side) } else { None }
    }

    /// The side that has just had to pass.
    pub fn passed(&self) -> Option<Side> {
        if let Self::Othello(game) = self { game.passed() } else { None }
    }

    /// Plays for the side to move, and returns that side. On an error the game is unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<Side, Illegal> {
        let side = self.turn().ok_or(Illegal::Over)?;
        match self {
            Self::Othello(game) => game.apply(cell),
            Self::Gomoku(game) => game.apply(cell),
        }?;
        Ok(side)
    }

    /// Gives the turn away in Gomoku. In Othello the rules pass by themselves.
    pub(crate) fn pass(&mut self) {
        if let Self::Gomoku(game) = self {
            game.pass();
        }
    }

    /// [`Board::play`], after a pass if there is one.
    pub(crate) fn play_after(&mut self, pass: bool, cell: Cell) -> Result<Side, Illegal> {
        if !pass {
            return self.play(cell);
        }
        let mut passed = Some(self.clone())
            .filter(|it| matches!(it, Self::Gomoku(_)))
            .ok_or(Illegal::Unknown)?;
        passed.pass();
        passed.play(cell).inspect(|_| *self = passed)
    }

    /// Its pieces and its turn, to set up another position from. A finished game's turn is side one's.
    pub fn position(&self) -> Position {
        let mut position = Position::empty(self.size(), self.turn().unwrap_or(Side::One));
        Cell::all(self.size()).for_each(|cell| position.set(cell, self.piece(cell)));
        position
    }
}
