//! A game's records, as entries that merge: adding the same entry twice changes nothing.
//!
//! Counts are kept per device and merge by taking the larger, so importing one browser's export into
//! another adds their plays exactly once.

use super::value::{END_OF_TIME, FIRST, LONGEST, unwrap, wrap_as};
use crate::device::{Device, fresh_id};
use rules::{Pairs, ReadError, parse_digits};
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// Named `<device>.<counter>`.
    Count,
    /// A best, where more is better.
    High,
    /// A best, where less is better.
    Low,
    /// A line of a scoreboard, named `<board>.<match>`. Its text is the player's name.
    Line,
    /// A daily puzzle, named by its date. Its number is the guesses used, or 0 for a loss.
    Day,
    /// A finished game in version 1's history. Its number is the winner, or 0 for a draw, and its text the game's link.
    Game,
    /// A rated game or puzzle. Its number is the opponent's rating, and its text the player's score in halves.
    Rated,
}

impl EntryKind {
    const ALL: [Self; 7] =
        [Self::Count, Self::High, Self::Low, Self::Line, Self::Day, Self::Game, Self::Rated];

    pub fn name(self) -> &'static str {
        ["count", "high", "low", "line", "day", "game", "rated"][self as usize]
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// How many are kept, of lines on each board. The lowest lines go first, and the oldest of other kinds.
    pub fn limit(self) -> usize {
        match self {
            Self::Game => 100,
            Self::Line => 1000,
            Self::Rated => 2000,
            _ => 10_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub kind: EntryKind,
    pub name: String,
    pub number: u32,
    /// Milliseconds since 1970.
    pub when: u64,
    pub text: String,
}

impl Entry {
    pub fn now(kind: EntryKind, name: &str, number: u32, text: &str, device: &dyn Device) -> Self {
        Self { kind, name: name.to_owned(), number, when: device.now(), text: text.to_owned() }
    }

    pub fn is_sound(&self) -> bool {
        self.when <= END_OF_TIME && !self.name.is_empty()
    }

    /// Of two entries with one name, whether this is the one to keep.
    fn beats(&self, other: &Self) -> bool {
        match self.kind {
            EntryKind::Count | EntryKind::High if self.number != other.number => {
                self.number > other.number
            }
            EntryKind::Low if self.number != other.number => self.number < other.number,
            _ => self.when < other.when,
        }
    }

    /// Entries of one group share a limit: those of a kind, or the lines of one board.
    fn group(&self) -> (u8, Option<&str>) {
        (self.kind as u8, self.name.split('.').next().filter(|_| self.kind == EntryKind::Line))
    }

    /// What is dropped first when there are too many.
    fn worth(&self) -> (u32, u64) {
        match self.kind {
            EntryKind::Line => (self.number, END_OF_TIME - self.when),
            _ => (0, self.when),
        }
    }

    fn read(key: &str, value: &str) -> Option<Self> {
        let (kind, name) = key.split_once('.')?;
        let (number, rest) = value.split_once('_')?;
        let (when, text) = rest.split_once('_')?;
        let entry = Self {
            kind: EntryKind::parse(kind)?,
            name: name.to_owned(),
            number: parse_digits(number)?,
            when: parse_digits(when)?,
            text: text.to_owned(),
        };
        entry.is_sound().then_some(entry)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// Whose counts this browser adds to. It is never exported, and erasing forgets it.
    device: String,
    entries: Vec<Entry>,
    /// Entries of kinds that a later release has added, which are written back as they were.
    unknown: Pairs,
}

impl Ledger {
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let mut ledger = Self::default();
        for (key, value) in unwrap(text, FIRST)?.iter() {
            match key {
                "device" => value.clone_into(&mut ledger.device),
                _ if key.split_once('.').is_some_and(|key| EntryKind::parse(key.0).is_none()) => {
                    ledger.unknown.push(key, value);
                }
                _ => {
                    ledger.entries.push(Entry::read(key, value).ok_or_else(|| ReadError::key(key))?)
                }
            }
        }
        Ok(ledger)
    }

    pub fn text(&self) -> String {
        let mut pairs = Pairs::default();
        pairs.push("device", &self.device);
        for Entry { kind, name, number, when, text } in &self.entries {
            pairs.push(&[kind.name(), ".", name].concat(), &format!("{number}_{when}_{text}"));
        }
        self.unknown.iter().for_each(|(key, value)| pairs.push(key, value));
        wrap_as(&pairs, FIRST)
    }

    /// Whether it is small enough to be read back.
    pub fn fits(&self) -> bool {
        self.text().len() <= LONGEST
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn of(&self, kind: EntryKind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.kind == kind)
    }

    pub fn get(&self, kind: EntryKind, name: &str) -> Option<&Entry> {
        self.of(kind).find(|entry| entry.name == name)
    }

    /// A counter, over all devices.
    pub fn total(&self, counter: &str) -> u32 {
        let counts = self
            .of(EntryKind::Count)
            .filter(|e| e.name.split_once('.').is_some_and(|name| name.1 == counter));
        counts.fold(0, |total, entry| total.saturating_add(entry.number))
    }

    /// Merges an entry in, and says whether anything changed.
    pub fn add(&mut self, entry: Entry) -> bool {
        let kind = entry.kind;
        if let Some(old) =
            self.entries.iter_mut().find(|old| old.kind == kind && old.name == entry.name)
        {
            let better = entry.beats(old);
            if better {
                *old = entry;
            }
            return better;
        }
        self.entries.push(entry.clone());
        let all =
            self.entries.iter().enumerate().filter(|(_, other)| other.group() == entry.group());
        if all.clone().count() <= kind.limit() {
            return true;
        }
        // Of equals, the newcomer goes, so that merging the same entries again changes nothing.
        let least = all.rev().min_by_key(|(_, entry)| entry.worth()).map_or(0, |(place, _)| place);
        self.entries.remove(least);
        least < self.entries.len()
    }

    /// [`Ledger::add`] for each of many entries, without a pass over the ledger for each.
    pub fn add_many(&mut self, entries: Vec<Entry>) {
        // Where each entry is, by its kind and name.
        let mut places = BTreeMap::new();
        for entry in core::mem::take(&mut self.entries).into_iter().chain(entries) {
            let place = *places
                .entry([entry.kind.name(), ".", &entry.name].concat())
                .or_insert(self.entries.len());
            match self.entries.get_mut(place) {
                Some(old) if entry.beats(old) => *old = entry,
                Some(_) => {}
                None => self.entries.push(entry),
            }
        }
        let mut ranked: Vec<usize> = (0..self.entries.len()).collect();
        ranked.sort_by_key(|&place| {
            (self.entries[place].group(), Reverse(self.entries[place].worth()))
        });
        let mut stays = vec![false; ranked.len()];
        for rivals in
            ranked.chunk_by(|&one, &other| self.entries[one].group() == self.entries[other].group())
        {
            rivals
                .iter()
                .take(self.entries[rivals[0]].kind.limit())
                .for_each(|&place| stays[place] = true);
        }
        let mut stays = stays.into_iter();
        self.entries.retain(|_| stays.next() == Some(true));
    }

    /// Merges in all of another ledger of this device.
    pub(crate) fn absorb(&mut self, other: Self) {
        if self.device.is_empty() {
            self.device = other.device;
        }
        other.entries.into_iter().for_each(|entry| _ = self.add(entry));
    }

    /// Adds one to a counter of this device.
    pub fn bump(&mut self, counter: &str, device: &dyn Device) {
        if self.device.is_empty() {
            self.device = fresh_id(device);
        }
        let name = [&self.device, ".", counter].concat();
        let number = self.get(EntryKind::Count, &name).map_or(0, |entry| entry.number);
        self.add(Entry::now(EntryKind::Count, &name, number.saturating_add(1), "", device));
    }
}
