//! A session as text: the link that is shared, and the save that is kept.

use crate::device::Device;
use crate::name::Name;
use crate::session::{Move, Play, SEATS, Session, Sides};
use crate::store::{Store, value};
use rules::{Game, Pairs, ReadError, Record, Settings, Side};

const NOTE: &str = "note.";
const NUMBERS: [&str; 7] =
    ["round", "revision", "wins-1", "wins-2", "guest", "assisted", "counted"];

/// The key of the player's own game, or of the latest guest game.
pub(crate) fn slot<P: Play>(guest: bool) -> String {
    value::key(P::Game::SLUG, if guest { "guest" } else { "save" })
}

impl<P: Play> Session<P> {
    pub(crate) fn stored(store: &Store, guest: bool) -> Result<Option<Self>, ReadError> {
        store.load(&slot::<P>(guest), |text| Self::from_save(text, store.device()))
    }

    /// The player's own saved game, finished or not.
    pub fn saved(store: &Store) -> Option<Self> {
        Self::stored(store, false).ok()?
    }

    pub fn from_link(link: &Pairs, device: &dyn Device) -> Result<Self, ReadError> {
        let mut session = Self { record: Record::read(link)?, ..Self::default() };
        session.guest = !session.record.events().is_empty() || link.get("guest").is_some();
        for (key, values) in P::OPTIONS {
            if link.choice(key, values)? > 0 {
                session.options.push(key, link.get(key).unwrap_or(""));
            }
        }
        if P::SIDES == Sides::Seated {
            session.read_names(link, device)?;
        }
        Ok(session)
    }

    fn read_names(&mut self, link: &Pairs, device: &dyn Device) -> Result<(), ReadError> {
        let mut read = |side: Side| {
            let (key, default) = (SEATS[side.index()], device.side_name(side));
            let name = Name::new(link.get(key).unwrap_or(&default), device)
                .map_err(|_| ReadError::key(key))?;
            self.names[side.index()] = Some(name.clone()).filter(|name| name.as_str() != default);
            Ok(name)
        };
        if read(Side::One)?.is_same(&read(Side::Two)?, device) {
            return Err(ReadError::key(SEATS[usize::from(link.get(SEATS[1]).is_some())]));
        }
        Ok(())
    }

    fn setup(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.record.settings().write(&mut pairs);
        for (key, name) in SEATS.iter().zip(&self.names) {
            if let Some(name) = name {
                pairs.push(key, name.as_str());
            }
        }
        for (key, value) in self.options.iter() {
            pairs.push(key, value);
        }
        pairs
    }

    /// The fragment that opens this position as a guest game. It tells nothing that is hidden.
    pub fn link(&self) -> String {
        let mut pairs = self.setup();
        match self.record.visible_moves().as_str() {
            "" => pairs.push("guest", "1"),
            moves => pairs.push("moves", moves),
        }
        pairs.text()
    }

    pub fn save(&self) -> String {
        let mut pairs = self.setup();
        pairs.push("moves", &self.record.moves());
        let redo: Vec<Move<P>> = self.undone.iter().rev().copied().collect();
        pairs.push("redo", &Record::<P::Game>::text(&redo));
        pairs.push("state", if P::is_unfinished(self) { "playing" } else { "over" });
        pairs.push("table", &self.series_id);
        let [one, two] = self.series;
        let numbers = [
            self.round,
            self.revision,
            one,
            two,
            self.guest.into(),
            self.assisted.into(),
            self.counted.into(),
        ];
        for (key, number) in NUMBERS.into_iter().zip(numbers) {
            pairs.push_number(key, number);
        }
        for (key, value) in self.notes.iter() {
            pairs.push(&[NOTE, key].concat(), value);
        }
        value::wrap(&pairs)
    }

    pub fn from_save(text: &str, device: &dyn Device) -> Result<Self, ReadError> {
        let pairs = value::unwrap(text, value::LONGEST_SAVE)?;
        // A name that was the default in one language may clash with a default in another.
        let mut unnamed = pairs.clone();
        SEATS.iter().for_each(|key| unnamed.remove(key));
        let mut session = Self::from_link(&unnamed, device)?;
        for (key, name) in SEATS.iter().zip(&mut session.names) {
            *name = pairs
                .get(key)
                .map(|name| Name::new(name, device))
                .transpose()
                .map_err(|_| ReadError::key(key))?;
        }
        let mut ahead = session.record.clone();
        ahead.extend(pairs.get("redo").unwrap_or(""))?;
        let redo = ahead.events().iter().skip(session.record.events().len());
        session.undone = redo.rev().copied().collect();
        let mut numbers = [0; NUMBERS.len()];
        for (key, number) in NUMBERS.into_iter().zip(&mut numbers) {
            *number = pairs.number(key, 0)?;
        }
        let [round, revision, one, two, guest, assisted, counted] = numbers;
        (session.round, session.revision, session.series) = (round, revision, [one, two]);
        (session.guest, session.assisted, session.counted) = (guest > 0, assisted > 0, counted > 0);
        pairs
            .get("table")
            .ok_or_else(|| ReadError::key("table"))?
            .clone_into(&mut session.series_id);
        for (key, value) in pairs.iter() {
            if let Some(key) = key.strip_prefix(NOTE) {
                session.notes.push(key, value);
            }
        }
        Ok(session)
    }
}
