//! Self-play, which makes the positions to learn from.
//!
//! It has a small search of its own and asks the solver only for margins, so tuning the engine's
//! searches does not change what a seed trains.

use engine::othello::Search;
use engine::othello::board::{Board, squares};
use engine::othello::layout::Indexed;
use engine::othello::patterns::{DISC, Evaluation};
use rand::rngs::SmallRng;
use rules::below;

/// How much of a target comes from the next position's target, and not from its own search.
const LAMBDA: f32 = 0.75;
/// A search needs no evaluation with fewer empty squares than this.
const FEWEST: u32 = 3;
const INFINITY: i32 = 65 * DISC;

/// A position, and the margin in discs that it should be given.
pub type Sample = (Board, f32);

#[derive(Clone, Copy)]
pub struct Care {
    pub depth: u8,
    /// Positions with no more empty squares than this are solved.
    pub solved: u32,
}

/// Alpha-beta that passes over the moves that look much too bad. It gives the score and the best move.
fn look(evaluation: &Evaluation, at: &Indexed, depth: u8, mut alpha: i32, beta: i32) -> (i32, u32) {
    let (moves, empties) = (at.board.moves(), at.board.empty().count_ones());
    if moves == 0 {
        let over = at.board.passed().moves() == 0;
        let passed = || -look(evaluation, &at.passed(), depth, -beta, -alpha).0;
        return (if over { at.board.result() * DISC } else { passed() }, 0);
    }
    let doubt = (85 - empties as i32) * DISC / 14;
    let (mut glances, mut count) = ([(0, 0); 34], 0);
    for square in squares(moves) {
        let score = evaluation.score_move(at, empties, square).0;
        if score >= beta + if depth == 1 { 0 } else { doubt } {
            return (if depth == 1 { score } else { beta }, square);
        }
        glances[count] = (score, square);
        count += 1;
    }
    glances[..count].sort_unstable_by(|a, b| b.cmp(a));
    if depth == 1 {
        return glances[0];
    }
    let mut best = (-INFINITY, glances[0].1);
    for &(glance, square) in &glances[..count] {
        if best.0 >= beta || glance + doubt <= alpha {
            return (best.0.max(alpha), best.1);
        }
        let next = evaluation.layout.after(at, square);
        let score = -look(evaluation, &next, depth - 1, -beta, -alpha).0;
        if score > best.0 {
            (best, alpha) = ((score, square), alpha.max(score));
        }
    }
    best
}

struct Game {
    board: Board,
    /// It has random moves until this many squares are empty.
    opening: u32,
    kept_close: bool,
    /// The positions so far, with their scores, and whether what followed says nothing more about them.
    line: Vec<(Board, Option<f32>, bool)>,
}

impl Game {
    fn new(rng: &mut SmallRng) -> Self {
        let (opening, kept_close) = (58 - below(rng, 9), below(rng, 4) > 0);
        Self { board: Board::START, opening, kept_close, line: Vec::new() }
    }

    /// Makes a move, unless the game is over.
    fn advance(&mut self, search: &mut Search, care: Care, rng: &mut SmallRng) {
        if self.board.moves() == 0 {
            if self.board.passed().moves() == 0 {
                return;
            }
            self.line.push((self.board, None, false));
            self.board = self.board.passed();
        }
        let (board, evaluation) = (self.board, &search.evaluation);
        let (moves, empties) = (board.moves(), board.empty().count_ones());
        let (is_solved, is_opening) = (empties <= care.solved, empties > self.opening);
        let depth = if is_solved || is_opening { 2 } else { care.depth };
        let (mut score, best) =
            look(evaluation, &evaluation.layout.indexed(board), depth, -INFINITY, INFINITY);
        if is_solved {
            score = search.solve(board, score / DISC).expect("it has no limit").0 * DISC;
        }
        // Random moves show it the bad positions that a search must also judge. The side ahead makes
        // more of them, as close games are the ones that matter.
        let odds = if self.kept_close && score > 8 * DISC { 6 } else { 24 };
        let strays = is_opening || below(rng, odds) == 0;
        let random = squares(moves).nth(below(rng, moves.count_ones()) as usize);
        let square = random.filter(|_| strays).unwrap_or(best);
        self.line.push((board, Some(score as f32 / DISC as f32), square != best || is_solved));
        self.board = board.after(square);
    }

    /// A position's target is the mean of the scores that followed it, fading with distance and ending in
    /// the exact result.
    fn finish(mut self, rng: &mut SmallRng, samples: &mut Vec<Sample>) {
        let mut target = self.board.result() as f32;
        self.line.push((self.board, Some(target), true));
        for (board, score, alone) in self.line.into_iter().rev() {
            target = match score {
                Some(score) if alone => score,
                Some(score) => score * (1.0 - LAMBDA) - target * LAMBDA,
                None => -target,
            };
            // The first few positions come up in every game, and would drown the rest.
            let empties = board.empty().count_ones();
            if empties >= FEWEST && (empties <= 52 || below(rng, 8) == 0) {
                samples.push((board, target));
            }
        }
    }
}

/// The games are played side by side, so that one stage's weights stay in the processor's cache.
pub fn play(
    search: &mut Search,
    count: u32,
    care: Care,
    rng: &mut SmallRng,
    samples: &mut Vec<Sample>,
) {
    let mut games: Vec<Game> = (0..count).map(|_| Game::new(rng)).collect();
    for _ in 0..Board::START.empty().count_ones() {
        games.iter_mut().for_each(|game| game.advance(search, care, rng));
    }
    games.into_iter().for_each(|game| game.finish(rng, samples));
}
