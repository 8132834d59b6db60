//! Iterative deepening at the root, for any board.

use crate::Clock;
use rand::Rng;
use rules::{Cell, Game, below};

pub(crate) const INFINITY: i32 = 32_000;

/// How hard to think.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u8,
    pub ms: u32,
    /// Each move is misjudged by up to this much, which makes games vary and gentle levels err.
    /// Past a small amount, which each game names, it makes the player overlook moves instead.
    pub noise: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Cell,
    /// For the side to move, in the game's own units.
    pub score: i32,
    pub depth: u8,
    pub nodes: u64,
}

/// A strength, and its rating. `docs/engine.md` has the matches.
pub type Rung = (u32, Effort);

/// An opponent for a game that is played by choosing cells.
pub trait Player: Default {
    type Game: Game<Event = Cell>;

    /// The efforts of levels 1 to 5.
    const LEVELS: [Effort; 5];

    /// Its strengths from the weakest, with the five levels among them.
    const LADDER: &[Rung];

    /// `None` once the game is over.
    fn choose(&mut self, game: &Self::Game, effort: Effort, rng: &mut impl Rng) -> Option<Choice>;

    /// The top level, at this many milliseconds a move.
    fn timed(ms: u32) -> Effort {
        Effort { ms, ..Self::LEVELS[4] }
    }
}

/// A position whose moves can be scored.
pub trait Root {
    fn clock(&mut self) -> &mut Clock;

    /// The score of a move for its player, searched `depth` plies deep with the move itself.
    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32;

    /// Whether searching deeper than this can change nothing.
    fn is_final(&self, depth: u8, score: i32) -> bool;
}

/// The best of `moves`, which come most promising first.
pub(crate) fn deepen(
    root: &mut impl Root,
    moves: Vec<Cell>,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<Choice> {
    let mut moves: Vec<(Cell, i32)> =
        moves.into_iter().map(|cell| (cell, below(rng, effort.noise + 1) as i32)).collect();
    let mut choice = Choice { cell: moves.first()?.0, score: 0, depth: 0, nodes: 0 };
    for depth in 1..=effort.depth {
        let mut alpha = -INFINITY;
        for place in 0..moves.len() {
            let (cell, bias) = moves[place];
            let floor = (alpha - bias).max(-INFINITY);
            if place > 0 && root.score(cell, depth, floor, floor + 1) <= floor {
                continue;
            }
            let score = root.score(cell, depth, floor, INFINITY);
            if root.clock().stopped {
                break;
            }
            if score > floor {
                alpha = score + bias;
                choice = Choice { cell, score, depth, nodes: 0 };
                moves[..=place].rotate_right(1);
            }
        }
        // Too little time is left for another round.
        let late = root.clock().stopped || root.clock().elapsed() > f64::from(effort.ms) * 0.8;
        if late || root.is_final(depth, choice.score) || moves.len() == 1 && depth >= 4 {
            break;
        }
    }
    Some(Choice { nodes: root.clock().nodes, ..choice })
}

/// Sorts a few moves, the lowest key first and equals as they came. Each use of the library's sort would
/// add some kilobytes to the download.
pub(crate) fn sort_few<T, K: Ord>(moves: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..moves.len() {
        let (own, mut place) = (key(&moves[end]), end);
        while place > 0 && key(&moves[place - 1]) > own {
            moves.swap(place - 1, place);
            place -= 1;
        }
    }
}
