//! Counts a search's nodes, and tells it when its time or its nodes are up.

use std::cell::Cell;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn now() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// The time in milliseconds, from any origin, for a search that has visited this many nodes.
pub type Timer = fn(nodes: u64) -> f64;

/// Reading the time takes as long as several nodes.
const LOOK_EVERY: u64 = 512;

thread_local!(static TIMER: Cell<Option<Timer>> = const { Cell::new(None) });

pub struct Clock {
    timer: Timer,
    start: f64,
    limit: f64,
    most_nodes: u64,
    /// The count at which it next looks at its limits.
    next_look: u64,
    pub nodes: u64,
    /// Once set, every search unwinds and its results are thrown away.
    pub stopped: bool,
}

impl Clock {
    /// Sets what the clocks that this thread starts from now on go by: `None` for the time of day.
    /// A match uses processor time or nodes, so that the machine's load does not decide it.
    pub fn time_by(timer: Option<Timer>) {
        TIMER.set(timer);
    }

    pub fn start(ms: u32) -> Self {
        let timer = TIMER.get().unwrap_or(|_| now());
        Self {
            timer,
            start: timer(0),
            limit: ms.into(),
            most_nodes: u64::MAX,
            next_look: LOOK_EVERY,
            nodes: 0,
            stopped: false,
        }
    }

    /// It stops a search at the same node on every machine.
    pub fn of_nodes(most_nodes: u64) -> Self {
        Self { limit: f64::INFINITY, most_nodes, ..Self::start(0) }
    }

    pub fn elapsed(&self) -> f64 {
        (self.timer)(self.nodes) - self.start
    }

    /// Moves the limit to this many milliseconds after the start, and lets a stopped search go on.
    pub fn extend(&mut self, ms: u32) {
        (self.limit, self.stopped) = (ms.into(), false);
    }

    /// Counts a node, and says whether to stop.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + LOOK_EVERY;
            self.stopped |= self.nodes >= self.most_nodes || self.elapsed() >= self.limit;
        }
        self.stopped
    }
}
