//! Finds the codes that agree with every clue, without trying all 16⁸.
//!
//! Red plus white depends only on which colours a code holds, so the search first chooses how many
//! pegs each colour has, and only then arranges them to fit the reds.

use super::code::{MOST_COLOURS, MOST_PEGS};
use super::{Code, Row, Settings};
use core::ops::ControlFlow::{self, Break, Continue};

const MOST_ROWS: usize = super::ROWS.max as usize;

/// For each clue, how many matches it still needs.
type Needs = [u8; MOST_ROWS];

/// Calls `visit` with each consistent code until it breaks or `budget` steps are spent. Colours are
/// tried in the given `order`. Returns whether every consistent code was visited.
pub fn each_consistent(
    settings: Settings,
    clues: &[Row],
    order: &[u8],
    budget: u32,
    visit: &mut dyn FnMut(Code) -> ControlFlow<()>,
) -> bool {
    let (mut shared, mut reds) = (Needs::default(), Needs::default());
    let mut holds = [[0; MOST_COLOURS + 1]; MOST_ROWS];
    for (index, clue) in clues.iter().enumerate().take(MOST_ROWS) {
        shared[index] = clue.feedback.red + clue.feedback.white;
        reds[index] = clue.feedback.red;
        for &colour in clue.guess.pegs() {
            holds[index][usize::from(colour)] += 1;
        }
    }
    let mut search = Search {
        clues: &clues[..clues.len().min(MOST_ROWS)],
        order,
        holds,
        reds,
        pegs: settings.pegs(),
        stock: [0; MOST_COLOURS + 1],
        code: [0; MOST_PEGS],
        budget,
        visit,
    };
    search.stock_up(0, settings.pegs(), shared).is_continue()
}

struct Search<'a> {
    clues: &'a [Row],
    order: &'a [u8],
    /// How many pegs of each colour each guess holds.
    holds: [[u8; MOST_COLOURS + 1]; MOST_ROWS],
    reds: Needs,
    pegs: u8,
    /// The pegs chosen for the code and not yet placed, by colour.
    stock: [u8; MOST_COLOURS + 1],
    code: [u8; MOST_PEGS],
    budget: u32,
    visit: &'a mut dyn FnMut(Code) -> ControlFlow<()>,
}

impl Search<'_> {
    /// Takes each clue's `gain` from its need. `None` if one overshoots, or has no `room` to finish.
    fn spend(&self, mut needs: Needs, room: u8, gain: impl Fn(usize) -> u8) -> Option<Needs> {
        for (clue, need) in needs.iter_mut().enumerate().take(self.clues.len()) {
            *need = need.checked_sub(gain(clue)).filter(|&need| need <= room)?;
        }
        Some(needs)
    }

    fn tick(&mut self) -> ControlFlow<()> {
        self.budget = self.budget.saturating_sub(1);
        if self.budget == 0 { Break(()) } else { Continue(()) }
    }

    fn stock_up(&mut self, tried: usize, left: u8, needs: Needs) -> ControlFlow<()> {
        self.tick()?;
        if left == 0 {
            return self.arrange(0, self.reds);
        }
        let Some(colour) = self.order.get(tried).map(|&colour| usize::from(colour)) else {
            return Continue(());
        };
        // One of each colour comes first, as most codes are varied.
        for count in [1, 0].into_iter().chain(2..=left) {
            let gain = |clue: usize| self.holds[clue][colour].min(count);
            if let Some(needs) = self.spend(needs, left - count, gain) {
                self.stock[colour] = count;
                self.stock_up(tried + 1, left - count, needs)?;
                self.stock[colour] = 0;
            }
        }
        Continue(())
    }

    fn arrange(&mut self, placed: u8, needs: Needs) -> ControlFlow<()> {
        self.tick()?;
        let hole = usize::from(placed);
        if placed == self.pegs {
            return Code::new(&self.code[..hole]).map_or(Continue(()), &mut self.visit);
        }
        for &colour in self.order {
            let gain = |clue: usize| u8::from(self.clues[clue].guess.pegs()[hole] == colour);
            if self.stock[usize::from(colour)] > 0
                && let Some(needs) = self.spend(needs, self.pegs - placed - 1, gain)
            {
                self.code[hole] = colour;
                self.stock[usize::from(colour)] -= 1;
                self.arrange(placed + 1, needs)?;
                self.stock[usize::from(colour)] += 1;
            }
        }
        Continue(())
    }
}
