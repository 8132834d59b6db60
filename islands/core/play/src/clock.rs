//! A game on the clock. Each side has some minutes, and gains an increment with each move.

use crate::session::{Play, Session, Sides};
use crate::store::{Clocks, INCREMENT, MINUTES};
use rules::{Game, Next, Pairs, ReadError, Side, parse_digits};

/// The most minutes, and the most seconds of increment.
const MOST: u32 = 180;
/// The computer cannot think while the page is closed, so no move costs it more than this.
const COMPUTERS_MS: u64 = 3_000;

impl<P: Play> Session<P> {
    pub(crate) fn read_time_control(&mut self, pairs: &Pairs) -> Result<(), ReadError> {
        for key in [MINUTES, INCREMENT] {
            match pairs.number(key, 0)? {
                0 => return Ok(()),
                number @ ..=MOST => self.options.push_number(key, number),
                _ => return Err(ReadError::key(key)),
            }
        }
        Ok(())
    }

    /// The minutes, and the seconds of increment.
    pub fn time_control(&self) -> Option<(u32, u32)> {
        let options = (P::SIDES == Sides::Seated).then_some(&self.options)?;
        let number = |key| options.get(key).and_then(parse_digits);
        Some((number(MINUTES)?, number(INCREMENT).unwrap_or(0)))
    }

    fn clocks_or_full(&self) -> Option<Clocks> {
        let (minutes, _) = self.time_control()?;
        Some(self.clocks.unwrap_or(Clocks { left: [minutes * 60_000; 2], since: 0 }))
    }

    /// The side whose time is running. A friend's waits until the move has been sent.
    pub fn running(&self) -> Option<Side> {
        let Next::Turn(side) = self.game().next() else { return None };
        let has_begun = self.clocks_or_full()?.since > 0;
        (has_begun && self.stop.is_none() && !self.must_send()).then_some(side)
    }

    /// A side's milliseconds, which are below 0 once it is overdue. `None` in a game with no clock.
    pub fn time_left(&self, side: Side, now: u64) -> Option<i64> {
        let clocks = self.clocks_or_full()?;
        let most = match () {
            () if self.running() != Some(side) => 0,
            () if self.computer() == Some(side) => COMPUTERS_MS,
            () => u32::MAX.into(),
        };
        Some(
            i64::from(clocks.left[side.index()])
                - now.saturating_sub(clocks.since).min(most) as i64,
        )
    }

    /// Charges the side to move for its time so far.
    pub(crate) fn settle_clocks(&mut self, now: u64) {
        let left = Side::BOTH.map(|side| self.time_left(side, now).unwrap_or(0).max(0) as u32);
        self.clocks =
            self.clocks_or_full().map(|clocks| Clocks { left, ..clocks.running_from(now) });
    }

    /// The side to move is making its move.
    pub(crate) fn press_clock(&mut self, now: u64, may_start: bool) {
        self.settle_clocks(now);
        if let Some(clocks) = self.clocks.as_mut().filter(|_| may_start) {
            clocks.since = now;
        }
        self.apply_increment(u32::saturating_add);
    }

    /// The side to move has had its move taken back, and is left at least a second.
    pub(crate) fn withdraw_increment(&mut self) {
        self.apply_increment(|left, increment| left.saturating_sub(increment).max(left.min(1000)));
    }

    fn apply_increment(&mut self, change: fn(u32, u32) -> u32) {
        let (next, time_control) = (self.game().next(), self.time_control());
        if let (Next::Turn(side), Some(clocks @ Clocks { since: 1.., .. }), Some((_, increment))) =
            (next, &mut self.clocks, time_control)
        {
            clocks.left[side.index()] = change(clocks.left[side.index()], increment * 1000);
        }
    }
}
