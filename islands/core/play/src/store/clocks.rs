//! The two clocks, as they are stored.

use rules::{Pairs, parse_digits};

/// The keys of a game's time control. The increment is in seconds.
pub const MINUTES: &str = "minutes";
pub const INCREMENT: &str = "increment";

/// As text, its three numbers with points between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// Each side's milliseconds after the latest move.
    pub left: [u32; 2],
    /// When the clock of the side to move began to run, or 0 if it has not. So it runs while no page is open.
    pub since: u64,
}

impl Clocks {
    pub(super) const KEY: &str = "clocks";

    pub(crate) fn read(pairs: &Pairs) -> Option<Self> {
        let mut parts = pairs.get(Self::KEY)?.split('.');
        let left = [parse_digits(parts.next()?)?, parse_digits(parts.next()?)?];
        Some(Self { left, since: parse_digits(parts.next()?)? })
    }

    pub(crate) fn write(self, pairs: &mut Pairs) {
        pairs.set_in_order(Self::KEY, &format!("{}.{}.{}", self.left[0], self.left[1], self.since));
    }

    /// The same, counting from another moment if they run at all. Two devices do not agree on the time, so a
    /// friend is told only whether they run.
    pub(crate) fn running_from(self, moment: u64) -> Self {
        Self { since: if self.since > 0 { moment.max(1) } else { 0 }, ..self }
    }
}
