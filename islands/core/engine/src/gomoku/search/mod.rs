//! Alpha-beta for Gomoku. A move costs more depth the less the network expects it, a forced block
//! costs none, and every leaf looks for a win by an unbroken series of fours.

mod fours;
mod root;

use super::board::{Board, Evaluation, POINTS, Point, point};
use super::cells::Cells;
use super::network::BIT;
use super::threats::Threat;
use crate::Clock;
use crate::analysis::Memory;
use crate::search::{INFINITY, Root};
use crate::transpositions::{NO_MOVE, Transpositions};
use rules::Cell;

/// A win scores this, less the number of stones on the board when it comes.
const WIN: i32 = 30_000;
/// A score beyond this is proved.
pub const DECIDED: i32 = WIN - 1000;
/// A win scores this much less while some unlikely defences are untried.
const DOUBT: i32 = 10_000;
/// A score beyond this is a win, proved or not.
pub const WINNING: i32 = DECIDED - DOUBT;
/// Depths are in these parts of a ply.
const PLY: i32 = 8;
/// Even a move that is certain costs this much depth.
const LEAST_COST: i32 = 3;
/// No move costs more than this once it looks the best, nor more than half a ply if it meets a three.
const FULL_COST: i32 = 7;
/// A score this far above the window is trusted at the leaves, and this much more for each part of a ply.
const AHEAD: [i32; 2] = [180, 24];
/// The same below the window, unless there is a win by fours.
const BEHIND: [i32; 2] = [300, 50];
/// How many fours in a row a leaf tries at full strength.
const MOST_FOURS: u32 = 12;

pub struct Search {
    pub board: Board,
    pub(super) known: Transpositions,
    pub(super) clock: Clock,
    /// How many fours in a row a leaf may try.
    most_fours: u32,
    /// The last search overlooked cells.
    was_careless: bool,
    /// The cells that a gentle level does not think of, for either side, until a threat points at them.
    overlooked: Cells,
    /// Every defence to a win is tried at once, however dull, and a shorter win is still looked for.
    proving: bool,
    /// The node at which a leaf gives up its fours.
    fours_until: u64,
    /// For each side and cell, how often a move there has lately been the best.
    merit: [[i16; POINTS]; 2],
    /// The move lists of the nodes being searched, one after another.
    moves: Vec<(i32, Point)>,
}

/// The logarithm of the sum of the moves' odds. A move's liking falls short of it by its surprise.
fn total(moves: &[(i32, Point)]) -> i32 {
    let most = moves.iter().map(|each| each.0).max().unwrap_or(0);
    // Powers of two and their logarithm are taken as straight between whole numbers.
    let odds = |&(liking, _): &(i32, Point)| {
        let less = (most - liking).min(20 * BIT) as u32;
        (2 * BIT as u32 - less % BIT as u32) << 13 >> (less / BIT as u32)
    };
    let sum = moves.iter().map(odds).sum::<u32>().max(1 << 20);
    let whole = sum.ilog2();
    most + (whole as i32 - 21) * BIT + (sum >> (whole - BIT.ilog2())) as i32
}

/// The depth that a move costs: half a ply more for each halving of its chance to be the best.
fn cost(surprise: i32) -> i32 {
    LEAST_COST + surprise.max(0) * PLY / (2 * BIT)
}

impl Search {
    pub fn new(board: Board, bits: u32) -> Self {
        Self {
            board,
            known: Transpositions::new(bits),
            clock: Clock::start(u32::MAX),
            most_fours: MOST_FOURS,
            was_careless: false,
            overlooked: Cells::default(),
            proving: false,
            fours_until: 0,
            merit: [[0; POINTS]; 2],
            moves: Vec::new(),
        }
    }

    /// Readies it for analysis.
    pub(super) fn begin_proving(&mut self, memory: Memory) {
        self.proving = true;
        self.known.recall(memory);
        if memory != Memory::Same {
            self.merit = [[0; POINTS]; 2];
        }
    }

    pub(super) fn win_in(&self, plies: usize) -> i32 {
        WIN - (self.board.played() + plies) as i32
    }

