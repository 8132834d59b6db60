//! Which hand comes next.

use super::round::Setup;
use rand::rngs::SmallRng;
use rules::below;
use strategy::progress::Accuracy;
use strategy::{Cell, Row, part};

/// A missed hand is dealt again so many hands later, or as soon after as it can be.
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

/// The hands that were missed on this page.
#[derive(Clone, Debug, Default)]
pub struct Misses {
    /// One a cell, each with the number of the hand that it is due as.
    waiting: Vec<(u32, Cell, Setup)>,
    /// The number of the latest hand that was one of them. No two come running, or a player who keeps
    /// missing them would see nothing else.
    dealt_as: u32,
    /// Those that a link has asked for, which come before any other. The next is last.
    asked: Vec<Cell>,
}

impl Misses {
    pub fn ask_for(&mut self, cells: &[Cell]) {
        self.asked = cells.iter().rev().copied().collect();
    }

    pub fn add(&mut self, now: u32, cell: Cell, setup: Setup) {
        self.waiting.retain(|miss| miss.1 != cell);
        self.waiting.push((now + COMES_BACK_AFTER, cell, setup));
    }

    /// The hand to deal as number `now`, or `None` for whatever the shoe gives. It is never in the cell `last`.
    pub fn next(
        &mut self,
        drill: Drill,
        weak: &[(Cell, Accuracy)],
        (now, last): (u32, Option<Cell>),
        rng: &mut SmallRng,
    ) -> Option<Setup> {
        if let Some(cell) = self.asked.pop() {
            return Some(Setup::of(cell, rng));
        }
        let fits = |cell: Cell| drill.covers(cell) && Some(cell) != last;
        let due = self.waiting.iter().position(|miss| miss.0 <= now && fits(miss.1));
        if let Some(place) = due.filter(|_| now > self.dealt_as + 1) {
            self.dealt_as = now;
            return Some(self.waiting.remove(place).2);
        }
        let mut cells = Vec::new();
        if drill == Drill::Missed || below(rng, WEAK_ONE_IN) == 0 {
            for &(cell, standing) in weak.iter().filter(|weak| fits(weak.0)) {
                (0..standing.owed()).for_each(|_| cells.push(cell));
            }
        }
        if cells.is_empty() && drill != Drill::All {
            cells.extend(Cell::all().filter(|&cell| drill.asks(cell) && Some(cell) != last));
        }
        let cell = *cells.get(below(rng, cells.len() as u32) as usize)?;
        Some(Setup::of(cell, rng))
    }
}
