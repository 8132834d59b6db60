//! The tests that only Chromium can run.

use crate::Engine;
use crate::process::announce;

/// Whether the running test must be left out for want of Chromium. If so, that is said on the terminal.
///
/// Rust's test runner cannot be told to ignore a test once it has begun, so it counts this one as passed.
pub fn left_out_without_chromium() -> bool {
    let engine = Engine::current();
    if engine != Engine::Chromium {
        let thread = std::thread::current();
        let test = thread.name().unwrap_or("a test");
        announce(&format!("LEFT OUT: {test} needs Chromium, and this run has {engine:?}."));
    }
    engine != Engine::Chromium
}
