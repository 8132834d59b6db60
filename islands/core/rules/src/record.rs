//! A match as its settings and its events.

use crate::{Event, Game, Illegal, Pairs, ReadError, Settings};

/// Every event in a record has passed through the rules, so its state is always a possible one.
#[derive(Clone)]
pub struct Record<G: Game> {
    settings: G::Settings,
    events: Vec<G::Event>,
    game: G,
}

impl<G: Game> Record<G> {
    pub fn new(settings: G::Settings) -> Self {
        Self { game: G::new(&settings), settings, events: Vec::new() }
    }

    /// Reads the settings, and replays `moves`.
    pub fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        Self::replay(Settings::read(pairs)?, pairs.get("moves").unwrap_or(""))
    }

    pub fn replay(settings: G::Settings, moves: &str) -> Result<Self, ReadError> {
        let mut record = Self::new(settings);
        record.extend(moves)?;
        if record.game.is_possible() { Ok(record) } else { Err(ReadError::key("moves")) }
    }

    /// Plays events written in either letter case or width, with or without spaces and commas between them.
    pub fn extend(&mut self, moves: &str) -> Result<(), ReadError> {
        let moves = crate::to_half_width(moves);
        let mut rest = moves.as_str();
        while let Some(first) = rest.chars().next() {
            let (head, tail) = rest.split_at(first.len_utf8());
            if matches!(first, ' ' | ',' | '+' | '\t' | '\n' | '\r') {
                rest = tail;
                continue;
            }
            let (digits, tail) = tail.split_at(tail.bytes().take_while(u8::is_ascii_digit).count());
            G::Event::read(head.as_bytes()[0].to_ascii_lowercase(), digits)
                .ok_or(Illegal::Unknown)
                .and_then(|event| self.push(event))
                .map_err(|why| ReadError::Move {
                    number: self.events.len() + 1,
                    text: [head, &digits[..digits.len().min(20)]].concat(),
                    why,
                })?;
            rest = tail;
        }
        Ok(())
    }

    pub fn push(&mut self, event: G::Event) -> Result<(), Illegal> {
        self.game.apply(event)?;
        self.events.push(event);
        Ok(())
    }

    /// Takes back the last event.
    pub fn pop(&mut self) -> Option<G::Event> {
        let event = self.events.pop()?;
        self.game = self.after(self.events.len());
        Some(event)
    }

    /// The game as it stood after the first `count` events.
    pub fn after(&self, count: usize) -> G {
        let mut game = G::new(&self.settings);
        for &event in self.events.iter().take(count) {
            // Each was accepted when it was pushed, and applying is deterministic.
            let _ = game.apply(event);
        }
        game
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn settings(&self) -> &G::Settings {
        &self.settings
    }

    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub fn moves(&self) -> String {
        Self::text(&self.events)
    }

    /// The moves without what is still hidden from the player.
    pub fn visible_moves(&self) -> String {
        Self::text(&self.game.conceal(&self.events))
    }

    pub fn text(events: &[G::Event]) -> String {
        events.iter().map(|event| event.text()).collect()
    }
}
