//! What an engine cannot do, and how the tests say that they left it out.

use std::cell::Cell;

use crate::Engine;
use crate::process::announce;

/// Whether the running test must be left out for want of Chromium. If so, that is said on the terminal.
///
/// Rust's test runner cannot be told to ignore a test once it has begun, so it counts this one as passed.
pub fn left_out_without_chromium() -> bool {
    let engine = Engine::current();
    if engine != Engine::Chromium {
        say(&format!("needs Chromium, and this run has {engine:?}"));
    }
    engine != Engine::Chromium
}

/// Whether a mouse must stand in for a pen, as Firefox's driver has none. If so, that is said once a test.
pub(crate) fn pen_is_left_out() -> bool {
    thread_local!(static SAID: Cell<bool> = const { Cell::new(false) });
    let is_firefox = Engine::current() == Engine::Firefox;
    if is_firefox && !SAID.replace(true) {
        say("has a mouse for its pen, which Firefox's driver lacks");
    }
    is_firefox
}

fn say(why: &str) {
    let thread = std::thread::current();
    announce(&format!("LEFT OUT: {} {why}.", thread.name().unwrap_or("a test")));
}
