//! Seeded chance, and the judgement of what it gives.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub type Seeded = Xoshiro256PlusPlus;

pub fn seeded(seed: u64) -> Seeded {
    Seeded::seed_from_u64(seed)
}

pub fn pick<T: Clone>(rng: &mut impl Rng, items: &[T]) -> T {
    items[rules::below(rng, items.len() as u32) as usize].clone()
}

/// Allows five standard deviations, so that a change of generator fails no test.
#[track_caller]
pub fn assert_share(what: &str, hits: usize, tries: usize, chance: f64) {
    let expected = tries as f64 * chance;
    let allowed = 5.0 * (expected * (1.0 - chance)).sqrt();
    assert!((hits as f64 - expected).abs() <= allowed, "{what}: {hits} in {tries}, not {expected}");
}

/// For a figure published to six decimals.
#[track_caller]
pub fn assert_figure(found: f64, published: f64) {
    assert!((found - published).abs() < 1e-6, "{found} is not {published}");
}
