//! The engine against published figures and plain searches. Strength is measured by matches, not here.

mod analysis;
mod blackjack;
mod dice;
mod gomocup;
mod gomoku;
mod gtp;
mod mastermind;
mod matches;
mod othello;
mod puzzles;
mod questions;
mod ratings;
mod reasons;

use rand::{SeedableRng, rngs::SmallRng};
use rules::{Game, Pairs, Record};

fn rng(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

fn game<G: Game>(link: &str) -> G {
    Record::<G>::read(&Pairs::parse(link).unwrap()).unwrap().game().clone()
}

/// Published figures have six decimals.
#[track_caller]
fn assert_near(found: f64, published: f64) {
    assert!((found - published).abs() < 1e-6, "found {found:.7}, published {published}");
}
