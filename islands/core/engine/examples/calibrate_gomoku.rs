//! Measures by self-play how Gomoku's scores turn into wins, for `gomoku::ODDS`.

use clap::Parser;
use engine::gomoku::{Engine, ODDS, WINNING, chance};
use engine::{Effort, Player};
use rand::{SeedableRng, rngs::SmallRng};
use rules::gomoku::{Gomoku, Settings};
use rules::{Cell, Game, Next, Outcome, below};

#[derive(Parser)]
struct Cli {
    #[arg(long, default_value_t = 300)]
    games: u32,
    #[arg(long, default_value_t = 6)]
    depth: u8,
}

/// Each undecided score of one game, and the share of the win that went to the side that had it.
fn play(engine: &mut Engine, depth: u8, rng: &mut SmallRng) -> Vec<(i32, f64)> {
    let (mut game, mut scores) = (Gomoku::new(&Settings::default()), Vec::new());
    while game.played() < 6 {
        // A cell that is taken is drawn again.
        let _ = game.apply(Cell::new(3 + below(rng, 9) as u8, 3 + below(rng, 9) as u8));
    }
    while let Some(choice) = engine.choose(&game, Effort { depth, ms: u32::MAX, noise: 0 }, rng) {
        scores.extend((choice.score.abs() < WINNING).then_some((choice.score, game.turn())));
        game.apply(choice.cell).expect("the engine's move is legal");
    }
    let share = |side| match game.next() {
        Next::Over(Outcome::Won(winner)) => f64::from(winner == side),
        _ => 0.5,
    };
    scores.into_iter().map(|(score, side)| (score, share(side))).collect()
}

fn main() {
    let Cli { games, depth } = Cli::parse();
    let (mut engine, mut rng) = (Engine::default(), SmallRng::seed_from_u64(0));
    let sample: Vec<_> = (0..games).flat_map(|_| play(&mut engine, depth, &mut rng)).collect();
    let error = |odds: u32| -> f64 {
        sample.iter().map(|&(score, share)| (chance(score, odds.into()) - share).powi(2)).sum()
    };
    let best = (50..2000).step_by(10).min_by(|&a, &b| error(a).total_cmp(&error(b)));
    println!("{} positions fit ODDS = {} best. At {ODDS}:", sample.len(), best.unwrap_or(0));
    for fifth in 0..5 {
        let within = |score| ((chance(score, ODDS) * 5.0) as u32).min(4) == fifth;
        let part: Vec<_> = sample.iter().filter(|each| within(each.0)).collect();
        let mean = |sum: f64| 100.0 * sum / part.len() as f64;
        println!(
            "{:6} positions were given {:2.0}% and won {:2.0}%",
            part.len(),
            mean(part.iter().map(|each| chance(each.0, ODDS)).sum()),
            mean(part.iter().map(|each| each.1).sum())
        );
    }
}
