//! Secrets that come from a link: the day's, and a friend's. Neither may ever change.

use super::{Code, Settings};
use crate::{day_number, mix};

/// The classic-size secret that everyone gets on a date.
pub fn daily_secret(date: &str) -> Option<Code> {
    day_number(date)?;
    let settings = Settings::default();
    let colours = u64::from(settings.colours());
    let seed = mix(&["parlour daily ", date].concat());
    let peg = |place: u8| (seed / colours.pow(place.into()) % colours) as u8 + 1;
    Code::new(&(0..settings.pegs()).map(peg).collect::<Vec<u8>>())
}

/// Shifts each value by an amount that depends on all the letters before it.
fn shift(before: &str) -> u8 {
    (mix(before) % 26) as u8
}

/// A secret as letters that cannot be read at a glance: two of salt, one a peg and two as a check.
pub fn seal(secret: &Code, salt: u32) -> String {
    let salt = [(salt % 26) as u8, (salt / 26 % 26) as u8];
    let mut sealed = String::new();
    for value in salt.iter().chain(secret.pegs()).chain(&[0, 0]) {
        sealed.push(char::from(b'a' + (value + shift(&sealed)) % 26));
    }
    sealed
}

pub fn unseal(sealed: &str) -> Option<Code> {
    if sealed.len() > 12 || !sealed.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return None;
    }
    let value = |(at, letter): (usize, u8)| (letter - b'a' + 26 - shift(&sealed[..at])) % 26;
    let values: Vec<u8> = sealed.bytes().enumerate().map(value).collect();
    match values.as_slice() {
        [_, _, pegs @ .., 0, 0] => Code::new(pegs),
        _ => None,
    }
}
