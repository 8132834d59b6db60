//! The puzzle of each day. Nothing here may ever change.

use rules::{day_number, mix};

/// How many very easy puzzles open each pack. None of them is a day's puzzle.
pub const STARTERS: u32 = 30;

/// How many puzzles each day of the week has, and so how many weeks pass before one comes again.
pub const WEEKS: u32 = 150;

/// It has no factor in common with [`WEEKS`], so stepping by it visits every puzzle of a weekday.
const STRIDE: u32 = 59;

/// The number of a game's puzzle on a `YYYY-MM-DD` date, if there is such a date.
///
/// After the starters come Monday's puzzles, then Tuesday's, and so on to Sunday's. The length of
/// the pack plays no part, so puzzles can be appended.
pub fn daily(game: &str, date: &str) -> Option<u32> {
    // Day 0 was a Thursday.
    let days = day_number(date)? + 3;
    let (week, weekday) = (days / 7, days % 7);
    let offset = (mix(game) >> (8 * weekday)) as u8;
    Some(STARTERS + weekday * WEEKS + (week * STRIDE + u32::from(offset)) % WEEKS + 1)
}
