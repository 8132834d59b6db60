//! Trains the Gomoku evaluation by self-play on 15×15, and writes its weights.
//!
//! It fits a logistic model: a quiet position's evaluation should predict the mean of the search
//! scores that followed it, fading with distance and ending in the result.

use clap::Parser;
use engine::gomoku::board::{Board, point};
use engine::gomoku::values::{PROMISE, SCALE, Threat, WEIGHTS, pairs, table};
use engine::gomoku::{DECIDED, SHAPES, Search};
use engine::{Clock, Effort};
use rand::{SeedableRng, rngs::SmallRng};
use rules::gomoku::Rule;
use rules::{Cell, below};
use std::path::PathBuf;

const SIZE: u8 = 15;
const LAMBDA: f32 = 0.75;
const MEMORY: usize = 300_000;

#[derive(Parser)]
struct Cli {
    #[arg(long, default_value = "islands/engine/src/gomoku/weights.bin")]
    out: PathBuf,
    #[arg(long, default_value_t = 10)]
    rounds: u32,
    /// Games in a round
    #[arg(long, default_value_t = 1000)]
    games: u32,
    #[arg(long, default_value_t = 2)]
    depth: u8,
}

/// How often each weight counts in a position, and the chance that the side to move wins.
type Sample = (Vec<(u16, f32)>, f32);

fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE as f32).exp())
}

fn features(board: &Board) -> Vec<(u16, f32)> {
    let mut counts = [0.0; WEIGHTS];
    for codes in Cell::all(SIZE).map(|cell| board.codes(point(cell))) {
        // Evaluation counts from code 0, which is what a filled cell has.
        for (code, half, sign) in
            [(codes[board.turn], 0, 1.0), (codes[1 - board.turn], WEIGHTS / 2, -1.0)]
        {
            pairs(code)
                .into_iter()
                .filter(|&pair| pair > 0)
                .for_each(|pair| counts[half + pair] += sign / 8.0);
        }
    }
    (0..).zip(counts).filter(|&(_, count)| count != 0.0).collect()
}

fn play(search: &mut Search, depth: u8, rng: &mut SmallRng, samples: &mut Vec<Sample>) {
    (0..search.board.played()).for_each(|_| search.board.undo());
    let (mut opening, spread) = (Vec::new(), 4 + below(rng, 5));
    let corner = [(); 2].map(|()| below(rng, u32::from(SIZE) + 1 - spread));
    for _ in 0..2 + below(rng, 5) {
        let [column, row] = corner.map(|start| (start + below(rng, spread)) as u8);
        if !opening.contains(&(column, row)) {
            opening.push((column, row));
            search.board.play(point(Cell::new(column, row)));
        }
    }
    let (mut line, mut target) = (Vec::new(), 0.5);
    while search.board.played() < 110
        && let Some(choice) = search.choose(Effort { depth, ms: u32::MAX, noise: 30 }, rng)
    {
        let (board, me) = (&search.board, search.board.turn);
        let quiet = board.count(0, Threat::Five)
            + board.count(1, Threat::Five)
            + board.count(me, Threat::Winning)
            == 0;
        // Now and then a careless move shows it the kind of position that a search mostly meets.
        let careless = quiet && below(rng, 10) == 0;
        line.push((quiet.then(|| features(board)), chance(choice.score as f32), careless));
        target = 1.0 - chance(choice.score as f32);
        if choice.score > DECIDED && !quiet {
            break;
        }
        let moves = search.root_moves();
        search.board.play(point(if careless {
            moves[below(rng, moves.len().min(10) as u32) as usize]
        } else {
            choice.cell
        }));
    }
    for (features, score, careless) in line.into_iter().rev() {
        target = if careless { score } else { score * (1.0 - LAMBDA) + (1.0 - target) * LAMBDA };
        samples.extend(features.map(|features| (features, target)));
    }
}

/// Adam, on batches of random samples. Returns the root mean square error.
fn learn(weights: &mut [f32], samples: &[Sample], rng: &mut SmallRng) -> f32 {
    const BATCHES: u32 = 3000;
    const BATCH: u32 = 256;
    let (mut mean, mut spread, mut squared) = ([0.0_f32; WEIGHTS], [1.0_f32; WEIGHTS], 0.0);
    for batch in 0..BATCHES {
        let mut slope = [0.0_f32; WEIGHTS];
        for _ in 0..BATCH {
            let (features, target) = &samples[below(rng, samples.len() as u32) as usize];
            let error = target
                - chance(
                    features
                        .iter()
                        .map(|&(place, count)| weights[usize::from(place)] * count)
                        .sum(),
                );
            features.iter().for_each(|&(place, count)| slope[usize::from(place)] += error * count);
            squared += f64::from(error * error);
        }
        let rate = 2.5 * (1.0 - batch as f32 / BATCHES as f32).powi(2);
        for place in 0..WEIGHTS {
            mean[place] = 0.9 * mean[place] + 0.1 * slope[place];
            spread[place] = 0.99 * spread[place] + 0.01 * slope[place] * slope[place];
            weights[place] = (weights[place] + rate * mean[place] / (spread[place].sqrt() + 0.02))
                .clamp(-5000.0, 5000.0);
        }
    }
    (squared / f64::from(BATCHES * BATCH)).sqrt() as f32
}

fn main() -> std::io::Result<()> {
    let Cli { out, rounds, games, depth } = Cli::parse();
    let (clock, rng, mut samples) =
        (Clock::start(u32::MAX), &mut SmallRng::seed_from_u64(1), Vec::new());
    let rough = |place: usize| {
        let [a, b] = [place / SHAPES % SHAPES, place % SHAPES]
            .map(|shape| f32::from(PROMISE[shape].min(80)));
        (a + b + a * b / 8.0) * if place < WEIGHTS / 2 { 1.5 } else { 1.0 }
    };
    let mut weights: Vec<f32> = (0..WEIGHTS).map(rough).collect();
    let rounded =
        |weights: &[f32]| weights.iter().map(|weight| weight.round() as i16).collect::<Vec<i16>>();
    for round in 1..=rounds {
        let mut search =
            Search::new(Board::new(SIZE, 5, Rule::Freestyle, table(&rounded(&weights)).into()), 14);
        samples.drain(..samples.len().saturating_sub(MEMORY).max(samples.len() / 4));
        (0..games).for_each(|_| play(&mut search, depth, rng, &mut samples));
        let error = learn(&mut weights, &samples, rng);
        std::fs::write(
            &out,
            rounded(&weights).into_iter().flat_map(i16::to_le_bytes).collect::<Vec<u8>>(),
        )?;
        println!(
            "round {round}: {} positions, error {error:.3}, {:.0} s",
            samples.len(),
            clock.elapsed() / 1000.0
        );
    }
    Ok(())
}
