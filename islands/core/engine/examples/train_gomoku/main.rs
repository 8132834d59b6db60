//! Trains Gomoku's network from nothing by self-play, and writes its weights.
//!
//! Each round plays some games with the network as it stands, then learns from the later half of all
//! the positions so far. The searches grow longer as it goes, and the steps of learning shorter.

mod games;
mod learner;

use clap::Parser;
use engine::Clock;
use engine::gomoku::network::Network;
use learner::Learner;
use rand::{SeedableRng, rngs::SmallRng};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;

/// How many positions a round adds.
const POSITIONS: usize = 4000;
/// How often each is learnt from, on average.
const USES: usize = 10;

#[derive(Parser)]
struct Cli {
    #[arg(long, default_value = "islands/core/engine/src/gomoku/weights.bin")]
    out: PathBuf,
    #[arg(long, default_value_t = 400)]
    rounds: usize,
    /// In the last round, a search goes no deeper after this many nodes
    #[arg(long, default_value_t = 1000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Cli { out, rounds, nodes, seed } = Cli::parse();
    let (clock, rng) = (Clock::start(u32::MAX), &mut SmallRng::seed_from_u64(seed));
    let (mut learner, mut samples, mut games) = (Learner::new(rng), VecDeque::new(), 0);
    for round in 1..=rounds {
        let progress = round as f32 / rounds as f32;
        let network = Rc::new(Network::read(&Network::write(&learner.weights)));
        let nodes = (nodes as f32 * (0.1 + 0.9 * progress)) as u64;
        let wanted = samples.len() + POSITIONS;
        while samples.len() < wanted {
            games += games::play_some(&network, nodes, &mut learner.kinds, &mut samples, rng);
        }
        samples.drain(..samples.len().saturating_sub((round / 2 + 1) * POSITIONS));
        let rate = 0.004 * (1.02 - progress).min(0.6) / 0.6;
        let [score, choice] = learner.learn(&samples, USES * POSITIONS, rate, rng);
        std::fs::write(&out, Network::write(&learner.weights))?;
        println!(
            "round {round}: {games} games, error {score:.3}, surprise {choice:.3}, {:.0} s",
            clock.elapsed() / 1000.0
        );
    }
    Ok(())
}
