//! Trains the 8×8 Othello evaluation from nothing, by self-play, and writes its weights.
//!
//! Each round plays games with the weights so far, and learns from the latest positions.

mod games;
mod model;

use clap::Parser;
use engine::Clock;
use engine::othello::Search;
use engine::othello::layout::LAYOUT;
use engine::othello::packing::unpack;
use engine::othello::patterns::Evaluation;
use games::{Care, Sample, play};
use model::Model;
use rand::{SeedableRng, rngs::SmallRng};
use std::path::PathBuf;

#[derive(Parser)]
struct Cli {
    #[arg(long, default_value = "islands/core/engine/src/othello/weights.bin")]
    out: PathBuf,
    #[arg(long, default_value_t = 27)]
    rounds: u32,
    /// Games in a round
    #[arg(long, default_value_t = 16_000)]
    games: u32,
    /// About how large the file may be
    #[arg(long, default_value_t = 86_000)]
    bytes: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// While the weights are poor, so are the games. Those are played quickly, and soon forgotten.
const EARLY_ROUNDS: u32 = 7;

fn care(round: u32) -> Care {
    match round {
        ..=EARLY_ROUNDS => Care { depth: 2, solved: 9 },
        _ if round <= 11 => Care { depth: 3, solved: 10 },
        _ => Care { depth: 4, solved: 12 },
    }
}

fn main() -> std::io::Result<()> {
    let Cli { out, rounds, games, bytes, seed } = Cli::parse();
    let (clock, rng) = (Clock::start(u32::MAX), &mut SmallRng::seed_from_u64(seed));
    let (mut model, mut samples) = (Model(vec![[0.0; 4]; LAYOUT.slot_count]), Vec::<Sample>::new());
    for round in 1..=rounds {
        let mut search = Search::new(Evaluation::new(model.curves()), 14);
        samples.drain(..samples.len() / if round <= EARLY_ROUNDS + 2 { 2 } else { 30 });
        let old = samples.len();
        let games = if round <= EARLY_ROUNDS { games / 3 } else { games };
        play(&mut search, games, care(round), rng, &mut samples);
        let error = model.error(&samples[old..]);
        model.learn(&samples, (150 * games as usize, 0.02), |_| true, rng);
        println!(
            "round {round}: {} positions, error {error:.2} discs on the new ones, {:.0} s",
            samples.len(),
            clock.elapsed() / 1000.0
        );
    }
    let (learnt, unseen) = samples.split_at(samples.len() - samples.len() / 100);
    model.learn(learnt, (4 * learnt.len(), 0.015), |_| true, rng);
    let (before, packed) = (model.error(unseen), model.packed(learnt, bytes, rng));
    let after = Model::of(&unpack(&packed, LAYOUT.slot_count)).error(unseen);
    println!("{} bytes: error {before:.3} discs, and {after:.3} once rounded", packed.len());
    std::fs::write(out, packed)
}
