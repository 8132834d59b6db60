//! Waiting for a condition.

use std::time::{Duration, Instant};

/// Only a failing test waits this long, so it can allow for a very busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(20);

/// Tries until `attempt` succeeds, and fails the test with its last complaint if it never does.
#[track_caller]
pub(crate) fn retry<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) if start.elapsed() > PATIENCE => panic!("gave up waiting: {complaint}"),
            Err(_) => std::thread::sleep(PAUSE),
        }
    }
}

/// Waits until `holds` is true. `what` names the condition if it never is.
#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    retry(|| if holds() { Ok(()) } else { Err(what.to_owned()) });
}
