//! Each page on a throttled phone, memory over long play, the engine's speed in wasm, and analysis. Chromium only.
//!
//! `cargo bench --bench pages -- moves` runs only the parts that it names. `PARLOUR_BENCH_AGAINST` is
//! another build, as a site's folder or a `parlour` binary, to measure by turns with this one.

mod analysis;
mod builds;
mod engine;
mod live;
mod loads;
mod memory;
mod moves;
mod phone;

use std::process::ExitCode;

/// Each game, with its largest settings.
const GAMES: [(&str, &str); 6] = [
    ("dice-a-roo", "new"),
    ("pig", "opponent=person&players=6"),
    ("blackjack", "rules=casino"),
    ("gomoku", "size=26"),
    ("othello", "size=16"),
    ("mastermind", "colours=16&pegs=8&rows=16"),
];

/// Each part's name, whether it runs when none is named, and what it does.
const PARTS: [(&str, bool, fn()); 9] = [
    ("loads", true, loads::times),
    ("ahead", true, loads::after_home),
    ("moves", true, moves::in_every_game),
    ("memory", true, memory::over_long_play),
    ("engine", true, engine::speed),
    ("analysis", true, analysis::times),
    ("live", false, live::delays),
    ("boards", false, moves::on_the_largest_boards),
    ("requests", false, loads::requests),
];

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names = PARTS.map(|part| part.0);
    if let Some(wrong) = named.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no part `{wrong}`. The parts are {}.", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, by_default, run) in PARTS {
        if named.iter().any(|named| named == name) || named.is_empty() && by_default {
            run();
            println!();
        }
    }
    ExitCode::SUCCESS
}
