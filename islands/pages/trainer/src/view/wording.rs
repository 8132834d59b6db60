//! The trainer in words.

use crate::model::round::{Round, total};
use crate::model::shoe::Shoe;
use crate::model::{Stage, Trainer};
use crate::strategy::{PARTS, Row, value_code};
use kit::browser::intl;
use kit::cards::{card_name, total_name};
use kit::words::sentences;
use kit::{say, word};
use rules::cards::Card;

/// With its sign, and so many digits after the point.
pub fn signed(number: f64, places: &str) -> String {
    let digits = intl::decimal(number.abs(), "decimal", places);
    let is_zero = !digits.bytes().any(|digit| matches!(digit, b'1'..=b'9'));
    let sign = if number < 0.0 { "−" } else { "+" };
    [if is_zero { "" } else { sign }, &digits].concat()
}

/// One of the chart's figures, for a bet of 100.
pub fn per_hundred(parts: i32) -> f64 {
    f64::from(parts) * 100.0 / PARTS
}

/// "Hard 16 against 10". `points` is the hand's total, which may lie beyond the chart.
pub fn hand_name(row: Row, points: u32, up: u32) -> String {
    let (key, value) = match row {
        Row::Hard(_) => ("hand-hard", points),
        Row::Soft(_) => ("hand-soft", points),
        Row::Pair(value) => ("hand-pair", value),
    };
    say(key, &[("value", &value_code(value)), ("up", &value_code(up))])
}

pub fn true_count(shoe: &Shoe) -> String {
    let decks = intl::decimal(shoe.decks_unseen(), "decimal", "1");
    say("true-count", &[("true", &signed(shoe.true_count(), "1")), ("decks", &decks)])
}

pub fn status(trainer: &Trainer) -> String {
    let round = &trainer.round;
    match trainer.stage {
        _ if trainer.hands == 0 => String::new(),
        Stage::Checking(_) => word("count-question"),
        Stage::Choosing => {
            let is_news = trainer.is_counting() && trainer.shuffled && trainer.verdict.is_none();
            sentences(&[if is_news { word("shuffled") } else { String::new() }, turn(round)])
        }
        Stage::Between if round.has_face_down() => word("deal-next"),
        Stage::Between => ending(round),
    }
}

fn turn(round: &Round) -> String {
    let name = |card: Option<&Card>| card.map(|&card| card_name(card)).unwrap_or_default();
    let before = match round.hand() {
        [_, _, .., card] => say("drew", &[("card", &card_name(*card))]),
        _ if round.hands.len() > 1 => word(["first-hand", "second-hand"][round.active]),
        _ => String::new(),
    };
    let about = [("total", &*total_of(round.hand())), ("card", &name(round.dealer.first()))];
    sentences(&[before, say("your-choice", &about)])
}

fn ending(round: &Round) -> String {
    let dealer = total(&round.dealer).points;
    let hand = |hand: &Vec<Card>| {
        let points = total(hand).points;
        let key = match round.result(hand).map_or(0, |result| result as i8) {
            _ if points > 21 => "ends-bust",
            1 => "ends-won",
            0 => "ends-tied",
            _ => "ends-lost",
        };
        say(key, &[("total", &points.to_string())])
    };
    let key = if dealer > 21 { "dealer-bust" } else { "dealer-has" };
    let mut parts = vec![say(key, &[("dealer", &dealer.to_string())])];
    parts.extend(round.hands.iter().map(hand));
    sentences(&parts)
}

pub fn total_of(cards: &[Card]) -> String {
    let total = total(cards);
    total_name(total.points, total.soft)
}
