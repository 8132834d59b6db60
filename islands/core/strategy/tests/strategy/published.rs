//! The usual published basic strategy for four to eight decks: the dealer checks for a natural, and doubling after
//! a split is allowed. The browser's tests use this file too.

/// `H`, `S`, `D` or `P` for two cards. `hand` and `up` are as in the chart's `data-hand` and `data-up`.
pub fn published(hand: &str, up: &str, hits_soft_17: bool) -> &'static str {
    let number = |text: &str| if text == "A" { 11 } else { text.parse::<u32>().expect("a value") };
    match (&hand[..1], number(&hand[1..]), number(up)) {
        ("h", 11, 11) | ("s", 18, 2) | ("s", 19, 6) if hits_soft_17 => "D",
        ("h", 9, 3..=6) | ("h", 10, 2..=9) | ("h", 11, 2..=10) => "D",
        ("h", 12, 4..=6) | ("h", 13..=16, 2..=6) | ("h", 17.., _) => "S",
        ("s", 13 | 14, 5 | 6) | ("s", 15 | 16, 4..=6) | ("s", 17 | 18, 3..=6) => "D",
        ("s", 18, 2 | 7 | 8) | ("s", 19.., _) => "S",
        ("p", 2 | 3 | 7, 2..=7) | ("p", 4, 5 | 6) | ("p", 6, 2..=6) => "P",
        ("p", 9, 2..=6 | 8 | 9) | ("p", 8 | 11, _) => "P",
        ("p", value, _) => published(&format!("h{}", 2 * value), up, hits_soft_17),
        _ => "H",
    }
}

/// The same with late surrender, which is `R`.
pub fn with_surrender(hand: &str, up: &str, hits_soft_17: bool) -> &'static str {
    match (hand, up) {
        ("h15", "10") | ("h16", "9" | "10" | "A") => "R",
        ("h15" | "h17" | "p8", "A") if hits_soft_17 => "R",
        _ => published(hand, up, hits_soft_17),
    }
}
