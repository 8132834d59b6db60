//! A freestyle 15×15 board, seen as its windows.
//!
//! A *window* is five cells in a line. A side's *k-window* has k of its stones and none of the
//! other's, and a side has won when it has a 5-window. A *four* is a move that makes a 4-window, and a
//! *double* is one that leaves two different cells to make five at: an open four, or two fours.

use super::points::{POINTS, Point, Points, SIZE};
use rules::gomoku::WAYS;
use rules::gomoku::{Gomoku, Rule};
use rules::{Cell, Side};
use std::sync::LazyLock;

/// The words that hold one direction's windows, of which there are at most 165.
const WORDS: usize = 3;
const WINDOWS: usize = WAYS.len() * WORDS * 64;
/// What a stone of each side adds to a window's state.
const UNITS: [u8; 2] = [1, 6];

/// The windows of a line are numbered one after another.
struct Layout {
    cells: Vec<Points>,
    through: Vec<Vec<u16>>,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let mut layout =
        Layout { cells: vec![Points::default(); WINDOWS], through: vec![Vec::new(); POINTS] };
    for (index, (across, down)) in WAYS.into_iter().enumerate() {
        let mut window = index * WORDS * 64;
        for start in Cell::all(SIZE).filter(|cell| cell.step((-across, -down), SIZE).is_none()) {
            let line = core::iter::successors(Some(start), |cell| cell.step((across, down), SIZE));
            for five in line.map(|cell| cell.index(SIZE)).collect::<Vec<_>>().windows(5) {
                for &point in five {
                    layout.cells[window].toggle(point);
                    layout.through[point].push(window as u16);
                }
                window += 1;
            }
        }
    }
    layout
});

/// What a cell is worth for each window through it, by the stones in that window: the mover's own
/// windows first, and then the other side's.
pub type Weights = [[u32; 5]; 2];

/// The cells where a side would make a four, and those of them that are doubles.
#[derive(Clone, Copy, Default)]
pub struct Fours {
    pub all: Points,
    pub doubles: Points,
}

/// Cells of a side's 2-windows. Each set may hold more than it is said to, but never less.
#[derive(Clone, Copy)]
pub struct Threes {
    /// The moves that give the side a new double.
    pub all: Points,
    /// The moves that win in three.
    pub forks: Points,
}

pub struct Board {
    layout: &'static Layout,
    pub empty: Points,
    /// A hash of the stones.
    pub key: u64,
    states: [u8; WINDOWS],
    /// The windows in each state.
    windows: [[u64; WAYS.len() * WORDS]; 36],
}

impl Board {
    /// `None` for another size, run or rule.
    pub fn of(game: &Gomoku) -> Option<Self> {
        if (game.size(), game.run(), game.rule()) != (SIZE, 5, Rule::Freestyle) {
            return None;
        }
        let mut board = Self {
            layout: &LAYOUT,
            empty: Points::ALL,
            key: 0,
            states: [0; WINDOWS],
            // Nothing reads the set of the empty windows, so it need not start full.
            windows: [[0; WAYS.len() * WORDS]; 36],
        };
        for cell in Cell::all(SIZE) {
            if let Some(side) = game.piece(cell) {
                board.put(side, cell.index(SIZE));
            }
        }
        Some(board)
    }

    #[inline]
    pub fn put(&mut self, side: Side, point: Point) {
        self.change(side, point, UNITS[side.index()]);
    }

    #[inline]
    pub fn take(&mut self, side: Side, point: Point) {
        self.change(side, point, UNITS[side.index()].wrapping_neg());
    }

    fn change(&mut self, side: Side, point: Point, step: u8) {
        self.empty.toggle(point);
        self.key ^= crate::transpositions::scramble(point as u64 + 1, side as u64);
        for &window in &self.layout.through[point] {
            let window = usize::from(window);
            let old = self.states[window];
            let new = old.wrapping_add(step);
            self.states[window] = new;
            self.windows[usize::from(old)][window / 64] ^= 1 << (window % 64);
            self.windows[usize::from(new)][window / 64] ^= 1 << (window % 64);
        }
    }

