//! A bet as a person types it.

use core::{error::Error, fmt, ops::RangeInclusive};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBet {
    Blank,
    NotWhole,
    TooLow,
    TooHigh,
}

impl fmt::Display for BadBet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blank => "there is no bet",
            Self::NotWhole => "the bet is not a whole number",
            Self::TooLow => "the bet is below the smallest",
            Self::TooHigh => "the bet is above the largest, or the player's cash",
        })
    }
}

impl Error for BadBet {}

/// A whole number among the `allowed` bets. Spaces around it, and full-width digits, are fine.
pub fn read_bet(text: &str, allowed: RangeInclusive<u32>) -> Result<u32, BadBet> {
    let text = crate::to_half_width(text);
    let text = text.trim();
    let digits = text.strip_prefix('-').unwrap_or(text);
    if text.is_empty() {
        return Err(BadBet::Blank);
    }
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(BadBet::NotWhole);
    }
    match digits.parse() {
        _ if digits.len() < text.len() => Err(BadBet::TooLow),
        Ok(bet) if bet < *allowed.start() => Err(BadBet::TooLow),
        Ok(bet) if bet <= *allowed.end() => Ok(bet),
        _ => Err(BadBet::TooHigh),
    }
}
