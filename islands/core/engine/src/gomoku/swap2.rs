//! The Swap2 opening: setting out stones that favour neither colour, and picking the one that is favoured.

use super::network::SCALE;
use super::{Engine, Search};
use crate::search::{INFINITY, Root, sort_few};
use crate::{Effort, Player};
use rand::Rng;
use rules::gomoku::{Contest, Gomoku, Move, Phase, Pick};
use rules::{Cell, below};

/// A lead under this is no reason to prefer a colour.
const LEVEL: i32 = SCALE / 5;
/// How far from the others a stone is set out.
const SPREAD: u8 = 5;

impl Engine {
    /// The next move of an opening. `None` once the colours are settled.
    pub fn open(&mut self, contest: &Contest, effort: Effort, rng: &mut impl Rng) -> Option<Move> {
        // Even a beginner looks a little way ahead here, as the whole game hangs on it.
        let effort = Effort { depth: effort.depth.max(2), noise: effort.noise.min(200), ..effort };
        let game = contest.board();
        Some(match contest.phase() {
            Phase::Settled { .. } => return None,
            Phase::Setting { left: 1, .. } => Move::Stone(self.load(game).level(game, effort)?),
            // The stone before the last is a good one of White's, which Black's can always make up for.
            Phase::Setting { .. } if game.played() > 0 => {
                Move::Stone(self.choose(game, Effort { noise: 200, ..effort }, rng)?.cell)
            }
            Phase::Setting { .. } => {
                let mut off_middle = || game.size() / 2 - 3 + below(rng, 7) as u8;
                Move::Stone(Cell::new(off_middle(), off_middle()))
            }
            Phase::Picking(_) => Move::Pick(match self.whites_lead(game, effort, rng)? {
                lead if lead.abs() < LEVEL && contest.picks().contains(&Pick::TwoMore) => {
                    Pick::TwoMore
                }
                ..0 => Pick::Black,
                _ => Pick::White,
            }),
        })
    }

    /// White is to move. A search flatters whoever moves last in it, so two depths are averaged.
    fn whites_lead(&mut self, game: &Gomoku, effort: Effort, rng: &mut impl Rng) -> Option<i32> {
        let deep = self.choose(game, Effort { noise: 0, ms: effort.ms / 3 * 2, ..effort }, rng)?;
        let depth = deep.depth.saturating_sub(1).max(1);
        let shallow = self.choose(game, Effort { depth, noise: 0, ms: effort.ms / 3 }, rng)?;
        Some(i32::midpoint(deep.score, shallow.score))
    }
}

impl Search {
    /// The move that leaves the game most level. Each round searches deeper, and drops the worst.
    fn level(&mut self, game: &Gomoku, effort: Effort) -> Option<Cell> {
        let all = || Cell::all(game.size());
        let stones: Vec<Cell> = all().filter(|&cell| game.piece(cell).is_some()).collect();
        let is_near = |cell: Cell| stones.iter().any(|stone| stone.distance(cell) <= SPREAD);
        // Each cell, with its scores at the last two depths.
        let mut cells: Vec<(Cell, [i32; 2])> = all()
            .filter(|&cell| game.allows(cell) && is_near(cell))
            .map(|cell| (cell, [0; 2]))
            .collect();
        self.begin(effort);
        for depth in 2..=effort.depth.saturating_add(1) {
            let mut deeper = cells.clone();
            for (cell, scores) in &mut deeper {
                *scores = [scores[1], self.score(*cell, depth, -INFINITY, INFINITY)];
            }
            if self.clock.stopped {
                break;
            }
            cells = deeper;
            sort_few(&mut cells, |(_, [before, last])| (before + last).abs());
            if depth > 2 {
                cells.truncate((cells.len() / 2).max(4));
            }
        }
        Some(cells.first()?.0)
    }
}
