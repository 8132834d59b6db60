//! The exact solver for the other board sizes. Scores here are whole discs, and every search has a null window.

use super::{Position, Search};
use crate::analysis::Means;
use crate::othello::solver::{EXACT_IN_REVIEW, Solver};
use crate::search::{INFINITY, sort_few};
use crate::transpositions::NO_MOVE;
use rules::Cell;

/// With this many empty squares or fewer, ordering moves costs more than it saves.
const SHALLOW: u32 = 4;
/// Sets the solver's transpositions apart from those of the search that estimates.
const SOLVED: u64 = 0x5bd1_e995_9e37_79b9;

impl Solver for Search {
    type At = Position;
    const MEANS: Means =
        Means { shown: 256, pace: 450, solves_live: 22, solves_in_review: EXACT_IN_REVIEW };

    fn root(&self) -> Position {
        self.root
    }

    fn room(&self) -> (u32, u32) {
        let Position { mine, theirs, empty } = self.root;
        (empty.count(), (mine | theirs | empty).count())
    }

    fn moves_from(at: Position) -> Vec<Cell> {
        at.moves().cells().collect()
    }

    fn after(at: Position, cell: Option<Cell>) -> Position {
        cell.map_or(at.passed(), |cell| at.after(cell))
    }

    fn favourite(&mut self, at: Position, solved: bool) -> Option<Cell> {
        let key = at.key() ^ if solved { SOLVED } else { 0 };
        self.known.as_ref()?.best(key).map(|square| Cell::at(square, 16))
    }

    fn bound_at(&mut self, at: Position, alpha: i32) -> i32 {
        let empties = at.empty.count();
        if empties <= SHALLOW {
            return self.shallow(at, alpha);
        }
        if self.clock.tick() {
            return 0;
        }
        let key = at.key() ^ SOLVED;
        let known = self.known.as_ref().and_then(|known| known.get(key));
        if let Some(score) = known.and_then(|known| known.settles(0, alpha, alpha + 1)) {
            return score;
        }
        let first = known.map_or(NO_MOVE, |known| known.best);
        // Moves that leave few replies come first, as they are the quickest to prove.
        let step = |cell: Cell| {
            let (square, next) = (cell.index(16) as u16, at.after(cell));
            let cost = match empties {
                _ if square == first => -INFINITY,
                ..=11 => {
                    let replies = next.moves();
                    (2 * replies.count() + 2 * (replies & self.corners).count()) as i32
                        - i32::from(self.corners.has(cell))
                }
                _ => self.evaluate(next) + super::DISC * next.moves().count() as i32,
            };
            (cost, square, next)
        };
        let mut steps: Vec<_> = at.moves().cells().map(step).collect();
        if steps.is_empty() {
            let over = at.passed().moves().is_empty();
            return if over { at.result() } else { -self.bound_at(at.passed(), -alpha - 1) };
        }
        sort_few(&mut steps, |step| step.0);
        let mut best = (-INFINITY, NO_MOVE);
        for (_, square, next) in steps {
            best = best.max((-self.bound_at(next, -alpha - 1), square));
            if best.0 > alpha {
                break;
            }
        }
        if let Some(known) = self.known.as_mut().filter(|_| !self.clock.stopped) {
            known.put(key, empties as u8, (alpha, alpha + 1), best.0, best.1);
        }
        best.0
    }
}

impl Search {
    fn shallow(&mut self, at: Position, alpha: i32) -> i32 {
        self.clock.nodes += 1;
        let mut best = -INFINITY;
        for cell in at.empty.cells() {
            let next = at.after(cell);
            if next.mine != at.theirs {
                best = best.max(-self.shallow(next, -alpha - 1));
                if best > alpha {
                    break;
                }
            }
        }
        match best {
            _ if best > -INFINITY => best,
            _ if at.empty.is_empty() || at.passed().moves().is_empty() => at.result(),
            _ => -self.shallow(at.passed(), -alpha - 1),
        }
    }
}
