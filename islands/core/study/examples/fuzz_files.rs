//! Gives damaged game files and links to both boards' readers, for a number of seconds.
//!
//! ```text
//! cargo run -p parlour-study --example fuzz_files -- SECONDS [SEED]
//! ```
//!
//! It stops at the first file that panics, or whose game does not survive being written and read again.

#[path = "../tests/study/decoding.rs"]
mod decoding;
#[path = "../tests/study/invariants.rs"]
mod invariants;
#[path = "../tests/study/mutation.rs"]
mod mutation;
#[path = "../tests/study/sample.rs"]
mod sample;

use std::process::ExitCode;
use std::time::{Duration, Instant};

fn main() -> ExitCode {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse::<u64>());
    let (Some(Ok(seconds)), Ok(seed)) = (numbers.next(), numbers.next().unwrap_or(Ok(0))) else {
        eprintln!("usage: fuzz_files SECONDS [SEED]");
        return ExitCode::FAILURE;
    };
    let (mut dice, start) = (sample::Dice::new(seed), Instant::now());
    let (mut files, mut games, mut slowest) = (0, 0, Duration::ZERO);
    while start.elapsed().as_secs() < seconds {
        let (file, began) = (mutation::mangled(&mut dice), Instant::now());
        let Ok(opened) = std::panic::catch_unwind(|| invariants::check_file(&file)) else {
            println!("Seed {seed}, file {files}: {}", file.escape_ascii());
            return ExitCode::FAILURE;
        };
        (files, games, slowest) = (files + 1, games + opened, slowest.max(began.elapsed()));
    }
    println!("Seed {seed}: {files} files, {games} games opened. The slowest took {slowest:.0?}.");
    ExitCode::SUCCESS
}
