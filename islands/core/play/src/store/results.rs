//! How each of the player's games ended, by its id, so that none counts twice wherever it was finished.
//!
//! The results lie on sixteen sheets, so that ending a game rewrites a short value. A full sheet folds its
//! oldest result into a plain count.

use super::Store;
use super::ledger::{EntryKind, Ledger};
use super::saved::{COMPUTER, LEVEL, Saved};
use super::value::{self, key};
use rules::{Outcome, Pairs, Side};

const SHEETS: u64 = 16;
/// How many results a sheet tells apart.
const ROWS: usize = 500;
/// On a sheet: results up to this time are folded, into the counts under `FOLDED` and an ending's code.
const SINCE: &str = ".since";
const FOLDED: &str = ".folded.";
/// What the id of a day's puzzle begins with. Its date follows.
pub const DAILY_ID: &str = "daily-";
/// The code of a result that was undone.
const UNDONE: &str = "x";

/// Whom a game was against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people at one screen, or a game for one.
    Nobody,
    Computer {
        side: Side,
        level: u8,
    },
    Friend {
        side: Side,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub opponent: Opponent,
    pub assisted: bool,
}

impl Opponent {
    pub fn of(saved: &Saved) -> Self {
        match (saved.settings.get(COMPUTER).and_then(Side::from_digit), saved.friend) {
            (Some(side), _) => Self::Computer {
                side,
                level: saved.settings.get(LEVEL).and_then(rules::parse_digits).unwrap_or(1),
            },
            (None, Some(side)) => Self::Friend { side },
            (None, None) => Self::Nobody,
        }
    }
}

impl Ending {
    pub(crate) fn of(saved: &Saved) -> Option<Self> {
        let assisted = saved.assisted;
        Some(Self { outcome: saved.outcome?, opponent: Opponent::of(saved), assisted })
    }

    /// Four digits: the winner, the opponent's side, the computer's level, and whether there was help.
    fn code(self) -> String {
        let (side, level) = match self.opponent {
            Opponent::Nobody => ("0", 0),
            Opponent::Computer { side, level } => (side.digit(), level.clamp(1, 9)),
            Opponent::Friend { side } => (side.digit(), 0),
        };
        format!("{}{side}{level}{}", self.outcome.digit(), u8::from(self.assisted))
    }

    fn read(code: &str) -> Option<Self> {
        let digit = |place: usize| code.get(place..=place);
        let opponent = match (Side::from_digit(digit(1)?), rules::parse_digits(digit(2)?)?) {
            (None, _) => Opponent::Nobody,
            (Some(side), 0) => Opponent::Friend { side },
            (Some(side), level) => Opponent::Computer { side, level },
        };
        Some(Self {
            outcome: Outcome::from_digit(digit(0)?)?,
            opponent,
            assisted: digit(3)? == "1",
        })
    }
}

/// Rows of `<id>=<code>_<time>`.
pub struct Sheet(pub Pairs);

fn time(row: &str) -> u64 {
    row.split_once('_').and_then(|row| rules::parse_digits(row.1)).unwrap_or(0)
}

impl Sheet {
    fn rows(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(|row| !row.0.starts_with('.'))
    }

    fn since(&self) -> u64 {
        self.0.get(SINCE).and_then(rules::parse_digits).unwrap_or(0)
    }

    /// A day's puzzle has one attempt, so its first ending stands, and not that of a copy on another device.
    fn with_first_attempts(mut self, records: &Ledger) -> Self {
        for (id, row) in self.0.clone().iter() {
            if let Some(day) =
                id.strip_prefix(DAILY_ID).and_then(|it| records.get(EntryKind::Day, it))
                && Ending::read(row).is_some()
            {
                let winner = if day.number > 0 { Side::One } else { Side::Two };
                self.0.set(id, &[winner.digit(), &row[1..]].concat());
            }
        }
        self
    }

