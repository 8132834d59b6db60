//! Alpha-beta for Gomoku. Forced replies cost little or no depth, and every leaf looks for a win by
//! an unbroken series of fours.

use super::board::{Board, Point, point, points};
use super::values::Threat;
use crate::Clock;
use crate::analysis::Memory;
use crate::search::{INFINITY, Root, sort_few};
use crate::transpositions::{NO_MOVE, Transpositions};
use rules::Cell;

/// A win scores this, less the number of stones on the board when it comes.
const WIN: i32 = 30_000;
pub const DECIDED: i32 = WIN - 1000;
/// Depths are in these parts of a ply.
const PLY: i32 = 4;
/// How many fours in a row a leaf tries at full strength.
pub(super) const MOST_FOURS: u32 = 12;

pub struct Search {
    pub board: Board,
    pub known: Transpositions,
    pub clock: Clock,
    /// How many fours in a row a leaf may try.
    pub most_fours: u32,
    /// A win must hold against every defence, however dull, and a shorter one is still looked for.
    proving: bool,
    /// The node at which a leaf gives up its fours.
    fours_until: u64,
    /// For each side and cell, how often a move there has lately been the best.
    merit: [[i16; 1024]; 2],
    /// The move lists of the nodes being searched, one after another.
    moves: Vec<(i32, Point)>,
}

impl Search {
    pub fn new(board: Board, bits: u32) -> Self {
        Self {
            board,
            known: Transpositions::new(bits),
            clock: Clock::start(u32::MAX),
            most_fours: 0,
            proving: false,
            fours_until: 0,
            merit: [[0; 1024]; 2],
            moves: Vec::new(),
        }
    }

