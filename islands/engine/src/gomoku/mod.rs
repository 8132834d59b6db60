//! The Gomoku opponent, for every board size, run length and rule.

pub mod board;
pub mod values;

mod analysis;
mod search;
mod shapes;
mod swap2;

pub use analysis::{Analyst, ODDS, chance};
pub use search::{DECIDED, Search};
pub use shapes::SHAPES;

use crate::search::deepen;
use crate::{Choice, Clock, Effort, Player};
use board::Board;
use rand::Rng;
use rules::gomoku::{Gomoku, Rule};
use rules::{Cell, Game, below};
use values::Threat;

/// The table takes 16 MB.
const KNOWN_BITS: u32 = 19;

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
        let fresh = || {
            (
                Search::new(
                    Board::new(size, run, rule, values::table(&values::trained()).into()),
                    bits,
                ),
                kind,
            )
        };
        let (search, _) = self.0.take().filter(|made| made.1 == kind).unwrap_or_else(fresh);
        let (search, _) = self.0.insert((search, kind));
        search.board.load(game);
        search
    }
}

impl Player for Engine {
    type Game = Gomoku;

    const LEVELS: [Effort; 5] = [
        Effort { depth: 0, ms: 1000, noise: 70 },
        Effort { depth: 1, ms: 1000, noise: 900 },
        Effort { depth: 2, ms: 1000, noise: 200 },
        Effort { depth: 4, ms: 1000, noise: 40 },
        Effort { depth: 40, ms: 1000, noise: 8 },
    ];

    fn choose(&mut self, game: &Gomoku, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        if game.next().is_over() {
            return None;
        }
        self.load(game).choose(effort, rng)
    }
}

impl Search {
    /// `None` on a full board.
    pub fn choose(&mut self, effort: Effort, rng: &mut impl Rng) -> Option<Choice> {
        let plain = |cell| Choice { cell, score: 0, depth: 0, nodes: 0 };
        if self.board.played() == 0 {
            let mut near_middle = || self.board.size as u8 / 2 - 1 + below(rng, 3) as u8;
            return Some(plain(Cell::new(near_middle(), near_middle())));
        }
        if effort.depth == 0 {
            return self.glance(effort.noise, rng).map(plain);
        }
        self.begin(effort);
        let moves = self.root_moves();
        deepen(self, moves, effort, rng)
    }

    fn begin(&mut self, effort: Effort) {
        self.clock = Clock::start(effort.ms);
        self.most_fours =
            [0, 0, 1, 3, 3].get(usize::from(effort.depth)).copied().unwrap_or(search::MOST_FOURS);
        self.known.grow_older();
    }

    /// A beginner's move: it minds its own lines, and only sometimes notices the other side's.
    fn glance(&self, noise: u32, rng: &mut impl Rng) -> Option<Cell> {
        let (board, me) = (&self.board, self.board.turn);
        let noticed = if below(rng, 4) == 0 {
            Threat::Three
        } else if below(rng, 2) == 0 {
            Threat::Winning
        } else {
            Threat::Five
        };
        let worth = |point| {
            let (mine, theirs) = (board.value(me, point), board.value(1 - me, point));
            let danger =
                if theirs.threat >= noticed { theirs.promise / 2 } else { theirs.promise.min(20) };
            (i32::from(mine.promise) + i32::from(danger) + below(rng, noise) as i32, point)
        };
        board.choices().into_iter().map(worth).max().map(|(_, point)| Cell::at(point, 32))
    }
}
