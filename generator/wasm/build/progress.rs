//! Tells the person at the terminal how far the build has got.
//!
//! Cargo holds a build script's output back until it ends, so this writes to the terminal itself.

use std::io::Write;
use std::{env, fs};

const TERMINAL: &str = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };

/// A line in the manner of cargo's own. Where there is no terminal, nothing is said.
pub fn say(verb: &str, rest: &str) {
    let is = |name, value| env::var(name).is_ok_and(|set| set == value);
    if is("CARGO_TERM_QUIET", "true") || is("TERM", "dumb") {
        return;
    }
    if let Ok(mut terminal) = fs::OpenOptions::new().write(true).open(TERMINAL) {
        // The line takes the place of cargo's progress bar, which is then drawn again below it.
        let _ = terminal.write_all(format!("\r\x1b[K{verb:>12} {rest}\n").as_bytes());
    }
}
