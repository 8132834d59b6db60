//! The clock, which runs only while the game is open and in view.

use crate::flow::{MS, MastermindPlay, milliseconds};
use kit::browser::events::{Timer, create_timer, on_window};
use kit::{Table, browser};
use play::Match;
use sycamore::prelude::*;

/// A longer gap between ticks means that the device was asleep.
const LONGEST_GAP_MS: u64 = 300_000;

#[derive(Clone, Copy)]
pub struct Clock {
    table: Table<MastermindPlay>,
    /// When time was last counted. `None` while the page is out of view.
    since: Signal<Option<u64>>,
    timer: Timer,
}

impl Clock {
    pub fn start(table: Table<MastermindPlay>) -> Self {
        let clock = Self { table, since: create_signal(None), timer: create_timer() };
        for event in ["visibilitychange", "pagehide"] {
            on_window(event, move |_| clock.count());
        }
        let position = create_selector(move || table.read(Match::position));
        on_mount(move || {
            // Time starts afresh with each position, which may be another game's.
            create_effect(on(position, move || clock.mark()));
            clock.tick();
        });
        clock
    }

    fn mark(&self) {
        self.since.set((!browser::is_hidden()).then(browser::now));
    }

    fn tick(self) {
        self.count();
        self.timer.start(1000 - milliseconds(&self.table.session()) % 1000, move || self.tick());
    }

    /// Adds the time since the last count to the game.
    pub fn count(&self) {
        let since = self.since.get();
        self.mark();
        if let Some(since) = since.filter(|_| self.table.can_play()) {
            let gap = browser::now().saturating_sub(since);
            let gap = if gap > LONGEST_GAP_MS { 0 } else { gap as u32 };
            let total = milliseconds(&self.table.session()).saturating_add(gap).to_string();
            self.table.change(&|game| game.note(&|session| session.notes.set(MS, &total)));
        }
    }
}