    /// The score, if it is certain from the threats on the board.
    #[inline]
    pub(super) fn decided(&self) -> Option<i32> {
        let (board, me) = (&self.board, self.board.turn);
        match board.count(1 - me, Threat::Five) {
            _ if board.count(me, Threat::Five) > 0 => Some(self.win_in(1)),
            2.. => Some(-self.win_in(2)),
            1 if board.renju
                && board.find(1 - me, Threat::Five).is_some_and(|at| board.forbids(at)) =>
            {
                Some(-self.win_in(2))
            }
            0 if board.count(me, Threat::Winning) > 0 => Some(self.win_in(3)),
            _ => (board.played() == board.size * board.size).then_some(0),
        }
    }

    /// Whether the other side threatens an open four, or two fours.
    fn is_pressed(&self) -> bool {
        self.board.count(1 - self.board.turn, Threat::Winning) > 0
    }

    /// Lists the moves worth a look, each after its liking, and returns where they start.
    fn list_moves(&mut self, evaluation: &Evaluation) -> usize {
        let (start, mut cells) = (self.moves.len(), self.board.replies());
        if !self.is_pressed() {
            cells = cells.without(&self.overlooked);
        }
        self.board.rank(evaluation, cells, &mut self.moves);
        for (liking, point) in &mut self.moves[start..] {
            *liking += i32::from(self.merit[self.board.turn][*point % POINTS]) / 16;
        }
        start
    }

    fn after(&mut self, point: Point, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.board.play(point);
        let score = -self.search(depth, -beta, -alpha);
        self.board.undo();
        score
    }

    fn search(&mut self, depth: i32, alpha: i32, beta: i32) -> i32 {
        if self.clock.tick() {
            return 0;
        }
        if let Some(score) = self.decided() {
            return score;
        }
        if let Some(block) = self.board.find(1 - self.board.turn, Threat::Five) {
            return self.after(block, depth, alpha, beta);
        }
        // With no win on the board, the quickest is by a four whose block is forbidden.
        if alpha >= self.win_in(3) || beta <= -self.win_in(4) {
            return if alpha > 0 { self.win_in(3) } else { -self.win_in(4) };
        }
        let pressed = self.is_pressed();
        if depth <= if pressed { -PLY } else { 0 } {
            let guess = self.board.evaluation().score;
            return if guess >= beta { guess } else { self.win_by_fours().unwrap_or(guess) };
        }
        let (key, stored_depth) = (self.board.key, (depth + PLY).clamp(0, 255) as u8);
        let known = self.known.get(key);
        let proved = |score: i32| score >= beta.max(DECIDED) || score <= alpha.min(-DECIDED);
        let settled = known.and_then(|known| {
            known
                .settles(stored_depth, alpha, beta)
                .or(known.settles(0, alpha, beta).filter(|&score| proved(score)))
        });
        if let Some(score) = settled {
            return score;
        }
        let evaluation = self.board.evaluation();
        let guess = evaluation.score;
        if !pressed && beta == alpha + 1 && beta.abs() < WINNING {
            if guess - AHEAD[0] - AHEAD[1] * depth >= beta {
                return guess;
            }
            if guess + BEHIND[0] + BEHIND[1] * depth <= alpha {
                return self.win_by_fours().unwrap_or(guess);
            }
        }
        let looks = known.is_none() || self.proving && beta > DECIDED;
        let win = if looks { self.win_by_fours() } else { None };
        if let Some(win) = win.filter(|&win| !self.proving || win >= beta) {
            return win;
        }
        let first = known.map_or(NO_MOVE, |known| known.best);
        let floor = win.unwrap_or(-INFINITY);
        let (best, best_move) = self
            .try_moves(&evaluation, first, depth, (alpha.max(floor), beta))
            .max((floor, NO_MOVE));
        if !self.clock.stopped {
            self.known.put(key, stored_depth, (alpha, beta), best, best_move);
        }
        best
    }

