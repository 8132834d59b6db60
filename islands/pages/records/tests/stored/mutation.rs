//! Seeded damage to real values.

use crate::corpus;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

#[rustfmt::skip]
const SPLINTERS: [&str; 55] = [
    "", "0", "1", "9", "16", "255", "256", "4294967295", "4294967296", "18446744073709551615", "-1",
    "&", "=", "%", "%ff", "%00", "_", ".", "ä", "🎲", "\"", "\\", "{", "]", "null", "u", "k", "p",
    "x", "q", "z26", "k0102030411", "&redo=", "&moves=", "&rules=casino", "&size=16", "&pegs=8",
    "&state=over&", "&state=playing&", "&end=1", "&amp;", "%25", "len=9&", "&id=a_b", "&friend=1",
    "&computer=2", "&resigned=1", "&minutes=1&clocks=4294967295.0.1", "&said-1=4294967295.0.2.9", "&players=6", "&sent=4294967295", "&trail=9.abcdef9", "&secret=alaujwvw", "&daily=today", "&.since=9",
];

pub struct Mutator {
    rng: Xoshiro256PlusPlus,
    samples: Vec<String>,
}

impl Mutator {
    pub fn new(seed: u64) -> Self {
        let mut samples: Vec<String> =
            [1, 2].into_iter().flat_map(|version| corpus::storage(version).into_values()).collect();
        // Without its version, a save reads as a link.
        let links =
            samples.iter().filter_map(|save| Some(save.split_once("&redo=")?.0[4..].into()));
        samples.extend(links.collect::<Vec<String>>());
        samples.extend([1, 1, 2, 2].map(corpus::exported));
        samples.push("len=62&size=8&first=Ann%20B&friend=1&id=abcdefghijkl&moves=f5d6c3".into());
        samples.extend(["1. F5 {a} D6 (;B[c3//1];)", "2026-12-25", "alaujwvw"].map(String::from));
        Self { rng: SeedableRng::seed_from_u64(seed), samples }
    }

    fn below(&mut self, bound: usize) -> usize {
        rules::below(&mut self.rng, bound as u32) as usize
    }

    fn sample(&mut self) -> String {
        let place = self.below(self.samples.len());
        self.samples[place].clone()
    }

    fn span(&mut self, text: &str, longest: usize) -> std::ops::Range<usize> {
        let start = self.below(text.len() + 1);
        text.floor_char_boundary(start)..text.floor_char_boundary(start + self.below(longest + 1))
    }

    /// A sample with one to three changes.
    pub fn mangled(&mut self) -> String {
        let mut text = self.sample();
        for _ in 0..=self.below(3) {
            let (longest, patch) = match self.below(8) {
                0 => (text.len(), String::new()),
                1 => (1, char::from(b' ' + self.below(95) as u8).to_string()),
                2 => (1, self.below(10).to_string()),
                3 => (0, text[self.span(&text, 30)].to_owned()),
                4 => {
                    let other = self.sample();
                    (8, other[self.span(&other, 60)].to_owned())
                }
                _ => (3, SPLINTERS[self.below(SPLINTERS.len())].to_owned()),
            };
            let span = self.span(&text, longest);
            text.replace_range(span, &patch);
        }
        text
    }
}
