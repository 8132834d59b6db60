//! Wins by an unbroken series of fours.

use super::Search;
use crate::gomoku::board::Point;
use crate::gomoku::cells::in_line;
use crate::gomoku::shapes::Shape;
use crate::gomoku::threats::{self, Threat};

/// How many fours one search may try. A step of analysis could not be resumed from within it.
const MOST_NODES: u64 = 200;

impl Search {
    /// The score of such a win for the side to move.
    pub fn win_by_fours(&mut self) -> Option<i32> {
        self.fours_until = self.clock.nodes + MOST_NODES;
        self.by_fours(self.most_fours, None)
    }

    /// Whether a four is worth trying after the `last` one.
    #[inline]
    fn leads_on(&self, point: Point, last: Option<Point>) -> bool {
        let (board, me) = (&self.board, self.board.turn);
        // A four that makes nothing else leads nowhere, unless its block may be forbidden.
        (threats::count(board.code(me, point), Shape::OpenTwo, Shape::Foul) > 1
            || board.renju && me == 1)
            && last.is_none_or(|last| in_line(point, last, board.reach()))
            && !self.overlooked.has(point)
            && !board.forbids(point)
    }

    fn by_fours(&mut self, most: u32, last: Option<Point>) -> Option<i32> {
        let me = self.board.turn;
        if let Some(score) = self.decided() {
            return (score > 0).then_some(score);
        }
        if most == 0
            || self.board.count(me, Threat::Four) + self.board.count(me, Threat::Winning) == 0
        {
            return None;
        }
        if let Some(block) = self.board.find(1 - me, Threat::Five) {
            return (self.board.threat(me, block) >= Threat::Four)
                .then(|| self.four(block, most))?;
        }
        let mut fours = self.board.fours(me).points();
        fours.find_map(|point| self.leads_on(point, last).then(|| self.four(point, most))?)
    }

    fn four(&mut self, point: Point, most: u32) -> Option<i32> {
        if self.clock.nodes >= self.fours_until || self.clock.tick() {
            return None;
        }
        let me = self.board.turn;
        self.board.play(point);
        let win = match (self.decided(), self.board.find(me, Threat::Five)) {
            (Some(score), _) => (score < 0).then_some(-score),
            (None, Some(block)) if self.may_go_on(me, point) => {
                self.board.play(block);
                let win = self.by_fours(most - 1, Some(point));
                self.board.undo();
                win
            }
            (None, _) => None,
        };
        self.board.undo();
        win
    }

    /// Whether a side has more to come after its `last` four, which saves playing the block.
    fn may_go_on(&self, side: usize, last: Point) -> bool {
        let board = &self.board;
        board.count(side, Threat::Winning) > 0
            || board.fours(side).points().any(|point| {
                board.threat(side, point) == Threat::Four && in_line(point, last, board.reach())
            })
    }
}
