//! The Gomoku opponent, for every board size, run length and rule.
//!
//! Each empty cell's four line shapes are kept up to date, and a small incremental network over them values the
//! position and ranks its moves. A move costs more depth the less it is expected, a forced block costs none, and
//! each leaf looks for a win by fours. In Renju, the rules settle each cell whose shapes look forbidden.
//!
//! In Swap2, the last stone set out is the one that scores nearest to level. The engine picks the colour that
//! leads, and adds two stones where neither does.

pub mod board;
pub mod network;
pub mod vectors;

mod analysis;
mod cells;
mod lines;
mod search;
mod shapes;
mod swap2;
mod threats;

pub use analysis::{Analyst, ODDS, chance};
pub use search::{DECIDED, Search, WINNING};
pub use shapes::SHAPES;
pub use threats::Threat;

use crate::search::Rung;
use crate::{Choice, Effort, Player};
use board::Board;
use network::Network;
use rand::Rng;
use rules::Game;
use rules::gomoku::{Gomoku, Rule};

/// The table takes 8 MB.
const KNOWN_BITS: u32 = 18;

/// The search, and the size, run length and rule that it was made for.
#[derive(Default)]
pub struct Engine(Option<(Search, (u8, u8, Rule))>);

impl Engine {
    /// The search, with a game's stones on its board.
    fn load(&mut self, game: &Gomoku) -> &mut Search {
        self.load_sized(game, KNOWN_BITS)
    }

    fn load_sized(&mut self, game: &Gomoku, bits: u32) -> &mut Search {
        let kind @ (size, run, rule) = (game.size(), game.run(), game.rule());
        let fresh =
            || (Search::new(Board::new(size, run, rule, Network::trained().into()), bits), kind);
        let (search, _) = self.0.take().filter(|made| made.1 == kind).unwrap_or_else(fresh);
        let (search, _) = self.0.insert((search, kind));
        search.board.load(game);
        search
    }
}

impl Player for Engine {
    type Game = Gomoku;

    /// From level 2, most of the noise is cells that are overlooked, in a thousand.
    const LEVELS: [Effort; 5] = [
        Effort { depth: 0, ms: 1000, noise: 70 },
        Effort { depth: 1, ms: 1000, noise: 730 },
        Effort { depth: 2, ms: 1000, noise: 280 },
        Effort { depth: 4, ms: 1000, noise: 220 },
        Effort { depth: 40, ms: 1000, noise: 8 },
    ];

    const LADDER: &[Rung] = &[
        (130, Effort { noise: 400, ..Self::LEVELS[0] }),
        (400, Self::LEVELS[0]),
        (595, Effort { noise: 900, ..Self::LEVELS[1] }),
        (760, Self::LEVELS[1]),
        (1075, Self::LEVELS[2]),
        (1260, Self::LEVELS[3]),
        (1375, Effort { noise: 100, ..Self::LEVELS[3] }),
        (1430, Effort { depth: 4, ..Self::LEVELS[4] }),
        (1675, Effort { depth: 5, ..Self::LEVELS[4] }),
        (2005, Effort { depth: 7, ..Self::LEVELS[4] }),
        (2365, Effort { depth: 11, ..Self::LEVELS[4] }),
        (2425, Self::LEVELS[4]),
    ];

    fn choose(&mut self, game: &Gomoku, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        if game.next().is_over() {
            return None;
        }
        self.load(game).choose(effort, rng)
    }
}
