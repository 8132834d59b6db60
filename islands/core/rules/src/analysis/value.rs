//! What a move is worth, and how bad it is to choose it over a better one.

use serde::{Deserialize, Serialize};

/// Othello's values are `Discs` and `Solved`. The others are Gomoku's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    /// An estimate of the final margin, with the empty squares going to the winner.
    Discs(i16),
    /// That margin under best play.
    Solved(i16),
    /// The chance of winning, from 1 to 99 in a hundred. A draw counts as half.
    Chance(u8),
    /// It wins by force with this many of the player's own moves, this one included.
    WinsIn(u8),
    /// The other side then wins by force with this many moves of its own.
    LosesIn(u8),
    /// Neither side can force a win.
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];
}

impl Value {
    pub fn is_exact(self) -> bool {
        !matches!(self, Self::Discs(_) | Self::Chance(_))
    }

    pub fn is_in_discs(self) -> bool {
        matches!(self, Self::Discs(_) | Self::Solved(_))
    }

    /// The margin in discs, or the chance of winning from 0 to 100.
    pub fn number(self) -> i16 {
        match self {
            Self::Discs(margin) | Self::Solved(margin) => margin,
            Self::Chance(chance) => chance.into(),
            Self::WinsIn(_) => 100,
            Self::LosesIn(_) => 0,
            Self::Drawn => 50,
        }
    }

    /// The same prospect as the other side sees it.
    pub fn reversed(self) -> Self {
        match self {
            Self::Discs(margin) => Self::Discs(-margin),
            Self::Solved(margin) => Self::Solved(-margin),
            Self::Chance(chance) => Self::Chance(100 - chance),
            Self::WinsIn(moves) => Self::LosesIn(moves),
            Self::LosesIn(moves) => Self::WinsIn(moves),
            Self::Drawn => Self::Drawn,
        }
    }

    /// How far it falls short of the best, in the units of [`Value::number`].
    pub fn cost(self, best: Self) -> u16 {
        (best.number() - self.number()).max(0) as u16
    }

    /// How bad it is to settle for this. Giving away a solved win or draw is at least a mistake, and
    /// overlooking a five of either side at least an inaccuracy, unless the game was lost by force.
    pub fn grade(self, best: Self) -> Option<Grade> {
        let least = match self {
            Self::Discs(_) | Self::Solved(_) => [4, 8, 14],
            // Or the move that loses by force would go unmarked in a game that was already bad.
            Self::LosesIn(_) => [3, 20, 30],
            _ => [10, 20, 30],
        };
        let reached = least.iter().filter(|&&least| self.cost(best) >= least).count();
        let least = self.spoils(best).then_some(Grade::Mistake);
        let overlooks = match (self, best) {
            (Self::WinsIn(1), _) | (_, Self::LosesIn(_)) => false,
            _ => best == Self::WinsIn(1) || self == Self::LosesIn(1),
        };
        let least = least.or(overlooks.then_some(Grade::Inaccuracy));
        reached.checked_sub(1).map(|place| Grade::ALL[place]).max(least)
    }

    /// Whether settling for this gives away a solved win or draw.
    pub fn spoils(self, best: Self) -> bool {
        matches!((self, best), (Self::Solved(margin), Self::Solved(best)) if margin.signum() < best.signum())
    }
}
