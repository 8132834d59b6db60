//! Dates.

use crate::parse_digits;

/// Days since 1970-01-01 of a `YYYY-MM-DD` date, if there is such a date.
pub fn day_number(date: &str) -> Option<u32> {
    let part = |from, to| parse_digits::<u32>(date.get(from..to)?);
    let (year, month, day) = (part(0, 4)?, part(5, 7)?, part(8, 10)?);
    let leaps = |year: u32| year / 4 - year / 100 + year / 400;
    let bytes = date.as_bytes();
    if bytes.len() != 10 || bytes[4] != b'-' || bytes[7] != b'-' || year < 1970 {
        return None;
    }
    let february = 28 + leaps(year) - leaps(year - 1);
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (length, earlier) = lengths.get(..month as usize)?.split_last()?;
    let days = (year - 1970) * 365 + leaps(year - 1) - leaps(1969) + earlier.iter().sum::<u32>();
    (1..=*length).contains(&day).then(|| days + day - 1)
}

/// The `YYYY-MM-DD` date that has this [`day_number`].
///
/// ```
/// assert_eq!(rules::date_of(19_782), "2024-02-29");
/// ```
pub fn date_of(day: u32) -> String {
    let first = |year: u32, month: u32| day_number(&format!("{year}-{month:02}-01"));
    let months = (1970 + day / 366..).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let begun = months
        .map_while(|(year, month)| Some((year, month, day.checked_sub(first(year, month)?)?)));
    begun
        .last()
        .map(|(year, month, past)| format!("{year}-{month:02}-{:02}", past + 1))
        .unwrap_or_default()
}
