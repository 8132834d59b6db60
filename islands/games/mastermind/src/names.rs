//! Pegs and key pegs in words.

use kit::{count, say, word};
use rules::mastermind::Feedback;

pub fn colour_name(colour: u8) -> String {
    word(&format!("colour-{colour}"))
}

pub fn pegs_name(pegs: &[u8]) -> String {
    pegs.iter().map(|&colour| colour_name(colour)).collect::<Vec<_>>().join(", ")
}

pub fn keys_name(feedback: Feedback) -> String {
    let [red, white] = [("reds", feedback.red), ("whites", feedback.white)]
        .map(|(key, n)| count(key, n.into(), &[]));
    say("keys-earned", &[("red", &red), ("white", &white)])
}