    /// Visits each window that has this many of a side's stones, with its direction and its empty cells.
    #[inline]
    fn each(&self, side: Side, stones: u8, mut visit: impl FnMut(usize, Points)) {
        let windows = &self.windows[usize::from(stones * UNITS[side.index()])];
        for (index, mut word) in windows.iter().copied().enumerate() {
            while word != 0 {
                let window = index * 64 + word.trailing_zeros() as usize;
                visit(index / WORDS, self.layout.cells[window] & self.empty);
                word &= word - 1;
            }
        }
    }

    /// The empty cells of the windows that have this many of a side's stones.
    #[inline]
    pub fn gaps(&self, side: Side, stones: u8) -> Points {
        let mut all = Points::default();
        self.each(side, stones, |_, gaps| all |= gaps);
        all
    }

    /// Where a side would make five.
    #[inline]
    pub fn fives(&self, side: Side) -> Points {
        self.gaps(side, 4)
    }

    /// A 3-window has two gaps, and a stone in either leaves a five at the other. So a double is a cell
    /// that is in two different pairs of gaps. Windows with the same pair follow one another.
    pub fn fours(&self, side: Side) -> Fours {
        let (mut fours, mut last) = (Fours::default(), Points::default());
        self.each(side, 3, |_, pair| {
            if pair != last {
                fours.doubles |= fours.all & pair;
                fours.all |= pair;
                last = pair;
            }
        });
        fours
    }

    /// Every cell where one stone could spoil all of a side's `doubles`. It spoils one only from a gap
    /// of a 3-window through it.
    pub fn stops(&self, side: Side, doubles: Points) -> Points {
        doubles.fold(self.empty, |stops, double| {
            let mut near = Points::default();
            self.each(side, 3, |_, pair| {
                if pair.has(double) {
                    near |= pair;
                }
            });
            stops & near
        })
    }

    /// For a side that has no five and no double, and whose `fours` are given.
    ///
    /// A double that a move M brings about is in two 3-windows, and at least one was a 2-window through
    /// M. If just one was, the double was a four already: M is *linked* to it. If both were, they share
    /// two cells and so a direction: M is *open* in it.
    ///
    /// To win in three, M must be a four and bring about a double, or else bring about doubles that one
    /// stone cannot spoil. If M is not linked and is open in one direction only, one stone can: the one
    /// just past M's unbroken run, on either side. The 3-windows through M that are left then all start
    /// within that run, and so have the same pair of gaps.
    pub fn threes(&self, side: Side, fours: Points) -> Threes {
        let none = Points::default();
        let (mut once, mut open, mut linked) = ([none; 4], [none; 4], none);
        self.each(side, 2, |way, gaps| {
            open[way] |= once[way] & gaps;
            once[way] |= gaps;
            let links = gaps & fours;
            if !links.is_empty() {
                linked |= if links.has_several() { gaps } else { gaps - links };
            }
        });
        let (mut all, mut forks) = (none, none);
        for open in open {
            forks |= open & (all | fours);
            all |= open;
        }
        Threes { all: all | linked, forks: forks | linked }
    }

    pub fn worth(&self, side: Side, point: Point, [own, other]: &Weights) -> u32 {
        let worth = |&window: &u16| {
            let state = usize::from(self.states[usize::from(window)]);
            let stones = [state % 6, state / 6];
            match (stones[side.index()], stones[side.other().index()]) {
                (mine, 0) => own[mine],
                (0, theirs) => other[theirs],
                _ => 0,
            }
        };
        self.layout.through[point].iter().map(worth).sum()
    }

    /// A side's moves, the one that is worth most first, and equals in reading order.
    pub fn ranked(
        &self,
        side: Side,
        moves: Points,
        weights: &Weights,
    ) -> impl Iterator<Item = Point> + use<> {
        let rank = |point| self.worth(side, point, weights) << 8 | (255 - point as u32);
        let mut ranks: Vec<u32> = moves.map(rank).collect();
        core::iter::from_fn(move || {
            let best = (0..ranks.len()).max_by_key(|&place| ranks[place])?;
            Some(255 - (ranks.swap_remove(best) & 255) as usize)
        })
    }
}
