//! Money and odds as they are written.

use kit::browser::intl;
use kit::say;
use rules::blackjack::Chips;
use strategy::PARTS;

/// Its size, in a sentence.
pub fn amount(chips: Chips) -> String {
    with_half(intl::number(chips.whole()), chips)
}

/// The same with no separators, for the felt.
pub fn plain_amount(chips: Chips) -> String {
    with_half(chips.whole().to_string(), chips)
}

fn with_half(whole: String, chips: Chips) -> String {
    if chips.has_half() { say("and-a-half", &[("whole", &whole)]) } else { whole }
}

/// With its sign, and so many digits after the point.
pub fn signed(number: f64, places: &str) -> String {
    let digits = intl::decimal(number.abs(), "decimal", places);
    let is_zero = !digits.bytes().any(|digit| matches!(digit, b'1'..=b'9'));
    let sign = if number < 0.0 { "−" } else { "+" };
    [if is_zero { "" } else { sign }, &digits].concat()
}

/// One of the chart's figures, as bets in a hundred hands.
pub fn per_hundred(parts: f64) -> f64 {
    parts * 100.0 / PARTS
}

/// What an error costs in a hundred hands, with no more digits than it needs.
pub fn cost_per_hundred(parts: u32) -> String {
    let bets = per_hundred(parts.into());
    intl::decimal(
        bets,
        "decimal",
        ["2", "1", "0"][usize::from(bets >= 1.0) + usize::from(bets >= 10.0)],
    )
}
