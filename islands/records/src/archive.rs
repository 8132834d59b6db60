//! The exported file, and merging one into what is stored. No browser: storage is a plain map.

use play::store::ledger::{Entry, Kind, Ledger};
use play::store::value::{self, PREFIX, UNREADABLE, VERSION};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::{error::Error, fmt};

/// The largest file that is read, in bytes. Full records of every game come to about 1 MB.
pub const LARGEST: usize = 8_000_000;
const MOST_ENTRIES: usize = 20_000;
const FORMAT: &str = "parlour-records";

/// Stored values by their full keys.
pub type Values = BTreeMap<String, String>;

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// With the line at which it stops making sense.
    NotJson(usize),
    NotRecords,
    Newer,
    /// With the key whose value cannot be used.
    Damaged(String),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("the file is too large"),
            Self::NotJson(line) => write!(f, "the file stops being JSON on line {line}"),
            Self::NotRecords => f.write_str("the file is not an export"),
            Self::Newer => f.write_str("the file comes from a later release"),
            Self::Damaged(key) => write!(f, "the file is damaged at `{key}`"),
        }
    }
}

impl Error for ImportError {}

#[derive(Deserialize)]
struct Head {
    format: String,
    version: u32,
}

/// Keys are written without [`PREFIX`].
#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    version: u32,
    records: BTreeMap<String, Vec<Line>>,
    /// Games in progress, switches, and anything that was set aside.
    values: Values,
}

#[derive(Serialize, Deserialize)]
struct Line {
    kind: String,
    name: String,
    number: u32,
    when: u64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
}

fn is_ledger(key: &str) -> bool {
    key.ends_with(".records") || key.ends_with(".history")
}

/// Whether its moves are possible is for the game's own page to judge.
fn is_damaged_game(key: &str, value: &str) -> bool {
    [".save", ".guest", ".pending"].iter().any(|end| key.ends_with(end))
        && value::unwrap(value, LARGEST).is_err()
}

pub fn export(stored: &Values) -> String {
    let (mut records, mut values) = (BTreeMap::new(), Values::new());
    for (key, value) in stored {
        let key = key.strip_prefix(PREFIX).unwrap_or(key).to_owned();
        let line = |entry: &Entry| Line {
            kind: entry.kind.name().to_owned(),
            name: entry.name.clone(),
            number: entry.number,
            when: entry.when,
            text: entry.text.clone(),
        };
        match is_ledger(&key).then(|| Ledger::parse(value)) {
            Some(Ok(ledger)) => {
                _ = records.insert(key, ledger.entries().iter().map(line).collect())
            }
            Some(Err(_)) => _ = values.insert(format!("{key}{UNREADABLE}0"), value.clone()),
            None if is_damaged_game(&key, value) => {
                _ = values.insert(format!("{key}{UNREADABLE}0"), value.clone())
            }
            None => _ = values.insert(key, value.clone()),
        }
    }
    let archive = Archive { format: FORMAT.to_owned(), version: VERSION, records, values };
    serde_json::to_string_pretty(&archive).unwrap_or_default()
}

/// The values that importing a file changes. Records merge; anything else is taken only where
/// nothing is stored, or where a finished game would give way to one in progress.
pub fn import(file: &str, stored: &Values) -> Result<Values, ImportError> {
    let archive = read(file)?;
    // Merging takes time by the square of a ledger's length, so far more than a full export is refused.
    if archive.records.values().map(Vec::len).sum::<usize>() + archive.values.len() > MOST_ENTRIES {
        return Err(ImportError::TooLarge);
    }
    let mut changes = Values::new();
    for (name, lines) in archive.records {
        let (key, damaged) = ([PREFIX, &name].concat(), || ImportError::Damaged(name.clone()));
        let mut ledger = stored
            .get(&key)
            .map_or(Ok(Ledger::default()), |text| Ledger::parse(text))
            .map_err(|_| damaged())?;
        let before = ledger.clone();
        if !is_ledger(&name) {
            return Err(damaged());
        }
        for Line { kind, name, number, when, text } in lines {
            let entry =
                Entry { kind: Kind::parse(&kind).ok_or_else(damaged)?, name, number, when, text };
            ledger.add(Some(entry).filter(Entry::is_sound).ok_or_else(damaged)?);
        }
        if !ledger.fits() {
            return Err(ImportError::TooLarge);
        }
        if ledger != before {
            changes.insert(key, ledger.text());
        }
    }
    for (name, value) in archive.values {
        if is_ledger(&name) || is_damaged_game(&name, &value) {
            return Err(ImportError::Damaged(name));
        }
        let key = [PREFIX, &name].concat();
        if stored.get(&key).is_none_or(|old| has_state(old, "over") && has_state(&value, "playing"))
        {
            changes.insert(key, value);
        }
    }
    Ok(changes)
}

fn has_state(save: &str, state: &str) -> bool {
    value::unwrap(save, LARGEST).is_ok_and(|save| save.get("state") == Some(state))
}

fn read(file: &str) -> Result<Archive, ImportError> {
    if file.len() > LARGEST {
        return Err(ImportError::TooLarge);
    }
    let file = file.trim_start_matches('\u{feff}');
    let refusal = |error: serde_json::Error| {
        if error.is_data() { ImportError::NotRecords } else { ImportError::NotJson(error.line()) }
    };
    match serde_json::from_str(file).map_err(refusal)? {
        Head { format, version } if format != FORMAT || version == 0 => {
            Err(ImportError::NotRecords)
        }
        Head { version, .. } if version > VERSION => Err(ImportError::Newer),
        _ => serde_json::from_str(file).map_err(refusal),
    }
}
