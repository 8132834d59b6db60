//! Processor time, which other work on the machine does not add to. Linux reports it.

use crate::Result;
use std::cell::Cell;
use std::fs;
use std::time::{Duration, Instant};

/// What all of a process's threads have used, to the scheduler's last tick.
pub fn used_by(process: u32) -> Result<Duration> {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .map_err(|error| format!("--cpu needs Linux's /proc: {error}"))?;
    let mut nanos = 0;
    // A thread may end before it is read.
    for text in threads.flatten().flat_map(|it| fs::read_to_string(it.path().join("schedstat"))) {
        nanos += text.split(' ').next().unwrap_or_default().parse::<u64>()?;
    }
    if nanos == 0 {
        return Err("--cpu needs a kernel that keeps /proc/*/schedstat".into());
    }
    Ok(Duration::from_nanos(nanos))
}

/// This process's, in milliseconds. A search asks often, so it is read at most every other millisecond.
pub fn own_ms(nodes: u64) -> f64 {
    thread_local!(static LAST: Cell<Option<(Instant, f64)>> = const { Cell::new(None) });
    let recent = LAST.get().filter(|(at, _)| nodes > 0 && at.elapsed().as_millis() < 2);
    let (at, ms) = recent.unwrap_or_else(|| {
        let used = used_by(std::process::id()).expect("it was read before the first move");
        (Instant::now(), used.as_secs_f64() * 1000.0)
    });
    LAST.set(Some((at, ms)));
    ms
}
