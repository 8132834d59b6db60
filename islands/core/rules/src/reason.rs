//! Why one move is better than another, as a fact that the rules can check.

use crate::Cell;
use serde::{Deserialize, Serialize};

/// What a reason says. "Later" is along the engine's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motif {
    /// The better move takes a corner.
    Corner,
    /// It leads to a corner later.
    WinsCorner,
    /// It leaves the other side without a move.
    ForcesPass,
    /// It gets the last move in a region, which the played move gives away.
    LastMove,
    /// It leaves the other side fewer moves.
    TheirMoves,
    /// The played move lets the other side take a corner at once.
    GivesCorner,
    /// It loses one later.
    LosesCorner,
    /// It stands beside an empty corner.
    BesideCorner,
    /// Its player must pass after the reply.
    MustPass,
    /// Its player has fewer moves after the reply.
    OwnMoves,

    /// The better move makes five.
    Five,
    /// It makes an open four.
    OpenFour,
    /// It makes two threats at once.
    Double,
    /// It builds up to that.
    Attack,
    /// It leads to a four that Black may not block.
    Trap,
    /// It blocks a four.
    BlocksFour,
    /// It blocks an open three.
    BlocksThree,
    /// It makes a threat, and the played move none.
    Threat,
    /// It makes an open two or better in more lines.
    Lines,
    /// The played move lets the other side make two threats at once.
    AllowsDouble,
    /// It lets them build up to that.
    AllowsAttack,
    /// It lets White make a four that Black may not block.
    AllowsTrap,
    /// It leaves the other side a threat that the better move prevents.
    AllowsThreat,
    /// It leaves them a point where their lines cross, which the better move takes or spoils.
    AllowsLines,
    /// The other side then makes the first threat, and after the better move its player does.
    Initiative,
    /// It builds on no line and blocks none, and the better move does.
    Idle,
}

impl Motif {
    /// Its name in strings, and the anchor of its lesson on the rules page.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Corner => ("corner", "corners"),
            Self::WinsCorner => ("wins-corner", "corners"),
            Self::GivesCorner => ("gives-corner", "corners"),
            Self::LosesCorner => ("loses-corner", "corners"),
            Self::BesideCorner => ("beside-corner", "beside-corners"),
            Self::ForcesPass => ("forces-pass", "passes"),
            Self::MustPass => ("must-pass", "passes"),
            Self::LastMove => ("last-move", "last-move"),
            Self::TheirMoves => ("their-moves", "mobility"),
            Self::OwnMoves => ("own-moves", "mobility"),
            Self::Five => ("five", "fours"),
            Self::BlocksFour => ("blocks-four", "fours"),
            Self::OpenFour => ("open-four", "open-threes"),
            Self::BlocksThree => ("blocks-three", "open-threes"),
            Self::Double => ("double", "double-threats"),
            Self::AllowsDouble => ("allows-double", "double-threats"),
            Self::Attack => ("attack", "attacks"),
            Self::AllowsAttack => ("allows-attack", "attacks"),
            Self::Threat => ("threat", "attacks"),
            Self::AllowsThreat => ("allows-threat", "attacks"),
            Self::Lines => ("lines", "crossing-lines"),
            Self::AllowsLines => ("allows-lines", "crossing-lines"),
            Self::Idle => ("idle", "crossing-lines"),
            Self::Initiative => ("initiative", "attacks"),
            Self::Trap => ("trap", "forbidden-points"),
            Self::AllowsTrap => ("allows-trap", "forbidden-points"),
        }
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }

    pub fn lesson(self) -> &'static str {
        self.names().1
    }

    /// Whether its cells show where the better move is.
    pub fn gives_away(self) -> bool {
        use Motif::{Attack, Corner, Double, Five, ForcesPass, Lines, OpenFour, Trap, WinsCorner};
        [Corner, WinsCorner, ForcesPass, Five, OpenFour, Double, Attack, Trap, Lines]
            .contains(&self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub motif: Motif,
    /// The cell that its sentence names.
    pub cell: Cell,
    /// The cells to light up.
    pub lit: Vec<Cell>,
    /// Where it counts moves or lines: how many there are after the played move, and after the better one.
    pub counts: [u8; 2],
}

impl Reason {
    pub fn new(motif: Motif, cell: Cell, lit: impl IntoIterator<Item = Cell>) -> Self {
        Self { motif, cell, lit: lit.into_iter().collect(), counts: [0; 2] }
    }
}

/// An answer, with its reason if one holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained<T> {
    pub answer: T,
    pub reason: Option<Reason>,
}
