//! The clock, which runs only while the game is open and in view.

use crate::Island;
use kit::{Session, Table, browser, effect};
use std::cell::Cell;

const NOTE: &str = "ms";
/// A longer gap between ticks means that the device was asleep.
const LONGEST_GAP_MS: u64 = 300_000;

fn milliseconds(session: &Session<Island>) -> u32 {
    session.notes.number(NOTE, 0).unwrap_or(0)
}

pub fn has_run(session: &Session<Island>) -> bool {
    session.notes.get(NOTE).is_some()
}

pub fn seconds(session: &Session<Island>) -> u32 {
    milliseconds(session) / 1000
}

pub struct Clock {
    table: &'static Table<Island>,
    /// When time was last counted, and in which position. `None` while the page is out of view.
    since: Cell<Option<(u64, u32)>>,
}

impl Clock {
    pub fn start(table: &'static Table<Island>) -> &'static Self {
        let clock: &Self = Box::leak(Box::new(Self { table, since: Cell::new(None) }));
        kit::mounted(|| {
            clock.tick();
            for event in ["visibilitychange", "pagehide"] {
                browser::listen(event, |_| clock.count());
            }
            // Time starts afresh with each position, which may be another game's.
            effect(|| {
                clock.table.session();
                if clock.since.get().is_some_and(|since| !clock.table.is_still(since.1)) {
                    clock.mark();
                }
            });
        });
        clock
    }

    fn mark(&self) {
        self.since.set((!browser::is_hidden()).then(|| (browser::now(), self.table.epoch())));
    }

    fn tick(&'static self) {
        self.count();
        browser::after(1000 - milliseconds(&self.table.session()) % 1000, || self.tick());
    }

    /// Adds the time since the last count to the game.
    pub fn count(&self) {
        let since = self.since.get();
        self.mark();
        if let Some((since, _)) = since.filter(|_| self.table.can_play()) {
            let gap = browser::now().saturating_sub(since);
            let gap = if gap > LONGEST_GAP_MS { 0 } else { gap as u32 };
            self.table.amend(&|session| {
                let total = milliseconds(session).saturating_add(gap);
                session.notes.set(NOTE, &total.to_string());
            });
        }
    }
}