    fn fold(&mut self) {
        while self.rows().count() > ROWS
            && let Some((id, row)) = self.rows().min_by_key(|row| time(row.1))
        {
            let code = row.split('_').next().unwrap_or("");
            let (id, count, since) =
                (id.to_owned(), [FOLDED, code].concat(), time(row).max(self.since()));
            let number = self.0.number(&count, 0).unwrap_or(0).saturating_add(1);
            self.0.set(&count, &number.to_string());
            self.0.set(SINCE, &since.to_string());
            self.0.remove(&id);
        }
    }

    /// Of two rows for one game, the later stands. What the sheet that has folded further may hold already
    /// is left out, so nothing counts twice.
    pub fn merge(self, other: Self) -> Self {
        let (mut kept, added) =
            if other.since() > self.since() { (other, self) } else { (self, other) };
        for (id, row) in added.rows() {
            let known = kept.0.get(id).map_or((kept.since(), "~"), |old| (time(old), old));
            if (time(row), row) > known {
                kept.0.set(id, row);
            }
        }
        kept.fold();
        kept
    }
}

fn sheet_key(game: &str, sheet: u64) -> String {
    key(game, &format!("results.{sheet}"))
}

impl Store {
    /// Notes how a game ended or, with `None`, that its ending was undone. Says whether that was saved.
    pub(crate) fn enter_result(&self, game: &str, origin: &str, ending: Option<Ending>) -> bool {
        let key = sheet_key(game, rules::mix(origin) % SHEETS);
        self.pairs(&key).map(Sheet).is_ok_and(|mut sheet| {
            let before = sheet.0.get(origin).map_or(sheet.since(), time);
            let when = self.device.now().max(before.saturating_add(1));
            let code = ending.map_or(UNDONE.to_owned(), Ending::code);
            sheet.0.set(origin, &format!("{code}_{when}"));
            sheet.fold();
            self.set(&key, &value::wrap(&sheet.0))
        })
    }

    pub(crate) fn has_result(&self, game: &str, id: &str) -> bool {
        self.pairs(&sheet_key(game, rules::mix(id) % SHEETS))
            .is_ok_and(|sheet| sheet.get(id).is_some())
    }

    fn sheets(&self, game: &str) -> Vec<Sheet> {
        let sheets = (0..SHEETS).filter_map(|sheet| self.pairs(&sheet_key(game, sheet)).ok());
        let records = self.records(game);
        sheets.map(|sheet| Sheet(sheet).with_first_attempts(&records)).collect()
    }

    /// When and how each game ended, of those that are still told apart.
    pub fn endings(&self, game: &str) -> Vec<(u64, Ending)> {
        let read = |(_, row): (&str, &str)| Some((time(row), Ending::read(row)?));
        self.sheets(game).iter().flat_map(Sheet::rows).filter_map(read).collect()
    }

    /// How many of the player's games have ended each way. An ending may stand more than once.
    ///
    /// Version 1 only counted its games, and kept the latest in a history. Those say whom they were
    /// against, and give way to a later result of the same game.
    pub fn tally(&self, game: &str) -> Vec<(Ending, u32)> {
        let (sheets, records) = (self.sheets(game), self.records(game));
        let mut tally = Vec::new();
        for (key, row) in sheets.iter().flat_map(|sheet| sheet.0.iter()) {
            tally.extend(match key.strip_prefix(FOLDED) {
                Some(code) => Ending::read(code).zip(rules::parse_digits(row)),
                None => Ending::read(row).filter(|_| key != SINCE).zip(Some(1)),
            });
        }
        let history = self.history(game);
        let [one, two] = Side::BOTH.map(Outcome::Won);
        for (outcome, counter) in [(one, "wins-1"), (two, "wins-2"), (Outcome::Drawn, "draws")] {
            let known = history.iter().filter(|saved| saved.outcome == Some(outcome)).count();
            let rest = records.total(counter).saturating_sub(known as u32);
            tally.push((Ending { outcome, opponent: Opponent::Nobody, assisted: false }, rest));
        }
        let stands = |saved: &&Saved| sheets.iter().all(|sheet| sheet.0.get(&saved.id).is_none());
        tally.extend(
            history.iter().filter(stands).filter_map(|saved| Ending::of(saved).zip(Some(1))),
        );
        tally.retain(|count| count.1 > 0);
        tally
    }
}
