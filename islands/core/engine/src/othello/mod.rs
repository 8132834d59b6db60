//! The Othello opponent and analyst.
//!
//! On 8×8 it has bitboards, and alpha-beta with iterative deepening, a transposition table and ProbCut. The
//! evaluation sums 15 patterns in 56 places, and each weight is a curve over the game. Once the search reaches the
//! end, an exact solver has the time that is left. Other sizes weigh corners, edges, mobility and frontier.

pub mod board;
pub mod layout;
pub mod packing;
pub mod patterns;

mod analysis;
mod any_size;
mod endgame;
mod gentle;
mod last_squares;
mod midgame;
mod opening;
mod pair;
mod search;
mod solver;
mod steps;

pub use analysis::Analyst;
pub use opening::level_opening;
pub use search::Search;

use crate::analysis::Memory;
use crate::search::Rung;
use crate::search::deepen;
use crate::{Choice, Clock, Effort, Player};
use board::Board;
use patterns::{DISC, Evaluation};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use rules::othello::Othello;
use rules::{Cell, Game, Next, below};

/// The transpositions take 24 MB together.
const KNOWN_BITS: u32 = 19;

/// The transpositions and the evaluation are made when an 8×8 game first needs them.
#[derive(Default)]
pub struct Engine(Option<Search>);

impl Player for Engine {
    type Game = Othello;

    const LEVELS: [Effort; 5] = [
        Effort { depth: 1, ms: 1000, noise: 1600 * DISC as u32 },
        Effort { depth: 1, ms: 1000, noise: 46 * DISC as u32 },
        Effort { depth: 2, ms: 1000, noise: 15 * DISC as u32 },
        Effort { depth: 4, ms: 1000, noise: 5 * DISC as u32 },
        Effort { depth: 60, ms: 1000, noise: DISC as u32 / 2 },
    ];

    const LADDER: &[Rung] = &[
        (290, Effort { depth: 0, ..Self::LEVELS[0] }),
        (400, Self::LEVELS[0]),
        (560, Effort { noise: 110 * DISC as u32, ..Self::LEVELS[1] }),
        (850, Self::LEVELS[1]),
        (1155, Effort { noise: 25 * DISC as u32, ..Self::LEVELS[1] }),
        (1400, Self::LEVELS[2]),
        (1755, Self::LEVELS[3]),
        (1785, Effort { depth: 2, ..Self::LEVELS[4] }),
        (2145, Effort { depth: 4, ..Self::LEVELS[4] }),
        (2350, Effort { depth: 6, ..Self::LEVELS[4] }),
        (2615, Effort { depth: 9, ..Self::LEVELS[4] }),
        (2810, Effort { depth: 13, ..Self::LEVELS[4] }),
        (3090, Self::LEVELS[4]),
    ];

    fn choose(&mut self, game: &Othello, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        let Next::Turn(side) = game.next() else {
            return None;
        };
        if effort.depth == 0 {
            let cell = game.legal().cells().nth(below(rng, game.legal().count()) as usize)?;
            return Some(Choice { cell, score: 0, depth: 0, nodes: 0 });
        }
        if effort.noise > gentle::WHIM {
            return gentle::choose(game, side, effort, rng);
        }
        match Board::of(game) {
            Some(board) => self
                .0
                .get_or_insert_with(|| Search::new(Evaluation::default(), KNOWN_BITS))
                .choose(board, effort, rng),
            None => deepen(
                &mut any_size::Search::new(game, side, effort.ms),
                game.legal().cells().collect(),
                effort,
                rng,
            ),
        }
    }
}

impl Search {
    /// `None` if the side to move must pass.
    pub fn choose(&mut self, board: Board, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        let empties = board.empty().count_ones() as u8;
        (self.root, self.clock) = (board, Clock::start(effort.ms));
        self.recall(Memory::Older);
        // The solver gets the time that is left once the pruning search has reached the end.
        let choice = deepen(self, board.cells(), effort, rng)?;
        let sure = effort.ms == u32::MAX && effort.depth >= empties;
        let guess = (choice.score + DISC * choice.score.signum()) / DISC;
        Some(match (choice.depth >= empties || sure).then(|| self.solve(board, guess)).flatten() {
            Some((margin, Some(square))) => Choice {
                cell: Cell::at(square as usize, 8),
                score: margin * DISC,
                depth: empties,
                nodes: self.clock.nodes,
            },
            _ => choice,
        })
    }
}

/// Solves the position at the start of an OBF line, however long it takes. The score is in discs, and
/// the nodes include those of the searches that guess and order.
pub fn solve_position(line: &str) -> Option<Choice> {
    let board = Board::parse(line)?;
    let effort = Effort { depth: 60, ms: u32::MAX, noise: 0 };
    let choice = Search::new(Evaluation::default(), KNOWN_BITS).choose(
        board,
        effort,
        &mut SmallRng::seed_from_u64(0),
    )?;
    Some(Choice { score: choice.score / DISC, ..choice })
}