    /// Readies it for analysis.
    pub(super) fn begin_proving(&mut self, memory: Memory) {
        (self.proving, self.most_fours) = (true, MOST_FOURS);
        self.known.recall(memory);
        if memory != Memory::Same {
            self.merit = [[0; 1024]; 2];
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

    /// How early to try a move.
    #[inline]
    pub(super) fn promise(&self, point: Point) -> i32 {
        let promise = |side| i32::from(self.board.value(side, point).promise);
        4 * promise(self.board.turn) + 3 * promise(1 - self.board.turn)
    }

    /// Lists the moves worth a look, and returns where they start. A threat leaves few.
    fn list_moves(&mut self, first: u16) -> usize {
        let (board, me, start) = (&self.board, self.board.turn, self.moves.len());
        let mut rows = board.fours(me);
        if board.count(1 - me, Threat::Winning) > 0 {
            // Whatever stops an open four stands where it would have made a four itself.
            rows.iter_mut().zip(board.fours(1 - me)).for_each(|(row, theirs)| *row |= theirs);
        } else {
            rows = board.candidates();
        }
        for point in points(&rows[..board.size]) {
            if board.forbids(point) {
                continue;
            }
            let promise = self.promise(point) + i32::from(self.merit[me][point]) / 8;
            self.moves.push((if point == first.into() { i32::MAX } else { promise }, point));
        }
        start
    }

    /// The moves at the root, most promising first.
    pub fn root_moves(&mut self) -> Vec<Cell> {
        let (board, me) = (&self.board, self.board.turn);
        let forced = board
            .find(me, Threat::Five)
            .or(board.find(1 - me, Threat::Five))
            .or(board.find(me, Threat::Winning))
            .filter(|&point| !board.forbids(point));
        self.merit.iter_mut().flatten().for_each(|merit| *merit /= 2);
        let start = self.list_moves(NO_MOVE);
        let mut moves =
            forced.map_or_else(|| self.moves[start..].to_vec(), |point| vec![(0, point)]);
        self.moves.truncate(start);
        if moves.is_empty() {
            moves.extend(self.board.choices().into_iter().map(|point| (0, point)));
        }
        sort_few(&mut moves, |&(promise, _)| -promise);
        moves.into_iter().take(40).map(|(_, point)| Cell::at(point, 32)).collect()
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
        let me = self.board.turn;
        if self.board.count(1 - me, Threat::Five) > 0
            && let Some(block) = self.board.find(1 - me, Threat::Five)
        {
            return self.after(block, depth, alpha, beta);
        }
        // With no win on the board, the quickest is by a four whose block is forbidden.
        if self.proving && (alpha >= self.win_in(3) || beta <= -self.win_in(4)) {
            return if alpha > 0 { self.win_in(3) } else { -self.win_in(4) };
        }
        let (guess, pressed) =
            (self.board.evaluate(), self.board.count(1 - me, Threat::Winning) > 0);
        let open_window = beta > alpha + 1;
        if depth <= 0 && !(pressed && depth > -PLY) {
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
        if !open_window && !pressed && beta.abs() < DECIDED {
            if guess - 40 * depth - 60 >= beta
                && depth <= 5 * PLY
                && self.board.count(1 - me, Threat::Four) < 6 + depth
            {
                return guess;
            }
            if guess + 120 * depth + 200 <= alpha {
                return self.win_by_fours().unwrap_or(guess);
            }
        }
        let win = if known.is_none() || self.proving && beta > DECIDED {
            self.win_by_fours()
        } else {
            None
        };
        if let Some(win) = win.filter(|&win| !self.proving || win >= beta) {
            return win;
        }
        let first = known.map_or(NO_MOVE, |known| known.best);
        let depth = if first == NO_MOVE && depth >= 4 * PLY { depth - PLY / 2 } else { depth };
        let (best, best_move) = match win {
            Some(win) => {
                self.try_moves(first, depth, (alpha.max(win), beta), pressed).max((win, NO_MOVE))
            }
            None => self.try_moves(first, depth, (alpha, beta), pressed),
        };
        if !self.clock.stopped {
            self.known.put(key, stored_depth, (alpha, beta), best, best_move);
        }
        best
    }

    fn try_moves(
        &mut self,
        first: u16,
        depth: i32,
        (mut alpha, beta): (i32, i32),
        pressed: bool,
    ) -> (i32, u16) {
        let (start, me, open_window) = (self.list_moves(first), self.board.turn, beta > alpha + 1);
        let (end, mut best, mut best_move) = (self.moves.len(), -INFINITY, NO_MOVE);
        let widest = (4 + depth.max(0) * 3 / 4 + 3 * i32::from(open_window)) as usize;
        for tried in 0..end - start {
            let next =
                (start + tried..end).max_by_key(|&place| self.moves[place].0).unwrap_or(start);
            self.moves.swap(start + tried, next);
            let point = self.moves[start + tried].1;
            let threat = self.board.value(me, point).threat;
            let defends = self.board.value(1 - me, point).threat >= Threat::Four;
            // While every move so far loses, the defence may be one that looks dull.
            let desperate = if self.proving { usize::MAX } else { 3 * widest + 8 };
            if !pressed && tried >= if best > -DECIDED { widest } else { desperate } {
                break;
            }
            if pressed && !defends && depth <= 0 && best > -DECIDED {
                continue;
            }
            let left = depth - if pressed && defends { PLY / 2 } else { PLY };
            let late = ((tried as u32 + 1).ilog2() * (depth.max(1) as u32).ilog2()) as i32;
            let reduction = if depth < 2 * PLY || pressed && defends {
                0
            } else {
                late * 2 / (2 + i32::from(open_window) + i32::from(threat >= Threat::Three))
            };
            let mut score = INFINITY;
            if tried > 0 {
                score = self.after(point, left - reduction, alpha, alpha + 1);
                if score > alpha && reduction > 0 {
                    score = self.after(point, left, alpha, alpha + 1);
                }
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.after(point, left, alpha, beta);
            }
            if score > best {
                (best, best_move, alpha) = (score, point as u16, alpha.max(score));
            }
            if best >= beta {
                let bonus = (depth.max(1) * 6).min(300);
                self.reward(point, bonus);
                (start..start + tried)
                    .for_each(|place| self.reward(self.moves[place].1, -bonus / 2));
                break;
            }
        }
        self.moves.truncate(start);
        if self.proving && !pressed && best < beta.min(-DECIDED) {
            return self.try_far_cells(depth - PLY, (alpha, beta), (best, best_move));
        }
        match best_move {
            // Every defence is forbidden.
            NO_MOVE if pressed => (-self.win_in(4), NO_MOVE),
            NO_MOVE => (0, NO_MOVE),
            _ => (best, best_move),
        }
    }

    /// Goes on from the `best` of the listed moves, which all lose, to the cells far from any stone.
    fn try_far_cells(
        &mut self,
        depth: i32,
        (alpha, beta): (i32, i32),
        mut best: (i32, u16),
    ) -> (i32, u16) {
        let mut far = self.board.empty();
        far.iter_mut().zip(self.board.candidates()).for_each(|(row, near)| *row &= !near);
        for point in points(&far) {
            if best.0 < beta.min(-DECIDED) && !self.board.forbids(point) {
                best = best.max((self.after(point, depth, alpha.max(best.0), beta), point as u16));
            }
        }
        if best.1 == NO_MOVE { (0, NO_MOVE) } else { best }
    }

    fn reward(&mut self, point: Point, bonus: i32) {
        let merit = &mut self.merit[self.board.turn][point];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / 1500) as i16;
    }

    /// Analysis limits the search, as it could not be resumed if a step ended within it.
    fn win_by_fours(&mut self) -> Option<i32> {
        self.fours_until = if self.proving { self.clock.nodes + 400 } else { u64::MAX };
        self.by_fours(self.most_fours, None)
    }

    /// A win for the side to move by fours alone, each near the `last` one.
    fn by_fours(&mut self, most: u32, last: Option<Point>) -> Option<i32> {
        let me = self.board.turn;
        if let Some(score) = self.decided() {
            return (score > 0).then_some(score);
        }
        if most == 0
            || self.clock.nodes >= self.fours_until
            || self.board.count(me, Threat::Four) + self.board.count(me, Threat::Winning) == 0
        {
            return None;
        }
        let (fours, forced) = (self.board.fours(me), self.board.count(1 - me, Threat::Five) > 0);
        points(&fours[..self.board.size]).find_map(|point| {
            let in_line = |last: Point| {
                let (across, down) =
                    ((point % 32).abs_diff(last % 32), (point / 32).abs_diff(last / 32));
                (across == 0 || down == 0 || across == down) && across.max(down) <= 4
            };
            // A four that makes nothing else leads nowhere, unless its block may be forbidden.
            let useful = (self.board.value(me, point).promise >= 85 || self.board.renju && me == 1)
                && last.is_none_or(in_line)
                && !self.board.forbids(point);
            if !(if forced {
                self.board.value(1 - me, point).threat == Threat::Five
            } else {
                useful
            }) || self.clock.tick()
            {
                return None;
            }
            self.board.play(point);
            let win = match (self.decided(), self.board.find(me, Threat::Five)) {
                (Some(score), _) => (score < 0).then_some(-score),
                (None, Some(block)) => {
                    self.board.play(block);
                    let win = self.by_fours(most - 1, Some(point));
                    self.board.undo();
                    win
                }
                (None, None) => None,
            };
            self.board.undo();
            win
        })
    }
}

impl Root for Search {
    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    fn score(&mut self, cell: Cell, depth: u8, alpha: i32, beta: i32) -> i32 {
        match self.board.value(self.board.turn, point(cell)).threat {
            Threat::Five => self.win_in(1),
            _ => self.after(point(cell), (i32::from(depth) - 1) * PLY, alpha, beta),
        }
    }

    fn is_final(&self, depth: u8, score: i32) -> bool {
        score.abs() > DECIDED && i32::from(depth) >= (self.win_in(0) - score.abs()).min(12)
    }
}
