//! Trains the 8×8 Othello evaluation from nothing, by self-play, and writes its weights.
//!
//! Each round plays games with the weights so far. A position's target is the mean of the search
//! scores that followed it, fading with distance and ending in the exact result.

use clap::Parser;
use engine::othello::Search;
use engine::othello::board::{Board, squares};
use engine::othello::patterns::{DISC, Evaluation, FEATURES, Layout, STAGES, STORED_DISC, stage};
use engine::{Clock, Effort};
use rand::{SeedableRng, rngs::SmallRng};
use rules::below;
use std::path::PathBuf;

/// How much of a target comes from the next position's target, and not from its own search.
const LAMBDA: f32 = 0.7;
/// Positions with no more empty squares than this are solved.
const SOLVED: u32 = 9;
/// Only the latest positions are learnt from.
const MEMORY: usize = 6_000_000;
/// Pulls each weight towards 0 when it is used, which keeps rare patterns modest.
const DECAY: f32 = 0.02;

#[derive(Parser)]
struct Cli {
    #[arg(long, default_value = "islands/engine/src/othello/weights.bin")]
    out: PathBuf,
    #[arg(long, default_value_t = 16)]
    rounds: u32,
    /// Games in a round
    #[arg(long, default_value_t = 16_000)]
    games: u32,
}

/// The best move and its score in discs, or `None` for a pass.
fn judge(search: &mut Search, board: Board, depth: u8, rng: &mut SmallRng) -> Option<(u32, f32)> {
    if board.empty().count_ones() <= SOLVED {
        let (score, square) = search.solve(board, search.evaluation.score(board) / DISC)?;
        return Some((square?, score as f32));
    }
    let choice = search.choose(board, Effort { depth, ms: u32::MAX, noise: 0 }, rng)?;
    Some((choice.cell.index(8) as u32, choice.score as f32 / DISC as f32))
}

fn play(search: &mut Search, depth: u8, rng: &mut SmallRng, samples: &mut Vec<(Board, f32)>) {
    let (mut board, mut line) = (Board::START, Vec::new());
    let opening = 2 + below(rng, 12);
    while board.moves() != 0 || board.passed().moves() != 0 {
        let empties = board.empty().count_ones();
        let Some((square, score)) = judge(search, board, depth, rng) else {
            line.push((board, None, false));
            board = board.passed();
            continue;
        };
        // Random moves show it the bad positions that a search must also judge.
        let strays = empties > 60 - opening || below(rng, 12) == 0;
        let random = squares(board.moves())
            .nth(below(rng, board.moves().count_ones()) as usize)
            .filter(|_| strays);
        line.push((board, Some(score), strays || empties <= SOLVED));
        board = board.after(random.unwrap_or(square));
    }
    let mut target = board.result() as f32;
    for (board, score, alone) in line.into_iter().rev() {
        target = match score {
            Some(score) if alone => score,
            Some(score) => score * (1.0 - LAMBDA) - target * LAMBDA,
            None => -target,
        };
        samples.push((board, target));
    }
}

/// Stochastic gradient descent on `steps` random samples. Returns the root mean square error, in discs.
fn learn(
    layout: &Layout,
    weights: &mut [f32],
    samples: &[(Board, f32)],
    steps: usize,
    rate: f32,
    rng: &mut SmallRng,
) -> f32 {
    let mut squared = 0.0;
    for _ in 0..steps {
        let (board, target) = samples[below(rng, samples.len() as u32) as usize];
        let (stage, part) = stage(board.empty().count_ones());
        let mut slots = [0; FEATURES];
        for (slot, feature) in slots.iter_mut().zip(layout.features(board)) {
            *slot = layout.slots[feature] as usize * STAGES.len() + stage;
        }
        let error = target
            - slots
                .iter()
                .map(|&slot| weights[slot] * (1.0 - part) + weights[slot + 1] * part)
                .sum::<f32>();
        squared += f64::from(error * error);
        for slot in slots {
            // The stages also lean a little towards each other, so that each learns from its neighbour's games.
            let (gap, error) =
                (0.05 * (weights[slot + 1] - weights[slot]), error.clamp(-16.0, 16.0));
            weights[slot] += rate * ((1.0 - part) * (error - DECAY * weights[slot]) + gap);
            weights[slot + 1] += rate * (part * (error - DECAY * weights[slot + 1]) - gap);
        }
    }
    (squared / steps as f64).sqrt() as f32
}

fn main() -> std::io::Result<()> {
    let Cli { out, rounds, games } = Cli::parse();
    let (layout, clock, rng) =
        (Layout::default(), Clock::start(u32::MAX), &mut SmallRng::seed_from_u64(1));
    let (mut weights, mut samples) = (vec![0.0; STAGES.len() * layout.slot_count], Vec::new());
    for round in 1..=rounds {
        let stored = |weights: &[f32], place: usize| {
            weights[place % layout.slot_count * STAGES.len() + place / layout.slot_count]
        };
        let (mut search, early) = (
            Search::new(Evaluation::new(|place| stored(&weights, place)), 14),
            round <= rounds / 3,
        );
        // While the weights are poor, so are the games, and they are soon forgotten.
        samples.drain(
            ..if early { samples.len() * 2 / 3 } else { samples.len().saturating_sub(MEMORY) },
        );
        (0..games).for_each(|_| play(&mut search, if early { 1 } else { 2 }, rng, &mut samples));
        let error = learn(&layout, &mut weights, &samples, 2_500_000, 0.006, rng);
        if round == rounds {
            for rate in [0.004, 0.002, 0.0007] {
                learn(&layout, &mut weights, &samples, 2 * MEMORY, rate, rng);
            }
        }
        let byte = |place| (stored(&weights, place) * STORED_DISC as f32).round() as i8 as u8;
        std::fs::write(&out, (0..weights.len()).map(byte).collect::<Vec<u8>>())?;
        println!(
            "round {round}: {} positions, error {error:.2} discs, {:.0} s",
            samples.len(),
            clock.elapsed() / 1000.0
        );
    }
    Ok(())
}
