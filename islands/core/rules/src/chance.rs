//! The two sources of numbers: real chance, and a fixed scramble.

use rand::{Rng, distr::Distribution, distr::Uniform};

/// A uniform number in `0..bound`, or 0 where that is empty. `Uniform` samples without bias.
pub fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    Uniform::new(0, bound).map_or(0, |range| range.sample(rng))
}

/// Scrambles `text`. Daily secrets, challenge links and stored ids depend on it, so it never changes.
pub fn mix(text: &str) -> u64 {
    text.bytes().fold(0, |state: u64, byte| {
        let state = (state ^ u64::from(byte)).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        state ^ (state >> 31)
    })
}
