//! The gentle levels, on every size. They err as people do: they overlook moves, their own and the
//! other side's, and they like having more discs too much.

use super::any_size::{self, Position};
use super::board::Board;
use super::patterns::{DISC, Evaluation};
use crate::search::{INFINITY, Root, deepen};
use crate::transpositions::scramble;
use crate::{Choice, Clock, Effort};
use rand::Rng;
use rules::othello::{Othello, Squares};
use rules::{Cell, Side};

/// Noise up to this only picks among moves that look about as good.
pub(super) const WHIM: u32 = DISC as u32;
/// This much noise is half of the greatest carelessness.
const HALF_CARELESS: u32 = 16 * DISC as u32;

struct Gentle {
    plain: any_size::Search,
    /// 8×8 has one.
    trained: Option<Evaluation>,
    /// From 0 to 100.
    careless: i32,
    /// Picks the squares that it is blind to for this move.
    seed: u64,
}

/// The more `effort.noise` there is, the more careless it is.
pub(super) fn choose(
    game: &Othello,
    side: Side,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<Choice> {
    let noise = u64::from(effort.noise);
    let careless = (100 * noise / (noise + u64::from(HALF_CARELESS))) as i32;
    let mut gentle = Gentle {
        // Unpacked before the clock starts.
        trained: (game.size() == 8).then(Evaluation::default),
        plain: any_size::Search::new(game, side, effort.ms),
        // A large board has more moves to miss and more discs to covet, so less of it does as much harm.
        careless: if game.size() > 8 { careless * careless / 100 } else { careless },
        seed: rng.next_u64(),
    };
    let moves = gentle.noticed(gentle.plain.root, true);
    deepen(&mut gentle, moves, Effort { noise: WHIM, ..effort }, rng)
}

impl Gentle {
    /// The moves that it sees. Those that flip only along a diagonal are the easiest to miss, and corners
    /// the hardest. Where it sees none, it looks again and finds them all.
    fn noticed(&self, at: Position, is_own: bool) -> Vec<Cell> {
        let is_noticed = |cell: &Cell| {
            let mut flips = at.mine.flips(at.theirs, *cell).cells();
            let odds = match () {
                () if !(self.plain.corners & Squares::of(*cell)).is_empty() => 800,
                () if flips.any(|flip| flip.row == cell.row || flip.column == cell.column) => 400,
                () => 160,
            };
            let luck = scramble(self.seed, 2 * cell.index(16) as u64 + u64::from(is_own));
            (luck % odds) as i32 >= self.careless
        };
        let noticed: Vec<Cell> = at.moves().cells().filter(is_noticed).collect();
        if noticed.is_empty() { at.moves().cells().collect() } else { noticed }
    }

    fn judge(&self, at: Position) -> i32 {
        let sound = match &self.trained {
            Some(trained) => trained.score(Board::of_squares(at.mine, at.theirs)),
            None => self.plain.evaluate(at),
        };
        let greedy = DISC * at.lead(at.mine | at.theirs);
        sound + (greedy - sound) * self.careless / 100
    }

    fn search(&mut self, at: Position, is_own: bool, depth: u8, alpha: i32, beta: i32) -> i32 {
        if self.clock().tick() {
            return 0;
        }
        if at.moves().is_empty() && at.passed().moves().is_empty() {
            return at.result() * DISC;
        }
        if depth == 0 {
            return self.judge(at);
        }
        if at.moves().is_empty() {
            return -self.search(at.passed(), !is_own, depth, -beta, -alpha);
        }
        let mut best = -INFINITY;
        for cell in self.noticed(at, is_own) {
            best =
                best.max(-self.search(at.after(cell), !is_own, depth - 1, -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
        best
    }
}

impl Root for Gentle {
    fn clock(&mut self) -> &mut Clock {
        self.plain.clock()
    }

    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        -self.search(self.plain.root.after(cell), false, depth - 1, -beta, -alpha)
    }

    fn is_final(&self, depth: u8, score: i32) -> bool {
        self.plain.is_final(depth, score)
    }
}
