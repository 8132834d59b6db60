//! Why a play is right, as the key of a sentence.
//!
//! A maxim speaks for many cells, so it is only offered where the chart bears it out in every one of them. Otherwise
//! the reason is one that speaks of the hand alone.

use crate::{Cell, Row, Situation};
use core::ops::RangeInclusive;
use rules::blackjack::Choice;

const ACE: u32 = 11;

/// A rule of thumb.
pub struct Maxim {
    pub key: &'static str,
    pub play: Choice,
    rows: fn(Row) -> bool,
    ups: RangeInclusive<u32>,
}

const fn maxim(
    key: &'static str,
    play: Choice,
    ups: RangeInclusive<u32>,
    rows: fn(Row) -> bool,
) -> Maxim {
    Maxim { key, play, rows, ups }
}

pub static MAXIMS: [Maxim; 16] = {
    use {Choice::*, Row::*};
    [
        maxim("never-insure", Decline, ACE..=ACE, |row| row == Insurance),
        maxim("stand-20", Stand, 2..=ACE, |row| matches!(row, Hard(20) | Soft(20) | Pair(10))),
        maxim("stand-17", Stand, 2..=ACE, |row| matches!(row, Hard(17..))),
        maxim("stand-13", Stand, 2..=6, |row| matches!(row, Hard(13..=16))),
        maxim("stand-soft-19", Stand, 2..=ACE, |row| matches!(row, Soft(19..))),
        maxim("hit-8", Hit, 2..=ACE, |row| matches!(row, Hard(..=8))),
        maxim("hit-12", Hit, 7..=ACE, |row| matches!(row, Hard(12..=16))),
        maxim("hit-soft-18", Hit, 9..=ACE, |row| row == Soft(18)),
        maxim("double-11", Double, 2..=10, |row| row == Hard(11)),
        maxim("double-10", Double, 2..=9, |row| matches!(row, Hard(10) | Pair(5))),
        maxim("double-9", Double, 3..=6, |row| row == Hard(9)),
        maxim("split-aces", Split, 2..=ACE, |row| row == Pair(1)),
        maxim("split-8s", Split, 2..=ACE, |row| row == Pair(8)),
        maxim("split-7s", Split, 2..=7, |row| matches!(row, Pair(2 | 3 | 7))),
        maxim("split-6s", Split, 2..=6, |row| row == Pair(6)),
        maxim("surrender-16", Surrender, 9..=ACE, |row| row == Hard(16)),
    ]
};

impl Maxim {
    pub fn covers(&self, Cell { row, up }: Cell) -> bool {
        (self.rows)(row) && self.ups.contains(&if up == 1 { ACE } else { up })
    }

    /// The one that decides a hand, if there is one that holds for all hands of two cards. It must hold under the
    /// hand's own choices too.
    pub fn of(faced: Situation) -> Option<&'static Self> {
        let holds = |maxim: &&Self| {
            Cell::all()
                .filter(|&cell| maxim.covers(cell))
                .all(|cell| cell.gains(faced.terms).best() == maxim.play)
        };
        MAXIMS
            .iter()
            .filter(|it| it.covers(faced.cell) && it.play == faced.gains.best())
            .find(holds)
    }
}

/// Why the chart's play is right for this hand, with nothing said of any other.
pub fn reason(faced: Situation) -> &'static str {
    let Cell { row, up } = faced.cell;
    let is_safe = matches!(row, Row::Soft(_)) || faced.points <= 11;
    match faced.gains.best() {
        Choice::Hit if matches!(row, Row::Pair(2..=4 | 6 | 7)) => "two-weak-hands",
        Choice::Hit if is_safe => "cannot-bust",
        Choice::Hit if (2..=6).contains(&up) => "few-cards-bust",
        Choice::Hit => "dealer-strong",
        Choice::Stand if faced.points >= 17 => "good-enough",
        Choice::Stand => "dealer-weak",
        Choice::Double if matches!(row, Row::Soft(_)) => "double-soft",
        Choice::Double => "double-hard",
        Choice::Split => "two-hands",
        Choice::Surrender => "worse-than-half",
        Choice::Insure | Choice::Decline => "never-insure",
    }
}