    /// The score of a move that is not the first: a `glance` shows if it is worth a search to `depth`.
    fn challenge(&mut self, point: Point, [glance, depth]: [i32; 2], alpha: i32, beta: i32) -> i32 {
        let mut score = self.after(point, glance, alpha, alpha + 1);
        if score > alpha && glance < depth {
            score = self.after(point, depth, alpha, alpha + 1);
        }
        if score > alpha && score < beta {
            score = self.after(point, depth, alpha, beta);
        }
        score
    }

    fn try_moves(
        &mut self,
        evaluation: &Evaluation,
        first: u16,
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> (i32, u16) {
        let (start, pressed) = (self.list_moves(evaluation), self.is_pressed());
        let (end, total) = (self.moves.len(), total(&self.moves[start..]));
        let (mut best, mut best_move) = (-INFINITY, NO_MOVE);
        for place in start..end {
            let (tried, rest) = (place - start, &mut self.moves[place..end]);
            let remembered = || rest.iter().position(|each| each.1 == usize::from(first));
            let next = (tried == 0 && first != NO_MOVE).then(remembered).flatten();
            rest.swap(0, next.unwrap_or_else(|| best_liked(rest)));
            let (liking, point) = rest[0];
            let cost = cost(total - liking);
            let full = depth - cost.min(if pressed { PLY / 2 } else { FULL_COST });
            // While every move so far loses, the defence may be one that looks dull.
            let desperate = best < -WINNING;
            if desperate && !pressed && !self.proving && tried as i32 > 8 + depth / 2 {
                best += if best < -DECIDED { DOUBT } else { 0 };
                break;
            }
            if !desperate && tried > 0 && cost > depth.max(0) + LEAST_COST {
                break;
            }
            let score = if tried == 0 {
                self.after(point, full, alpha, beta)
            } else {
                let glance = if desperate { full } else { depth - cost };
                self.challenge(point, [glance, full], alpha, beta)
            };
            if score > best {
                (best, best_move, alpha) = (score, point as u16, alpha.max(score));
            }
            if best >= beta {
                let bonus = (depth.max(1) * 3).min(300);
                self.reward(point, bonus);
                (start..place).for_each(|place| self.reward(self.moves[place].1, -bonus / 2));
                break;
            }
        }
        self.moves.truncate(start);
        match best_move {
            // Every defence is forbidden.
            NO_MOVE if pressed => (-self.win_in(4), NO_MOVE),
            _ if !pressed && best < beta.min(-DECIDED) => {
                self.try_the_rest(depth - PLY, (alpha, beta), (best, best_move))
            }
            _ => (best, best_move),
        }
    }

    /// Goes on from the `best` of the listed moves, which all lose, to every other cell.
    fn try_the_rest(
        &mut self,
        depth: i32,
        (alpha, beta): (i32, i32),
        mut best: (i32, u16),
    ) -> (i32, u16) {
        let listed = self.board.candidates().without(&self.overlooked);
        for point in self.board.empty().without(&listed).points() {
            if best.0 < beta.min(-DECIDED) && !self.board.forbids(point) {
                best = best.max((self.after(point, depth, alpha.max(best.0), beta), point as u16));
            }
        }
        // A side with nowhere that it may play has drawn.
        if best.1 == NO_MOVE { (0, NO_MOVE) } else { best }
    }

    fn reward(&mut self, point: Point, bonus: i32) {
        let merit = &mut self.merit[self.board.turn][point];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / 1500) as i16;
    }
}

/// The place of the move that is liked most.
#[inline]
fn best_liked(moves: &[(i32, Point)]) -> usize {
    let keys = moves.iter().enumerate().map(|(place, each)| each.0 << 10 | place as i32);
    (keys.fold(i32::MIN, i32::max) & 1023) as usize
}

impl Root for Search {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        match self.board.threat(self.board.turn, point(cell)) {
            Threat::Five => self.win_in(1),
            _ => self.after(point(cell), (i32::from(depth) - 1) * PLY, alpha, beta),
        }
    }

    fn is_final(&self, depth: u8, score: i32) -> bool {
        score.abs() > DECIDED && i32::from(depth) >= (self.win_in(0) - score.abs()).min(12)
    }
}
