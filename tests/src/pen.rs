//! The stand-in for a pen.

use std::cell::Cell;

use crate::Engine;
use crate::process::announce;

/// Whether a mouse must stand in for a pen, as Firefox's driver has none. If so, that is said once a test.
pub(crate) fn pen_is_left_out() -> bool {
    thread_local!(static SAID: Cell<bool> = const { Cell::new(false) });
    let is_firefox = Engine::current() == Engine::Firefox;
    if is_firefox && !SAID.replace(true) {
        let thread = std::thread::current();
        let test = thread.name().unwrap_or("a test");
        announce(&format!("{test} has a mouse for its pen, which Firefox's driver lacks."));
    }
    is_firefox
}
