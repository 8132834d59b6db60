//! Alpha-beta on the other board sizes, with an evaluation that needs no training.

mod endgame;

use super::patterns::DISC;
use crate::Clock;
use crate::search::{INFINITY, Root, sort_few};
use crate::transpositions::{NO_MOVE, Transpositions, scramble};
use rules::othello::{Othello, Squares};
use rules::{Cell, Side};

/// Added to the margin of a finished game, so that any win beats any hope of one.
const WON: i32 = 10_000;
/// A side with this many discs, or a quarter of all, is in no danger of losing the last.
const RESERVE: u32 = 12;

#[derive(Clone, Copy)]
pub struct Position {
    pub(super) mine: Squares,
    pub(super) theirs: Squares,
    empty: Squares,
}

impl Position {
    pub(super) fn moves(self) -> Squares {
        self.mine.moves(self.theirs, self.empty)
    }

    pub(super) fn passed(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, ..self }
    }

    pub(super) fn after(self, cell: Cell) -> Self {
        let (flips, square) = (self.mine.flips(self.theirs, cell), Squares::of(cell));
        Self {
            mine: self.theirs ^ flips,
            theirs: self.mine | flips | square,
            empty: self.empty ^ square,
        }
    }

    fn key(self) -> u64 {
        let words = [self.mine, self.theirs, self.empty].map(Squares::words);
        words.as_flattened().chunks(2).fold(0, |key, pair| scramble(key ^ pair[0], pair[1]))
    }

    /// The margin of a finished game, with the empty squares going to the winner.
    pub(super) fn result(self) -> i32 {
        let margin = self.lead(self.mine | self.theirs);
        margin + margin.signum() * self.empty.count() as i32
    }

    /// How many more of these squares are mine than theirs.
    pub(super) fn lead(self, squares: Squares) -> i32 {
        (self.mine & squares).count() as i32 - (self.theirs & squares).count() as i32
    }
}

pub struct Search {
    pub(super) root: Position,
    pub(super) corners: Squares,
    edges: Squares,
    clock: Clock,
    /// Only analysis has them. It also wants a finished game's margin as it is, where an opponent wants the win.
    pub(super) known: Option<Transpositions>,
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
        Self { root, corners: rim(2), edges: rim(1), clock: Clock::start(ms), known: None }
    }

    pub(super) fn for_analysis(game: &Othello, side: Side, known: Transpositions) -> Self {
        Self { known: Some(known), ..Self::new(game, side, u32::MAX) }
    }

    pub(super) fn evaluate(&self, at: Position) -> i32 {
        let [mine, theirs] = [at, at.passed()].map(|at| at.moves().count() as i32);
        let exposed = (at.empty & self.corners).neighbours();
        let anchored = |discs: Squares| {
            let mut stable = discs & self.corners;
            for _ in 0..if stable.is_empty() { 0 } else { 6 } {
                stable = stable | (stable.neighbours() & discs & self.edges);
            }
            stable.count() as i32
        };
        // All else favours few discs, but a side with hardly any can be wiped out by a greedy player.
        let safe = ((at.mine | at.theirs).count() / 4).min(RESERVE);
        let reserve = |discs: Squares| discs.count().min(safe) as i32;
        DISC * 24 * (mine - theirs) / (mine + theirs + 4)
            + DISC
                * (8 * at.lead(self.corners)
                    - at.lead(exposed)
                    - 3 * at.lead(exposed & !self.edges))
            + DISC * (anchored(at.mine) - anchored(at.theirs))
            + 4 * DISC * (reserve(at.mine) - reserve(at.theirs))
            - DISC / 2 * at.lead(at.empty.neighbours() & !self.edges)
    }

    fn search(&mut self, at: Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
        if self.clock.tick() {
            return 0;
        }
        let moves = at.moves();
        if moves.is_empty() && at.passed().moves().is_empty() {
            let margin = at.lead(at.mine | at.theirs);
            let won = margin * DISC + margin.signum() * WON;
            return if self.known.is_some() { at.result() * DISC } else { won };
        }
        if depth == 0 {
            return self.evaluate(at).clamp(-WON, WON);
        }
        if moves.is_empty() {
            return -self.search(at.passed(), depth, -beta, -alpha);
        }
        let (window, key) = ((alpha, beta), (self.known.is_some() && depth > 1).then(|| at.key()));
        let known = key.and_then(|key| self.known.as_ref()?.get(key));
        if let Some(score) = known.and_then(|known| known.settles(depth, alpha, beta)) {
            return score;
        }
        let first = known.map_or(NO_MOVE, |known| known.best);
        let ordered = depth > 1 && at.empty.count() > 4;
        let step = |cell: Cell| {
            let (square, next) = (cell.index(16) as u16, at.after(cell));
            let cost = match () {
                () if square == first => -INFINITY,
                () if ordered => self.evaluate(next),
                () => 0,
            };
            (cost, square, next)
        };
        let mut steps: Vec<_> = moves.cells().map(step).collect();
        sort_few(&mut steps, |step| step.0);
        let (mut best, mut best_move) = (-INFINITY, NO_MOVE);
        for (_, square, next) in steps {
            let score = -self.search(next, depth - 1, -beta, -alpha);
            if score > best {
                (best, best_move, alpha) = (score, square, alpha.max(score));
            }
            if best >= beta {
                break;
            }
        }
        if let (Some(key), Some(known), false) = (key, &mut self.known, self.clock.stopped) {
            known.put(key, depth, window, best, best_move);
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
