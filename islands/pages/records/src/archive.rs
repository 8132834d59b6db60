//! The exported file, and merging one into what is stored. Neither changes anything.

use crate::draft::{Changes, Draft};
use play::store::ledger::{Entry, EntryKind, Ledger};
use play::store::results::Sheet;
use play::store::value::{self, FIRST, PREFIX, UNREADABLE, VERSION};
use play::store::{Saved, Score, Store};
use rules::ReadError;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::{error::Error, fmt};
use study::BoardGame;
use study::library::{Library, SavedStudy};

/// The largest file that is read, in bytes. A browser stores up to 10 MB, and an export takes up to four times that.
pub const LARGEST: usize = 40_000_000;
const FORMAT: &str = "parlour-records";

#[derive(Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// With the line at which it stops making sense.
    NotJson(usize),
    NotRecords,
    Newer,
    /// With the key whose value cannot be used.
    Damaged(String),
    /// Its records of this game are more than one stored value holds.
    TooMany(String),
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("the file is too large"),
            Self::NotJson(line) => write!(f, "the file stops being JSON on line {line}"),
            Self::NotRecords => f.write_str("the file is not an export"),
            Self::TooMany(key) => write!(f, "the file has too many records at `{key}`"),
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
    /// Games, studies, results, scores, switches, and anything that was set aside.
    values: BTreeMap<String, String>,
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

/// What a key holds. A game's moves are judged by its own page.
enum Value {
    Ledger(Ledger),
    Game(Box<Saved>),
    Study(SavedStudy),
    Score(Score),
    Results(Sheet),
    /// What only this device needs.
    Local,
    /// Switches and the like, and whatever a later release wrote.
    Other,
}

impl Value {
    /// `name` is the key without [`PREFIX`], and `now` is when a game or study that has no time of its own counts as changed.
    fn read(name: &str, text: &str, now: u64) -> Result<Self, ReadError> {
        let score =
            |version| Score::read(&value::unwrap(text, version)?).ok_or(ReadError::key("score"));
        let board_game = |slug| BoardGame::from_slug(slug).ok_or(ReadError::key(slug));
        let parts: Vec<&str> = name.split('.').collect();
        let read = match parts[..] {
            _ if name.contains(UNREADABLE) => Ok(Self::Other),
            [game, "study", _] => SavedStudy::parse(board_game(game)?, text).map(Self::Study),
            [game, "analysis"] => {
                SavedStudy::from_version_2(board_game(game)?, text, now).map(Self::Study)
            }
            [_, "records" | "history"] => Ledger::parse(text).map(Self::Ledger),
            [_, "game" | "done", _] => Saved::parse(text).map(Box::new).map(Self::Game),
            [_, "save" | "guest"] => {
                Saved::from_version_1(text, now, 0).map(Box::new).map(Self::Game)
            }
            [_, "score", _] => score(VERSION).map(Self::Score),
            [_, "pending"] => score(FIRST).map(Self::Score),
            [_, "results", _] => value::unwrap(text, VERSION).map(Sheet).map(Self::Results),
            [_, "recent"] | [_, _, "seen"] => Ok(Self::Local),
            _ => Ok(Self::Other),
        };
        read.or_else(|error| if error == ReadError::Newer { Ok(Self::Other) } else { Err(error) })
    }
}

fn game_of(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

pub fn export(store: &Store) -> String {
    let (mut records, mut values) = (BTreeMap::new(), BTreeMap::new());
    for key in store.device().keys(PREFIX) {
        let (name, text) = (key[PREFIX.len()..].to_owned(), store.get(&key).unwrap_or_default());
        let line = |entry: &Entry| Line {
            kind: entry.kind.name().to_owned(),
            name: entry.name.clone(),
            number: entry.number,
            when: entry.when,
            text: entry.text.clone(),
        };
        match Value::read(&name, &text, 0) {
            Ok(Value::Ledger(ledger)) => {
                _ = records.insert(name, ledger.entries().iter().map(line).collect())
            }
            Ok(Value::Local) => {}
            Ok(_) => _ = values.insert(name, text),
            Err(_) => _ = values.insert(format!("{name}{UNREADABLE}0"), text),
        }
    }
    let archive = Archive { format: FORMAT.to_owned(), version: VERSION, records, values };
    serde_json::to_string_pretty(&archive).unwrap_or_default()
}

/// What importing a file changes. Records, results, games and studies merge; anything else is taken only where
/// nothing is stored.
pub fn import(file: &str, store: &Store) -> Result<Changes, ImportError> {
    let archive = read(file)?;
    let (draft, drafted) = Draft::of(store);
    for (name, lines) in archive.records {
        merge_ledger(&drafted, &name, lines)?;
    }
    let library = Library::new(drafted.clone());
    for (name, text) in &archive.values {
        let (game, key) = (game_of(name), [PREFIX, name].concat());
        let damaged = || ImportError::Damaged(name.clone());
        match Value::read(name, text, store.device().now()).map_err(|_| damaged())? {
            Value::Ledger(_) => return Err(damaged()),
            Value::Game(saved) => _ = drafted.admit(game, &saved),
            Value::Study(saved) => _ = library.admit(&saved),
            Value::Score(score) => _ = drafted.offer_score(game, &score),
            Value::Results(sheet) => {
                if let Ok(stored) = drafted.load(&key, |text| value::unwrap(text, VERSION)) {
                    let merged = Sheet(stored.unwrap_or_default()).merge(sheet);
                    drafted.set(&key, &value::wrap(&merged.0));
                }
            }
            Value::Other if drafted.get(&key).is_none() => _ = drafted.set(&key, text),
            Value::Other | Value::Local => {}
        }
    }
    Ok(draft.changes(store))
}

fn merge_ledger(store: &Store, name: &str, lines: Vec<Line>) -> Result<(), ImportError> {
    let (key, damaged) = ([PREFIX, name].concat(), || ImportError::Damaged(name.to_owned()));
    if !matches!(name.split_once('.'), Some((_, "records" | "history"))) {
        return Err(damaged());
    }
    let mut ledger =
        store.load(&key, Ledger::parse).map_err(|_| ImportError::Newer)?.unwrap_or_default();
    let before = ledger.clone();
    let entry = |Line { kind, name, number, when, text }| {
        Some(Entry { kind: EntryKind::parse(&kind)?, name, number, when, text })
            .filter(Entry::is_sound)
    };
    ledger.add_many(lines.into_iter().map(entry).collect::<Option<_>>().ok_or_else(damaged)?);
    if !ledger.fits() {
        return Err(ImportError::TooMany(name.to_owned()));
    }
    if ledger != before {
        store.set(&key, &ledger.text());
    }
    Ok(())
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
