//! The one text format of links and stored values: percent-encoded `key=value` pairs joined by `&`.

use crate::ReadError;
use core::str::FromStr;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// Pairs in the order written. Where a key repeats, the last value counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairs(Vec<(String, String)>);

impl Pairs {
    /// The longest link or save, in bytes. A full 26×26 board takes about 2,000.
    pub const LIMIT: usize = 32_768;

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_within(text, Self::LIMIT)
    }

    pub fn parse_within(text: &str, limit: usize) -> Result<Self, ReadError> {
        if text.len() > limit {
            return Err(ReadError::TooLong);
        }
        let mut pairs = Vec::new();
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let decode = |text| {
                String::from_utf8(percent_decode_str(text).collect())
                    .map_err(|_| ReadError::key(key))
            };
            pairs.push((decode(key)?, decode(value)?));
        }
        Ok(Self(pairs))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1)
    }

    /// The whole number under `key`, or `default` where the key is left out.
    pub fn number(&self, key: &str, default: u32) -> Result<u32, ReadError> {
        self.get(key).map_or(Some(default), parse_digits).ok_or_else(|| ReadError::key(key))
    }

    /// The place among `options` of the value under `key`. The first option is the default.
    pub fn choice(&self, key: &str, options: &[&str]) -> Result<usize, ReadError> {
        self.get(key)
            .map_or(Some(0), |value| options.iter().position(|o| *o == value))
            .ok_or_else(|| ReadError::key(key))
    }

    /// Adds a pair without looking for an earlier one.
    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.to_owned(), value.to_owned()));
    }

    pub fn push_number(&mut self, key: &str, value: u32) {
        self.push(key, &value.to_string());
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.remove(key);
        self.push(key, value);
    }

    /// Like [`Pairs::set`], for pairs that are in order of their keys. An empty value removes its key.
    pub fn set_in_order(&mut self, key: &str, value: &str) {
        self.remove(key);
        if !value.is_empty() {
            let place = self.iter().take_while(|pair| pair.0 < key).count();
            self.0.insert(place, (key.to_owned(), value.to_owned()));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|pair| pair.0 != key);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (key, value) in self.iter() {
            for (part, end) in [(key, '='), (value, '&')] {
                text.extend(utf8_percent_encode(part, ESCAPED));
                text.push(end);
            }
        }
        text.pop();
        text
    }
}

/// Digits and nothing else: no sign, point, exponent or space.
pub fn parse_digits<T: FromStr>(text: &str) -> Option<T> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| digits)
}
