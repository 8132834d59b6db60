//! A session as text: the link that is shared, and the save that is kept.

use super::{Move, Play, SEATS, Session, Sides, side_name};
use crate::name::Name;
use crate::store;
use rules::{Fault, Pairs, Record, Settings, Side};

const NOTE: &str = "note.";
const NUMBERS: [&str; 7] =
    ["round", "revision", "wins-1", "wins-2", "guest", "assisted", "counted"];

impl<P: Play> Session<P> {
    pub fn from_link(link: &Pairs) -> Result<Self, Fault> {
        let mut session = Self { record: Record::read(link)?, ..Self::default() };
        session.guest = !session.record.events().is_empty() || link.get("guest").is_some();
        for (key, values) in P::OPTIONS {
            if link.choice(key, values)? > 0 {
                session.options.push(key, link.get(key).unwrap_or(""));
            }
        }
        if P::SIDES == Sides::Seated {
            session.read_names(link)?;
        }
        Ok(session)
    }

    fn read_names(&mut self, link: &Pairs) -> Result<(), Fault> {
        let mut read = |side: Side| {
            let (key, default) = (SEATS[side.index()], side_name(side));
            let name = Name::new(link.get(key).unwrap_or(&default)).map_err(|_| Fault::key(key))?;
            self.names[side.index()] = Some(name.clone()).filter(|name| name.as_str() != default);
            Ok(name)
        };
        if read(Side::One)?.is_same(&read(Side::Two)?) {
            return Err(Fault::key(SEATS[usize::from(link.get(SEATS[1]).is_some())]));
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
        pairs.push("table", &self.table);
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
        store::wrap(&pairs)
    }

    pub fn from_save(text: &str) -> Result<Self, Fault> {
        let pairs = store::unwrap(text, store::LONGEST_SAVE)?;
        // A name that was the default in one language may clash with a default in another.
        let mut unnamed = pairs.clone();
        SEATS.iter().for_each(|key| unnamed.remove(key));
        let mut session = Self::from_link(&unnamed)?;
        for (key, name) in SEATS.iter().zip(&mut session.names) {
            *name = pairs.get(key).map(Name::new).transpose().map_err(|_| Fault::key(key))?;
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
        pairs.get("table").ok_or_else(|| Fault::key("table"))?.clone_into(&mut session.table);
        for (key, value) in pairs.iter() {
            if let Some(key) = key.strip_prefix(NOTE) {
                session.notes.push(key, value);
            }
        }
        Ok(session)
    }
}
