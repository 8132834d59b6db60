//! Gives damaged links, saves, ledgers and exports to every reader, for a number of seconds.
//!
//! ```text
//! cargo run -p parlour-records --example fuzz -- SECONDS [SEED]
//! ```
//!
//! It prints the first few inputs that panic or break an invariant, and fails if there are any.

#[path = "../tests/stored/corpus.rs"]
mod corpus;
#[path = "../tests/stored/invariants.rs"]
mod invariants;
#[path = "../tests/stored/mutation.rs"]
mod mutation;

use std::process::ExitCode;
use std::time::{Duration, Instant};

const MOST_FAILURES: u32 = 20;

fn main() -> ExitCode {
    let numbers: Option<Vec<u64>> =
        std::env::args().skip(1).map(|text| text.parse().ok()).collect();
    let (seconds, seed) = match numbers.as_deref() {
        Some(&[seconds]) => (seconds, 0),
        Some(&[seconds, seed]) => (seconds, seed),
        _ => {
            eprintln!("usage: fuzz SECONDS [SEED]");
            return ExitCode::FAILURE;
        }
    };
    corpus::speak();
    let (mut mutator, start) = (mutation::Mutator::new(seed), Instant::now());
    let (mut tried, mut accepted, mut failed, mut slowest) = (0_u64, 0_u64, 0, Duration::ZERO);
    while start.elapsed().as_secs() < seconds && failed < MOST_FAILURES {
        let (text, began) = (mutator.mangled(), Instant::now());
        match std::panic::catch_unwind(|| invariants::check(&text)) {
            Ok(readers) => accepted += u64::from(readers > 0),
            Err(_) => {
                failed += 1;
                println!("input {tried}: {text:?}");
            }
        }
        tried += 1;
        slowest = slowest.max(began.elapsed());
    }
    println!(
        "Seed {seed}: {tried} inputs, {accepted} accepted, {failed} failed. The slowest took {slowest:.0?}."
    );
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
