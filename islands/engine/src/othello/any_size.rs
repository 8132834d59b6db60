//! Alpha-beta on the other board sizes, with an evaluation that needs no training.

use super::patterns::DISC;
use crate::Clock;
use crate::search::{INFINITY, Root};
use rules::othello::{Othello, Squares};
use rules::{Cell, Side};

/// Added to the margin of a finished game, so that any win beats any hope of one.
const WON: i32 = 10_000;

#[derive(Clone, Copy)]
struct Position {
    mine: Squares,
    theirs: Squares,
    empty: Squares,
}

impl Position {
    fn moves(self) -> Squares {
        self.mine.moves(self.theirs, self.empty)
    }

    fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, ..self }
    }

    fn after(self, cell: Cell) -> Self {
        let (flips, square) = (self.mine.flips(self.theirs, cell), Squares::of(cell));
        Self {
            mine: self.theirs ^ flips,
            theirs: self.mine | flips | square,
            empty: self.empty ^ square,
        }
    }

    /// How many more of these squares are mine than theirs.
    fn lead(self, squares: Squares) -> i32 {
        (self.mine & squares).count() as i32 - (self.theirs & squares).count() as i32
    }
}

pub struct Search {
    root: Position,
    corners: Squares,
    edges: Squares,
    clock: Clock,
    /// A finished game's empty squares count for the winner, as in tournaments. It changes no winner.
    pub empties_to_winner: bool,
}

impl Search {
    pub fn new(game: &Othello, side: Side, ms: u32) -> Self {
        let (mine, theirs, size) = (game.discs(side), game.discs(side.other()), game.size());
        let on_rim = |place: u8| u8::from(place == 0 || place == size - 1);
        let rim = |sides| {
            Cell::all(size)
                .filter(|cell| on_rim(cell.column) + on_rim(cell.row) == sides)
                .fold(Squares::default(), |all, cell| all | Squares::of(cell))
        };
        let root = Position { mine, theirs, empty: Squares::board(size) ^ mine ^ theirs };
        Self {
            root,
            corners: rim(2),
            edges: rim(1),
            clock: Clock::start(ms),
            empties_to_winner: false,
        }
    }

    /// The final margin under best play. It is for small boards, and the last moves of large ones.
    pub fn solve(&mut self) -> i32 {
        let score = self.search(self.root, u8::MAX, -INFINITY, INFINITY);
        (score - score.signum() * WON) / DISC
    }

    fn evaluate(&self, at: Position) -> i32 {
        let [mine, theirs] = [at, at.passed()].map(|at| at.moves().count() as i32);
        let exposed = (at.empty & self.corners).neighbours();
        let anchored = |discs: Squares| {
            let mut stable = discs & self.corners;
            for _ in 0..if stable.is_empty() { 0 } else { 6 } {
                stable = stable | (stable.neighbours() & discs & self.edges);
            }
            stable.count() as i32
        };
        DISC * 24 * (mine - theirs) / (mine + theirs + 4)
            + DISC
                * (8 * at.lead(self.corners)
                    - at.lead(exposed)
                    - 3 * at.lead(exposed & !self.edges))
            + DISC * (anchored(at.mine) - anchored(at.theirs))
            - DISC / 2 * at.lead(at.empty.neighbours() & !self.edges)
    }

    fn search(&mut self, at: Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
        if self.clock.tick() {
            return 0;
        }
        let moves = at.moves();
        if moves.is_empty() && at.passed().moves().is_empty() {
            let margin = at.lead(at.mine | at.theirs);
            let empties = if self.empties_to_winner { at.empty.count() as i32 } else { 0 };
            return margin * DISC + margin.signum() * (WON + empties * DISC);
        }
        if depth == 0 {
            return self.evaluate(at).clamp(-WON, WON);
        }
        if moves.is_empty() {
            return -self.search(at.passed(), depth, -beta, -alpha);
        }
        let mut steps: Vec<Position> = moves.cells().map(|cell| at.after(cell)).collect();
        if depth > 1 && at.empty.count() > 4 {
            steps.sort_by_cached_key(|&next| self.evaluate(next));
        }
        let mut best = -INFINITY;
        for next in steps {
            best = best.max(-self.search(next, depth - 1, -beta, -alpha));
            alpha = alpha.max(best);
            if best >= beta {
                break;
            }
        }
        best
    }
}

impl Root for Search {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        -self.search(self.root.after(cell), depth - 1, -beta, -alpha)
    }

    fn is_final(&self, depth: u8, _: i32) -> bool {
        u32::from(depth) >= self.root.empty.count()
    }
}
