//! Iterative deepening that values several moves, and can stop and go on at any node.

use super::{Appraiser, SOLVE};
use crate::search::{INFINITY, sort_few};
use rules::Cell;
use rules::analysis::Candidate;
use std::cmp::Reverse;

const DEEPEST: u8 = 60;

/// What a survey is to find out.
#[derive(Clone, Copy)]
pub struct Aim {
    /// How many of the best moves get values. The rest are only shown to be no better.
    pub best: usize,
    /// A move that gets a value however bad it is.
    pub played: Option<Cell>,
    /// No round begins after this many nodes, but for the one that solves.
    pub nodes: u64,
    /// It solves a position with no more empty cells than this.
    pub solves: u32,
}

#[derive(Clone, Copy)]
struct Rated {
    candidate: Candidate,
    score: i32,
}

/// Each round searches every move to one depth.
pub struct Survey {
    pub aim: Aim,
    /// In the order of the last round.
    moves: Vec<Cell>,
    /// What the last finished round found, the best first.
    rated: Vec<Rated>,
    line: Vec<Cell>,
    /// That round's.
    depth: u8,
    /// What the round under way has found, the best first, from this many of the moves.
    fresh: Vec<Rated>,
    searched: usize,
    /// Those of earlier steps.
    pub nodes: u64,
    /// The depth of the round under way.
    round: Option<u8>,
}

impl Survey {
    pub fn new(search: &dyn Appraiser, aim: Aim) -> Self {
        let mut moves = search.moves();
        moves.extend(aim.played.filter(|played| !moves.contains(played)));
        let (rated, line, fresh) = Default::default();
        Self { aim, moves, rated, line, depth: 0, fresh, searched: 0, nodes: 0, round: None }
    }

    /// Searches until the aim is met, which it says, or the clock stops.
    pub fn advance(&mut self, search: &mut dyn Appraiser) -> bool {
        let before = search.clock().nodes;
        let met = loop {
            let nodes = self.nodes + search.clock().nodes - before;
            self.round = self.round.or_else(|| self.next_depth(search, nodes));
            let Some(depth) = self.round else { break true };
            if self.run(search, depth).is_none() {
                break false;
            }
            self.round = None;
        };
        self.nodes += search.clock().nodes - before;
        met
    }

    fn next_depth(&self, search: &dyn Appraiser, nodes: u64) -> Option<u8> {
        let (empties, spent) = (search.empties(), nodes >= self.aim.nodes);
        // A quicker win may lie a little deeper than its length, as unlikely moves are searched less.
        let is_final = |rated: &Rated| search.is_final(self.depth.saturating_sub(4), rated.score);
        match self.depth {
            0 => Some(1),
            SOLVE => None,
            depth if empties <= self.aim.solves => {
                Some(if spent || u32::from(depth) >= empties / 2 { SOLVE } else { depth + 1 })
            }
            DEEPEST => None,
            depth => (!spent && !self.rated.iter().all(is_final)).then_some(depth + 1),
        }
    }

    /// Goes on with a round. `None` if the clock stops first.
    fn run(&mut self, search: &mut dyn Appraiser, depth: u8) -> Option<()> {
        while let Some(&cell) = self.moves.get(self.searched) {
            let last = self.fresh.get(self.aim.best - 1).filter(|_| Some(cell) != self.aim.played);
            let floor = last.map_or(-INFINITY, |last| last.score);
            if floor == -INFINITY || self.rate(search, cell, depth, floor, floor + 1)? > floor {
                let score = self.rate(search, cell, depth, floor, INFINITY)?;
                let new = Rated {
                    candidate: Candidate { cell, value: search.value(score, depth) },
                    score,
                };
                // A proof stands until a shorter one is found.
                let proved = self
                    .earlier(cell)
                    .filter(|old| old.candidate.value.is_exact() && old.score.abs() > score.abs());
                self.fresh.extend(proved.or((score > floor).then_some(new)));
                sort_few(&mut self.fresh, |rated| Reverse(rated.score));
            }
            self.searched += 1;
        }
        let (top, played) = (self.fresh.first()?.candidate.value, self.aim.played);
        let is_played = |rated: &Rated| Some(rated.candidate.cell) == played;
        let tied = self.fresh.iter().position(|it| is_played(it) && it.candidate.value == top);
        self.fresh[..=tied.unwrap_or(0)].rotate_right(1);
        let line = search.line(self.fresh[0].candidate.cell, self.fresh[0].score, depth);
        if search.clock().stopped {
            return None;
        }
        let place = |cell| self.fresh.iter().position(|rated| rated.candidate.cell == cell);
        sort_few(&mut self.moves, |&cell| place(cell).unwrap_or(usize::MAX));
        let kept = (self.fresh.drain(..).enumerate())
            .filter(|(place, rated)| *place < self.aim.best || is_played(rated));
        self.rated = kept.map(|(_, rated)| rated).collect();
        (self.line, self.depth, self.searched) = (line, depth, 0);
        Some(())
    }

    fn earlier(&self, cell: Cell) -> Option<Rated> {
        self.rated.iter().find(|rated| rated.candidate.cell == cell).copied()
    }

    fn rate(
        &self,
        search: &mut dyn Appraiser,
        cell: Cell,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let score = if depth == SOLVE {
            search.solve(cell, self.earlier(cell).map_or(alpha, |old| old.score), alpha, beta)
        } else {
            search.score(cell, depth, alpha, beta)
        };
        (!search.clock().stopped).then_some(score)
    }

    /// Whether the last round's search values a move so well that it is no error. `None` if the clock stops.
    pub fn is_sound(&self, search: &mut dyn Appraiser, cell: Cell) -> Option<bool> {
        let best = self.rated.first()?;
        let (mut error, mut sound) = (-INFINITY, best.score);
        while sound - error > 1 {
            let middle = error.midpoint(sound);
            match search.value(middle, self.depth).grade(best.candidate.value) {
                Some(_) => error = middle,
                None => sound = middle,
            }
        }
        Some(self.rate(search, cell, self.depth, error, sound)? > error)
    }

    /// Every move that is searched, the likelier first.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The best first. Solving takes long, so each result stands in for its estimate as soon as it is in.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut rated = self.rated.clone();
        if self.round == Some(SOLVE) {
            for old in &mut rated {
                let solved = self.fresh.iter().find(|new| new.candidate.cell == old.candidate.cell);
                *old = *solved.unwrap_or(old);
            }
            sort_few(&mut rated, |rated| Reverse(rated.score));
        }
        rated.iter().map(|rated| rated.candidate).collect()
    }

    /// It begins with the first of the candidates.
    pub fn line(&self) -> Vec<Cell> {
        let best = self.candidates().first().map(|best| best.cell);
        if self.line.first() == best.as_ref() { self.line.clone() } else { Vec::from_iter(best) }
    }

    /// A move that the last round has valued, and the play that is expected to follow. `None` if the clock stops.
    pub fn line_of(&self, search: &mut dyn Appraiser, cell: Cell) -> Option<Vec<Cell>> {
        let line = search.line(cell, self.earlier(cell)?.score, self.depth);
        (!search.clock().stopped).then_some(line)
    }

    /// How far the last round looked, where the game ends within `empties` moves.
    pub fn depth(&self, empties: u32) -> u8 {
        u32::from(self.depth).min(empties) as u8
    }

    pub fn is_solving(&self) -> bool {
        self.round == Some(SOLVE)
    }
}
