//! Which hand comes next.

use super::progress::Standing;
use super::round::Setup;
use crate::strategy::{Cell, Row, part};
use rand::rngs::SmallRng;
use rules::below;

/// A missed hand is dealt again so many hands later.
pub const COMES_BACK_AFTER: u32 = 4;
/// Beyond that, one hand in so many is from a weak cell, while there is one.
const WEAK_ONE_IN: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Drill {
    /// Whole rounds as the shoe deals them. The others ask one choice a hand.
    #[default]
    All,
    Hard,
    Soft,
    Pairs,
    Missed,
}

impl Drill {
    pub const ALL: [Self; 5] = [Self::All, Self::Hard, Self::Soft, Self::Pairs, Self::Missed];
    pub const NAMES: [&str; 5] = ["all", "hard", "soft", "pairs", "missed"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    fn covers(self, cell: Cell) -> bool {
        matches!(self, Self::All | Self::Missed) || self.name() == part(cell.row)
    }

    /// The other hard totals are played the same against every card.
    fn asks(self, cell: Cell) -> bool {
        self.covers(cell) && !matches!(cell.row, Row::Hard(..8 | 18..))
    }
}

/// The hands that were missed on this page, each with its cell and the number of the hand that it is due as.
#[derive(Clone, Debug, Default)]
pub struct Misses(Vec<(u32, Cell, Setup)>);

impl Misses {
    pub fn add(&mut self, now: u32, cell: Cell, setup: Setup) {
        self.0.push((now + COMES_BACK_AFTER, cell, setup));
    }

    /// The hand to deal as number `now`, or `None` for whatever the shoe gives. It is never in the cell `last`.
    pub fn next(
        &mut self,
        drill: Drill,
        weak: &[(Cell, Standing)],
        (now, last): (u32, Cell),
        rng: &mut SmallRng,
    ) -> Option<Setup> {
        let fits = |cell: Cell| drill.covers(cell) && cell != last;
        if let Some(place) = self.0.iter().position(|miss| miss.0 <= now && fits(miss.1)) {
            return Some(self.0.remove(place).2);
        }
        let mut cells = Vec::new();
        if drill == Drill::Missed || below(rng, WEAK_ONE_IN) == 0 {
            for &(cell, standing) in weak.iter().filter(|weak| fits(weak.0)) {
                (0..standing.owed()).for_each(|_| cells.push(cell));
            }
        }
        if cells.is_empty() && drill != Drill::All {
            cells.extend(Cell::all().filter(|&cell| drill.asks(cell) && cell != last));
        }
        let cell = *cells.get(below(rng, cells.len() as u32) as usize)?;
        Some(Setup::of(cell, rng))
    }
}
