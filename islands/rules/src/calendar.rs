//! Dates.

use crate::whole;

/// Days since 1970-01-01 of a `YYYY-MM-DD` date, if there is such a date.
pub fn day_number(date: &str) -> Option<u32> {
    let part = |from, to| whole::<u32>(date.get(from..to)?);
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
