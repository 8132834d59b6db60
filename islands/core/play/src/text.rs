//! A session as text: the link that is shared, and the copy that is stored.

use crate::device::Device;
use crate::name::Name;
use crate::session::{Move, Play, Session, Sides};
use crate::store::value::{digest, is_id};
use crate::store::{FRIEND, NOTE, SEATS, Saved, State, Trail};
use rules::{Outcome, Pairs, ReadError, Record, Settings, Side};

/// How many undone positions a link tells of.
const UNDOS_IN_LINK: usize = 4;
const NUMBERS: [&str; 8] =
    ["round", "revision", "wins-1", "wins-2", "sent", "guest", "assisted", "counted"];

impl<P: Play> Session<P> {
    /// The game that a link describes. Its id is empty if the link only sets up a new game.
    pub fn from_link(link: &Pairs, device: &dyn Device) -> Result<Self, ReadError> {
        let mut session = Self::read(link)?;
        if P::SIDES == Sides::Seated {
            session.read_names(link, device)?;
        }
        let id = link.get("id").filter(|id| is_id(id) && session.is_shared_by_id());
        let begun = session.progress() > 0
            || session.is_set_up()
            || id.is_some()
            || link.get("guest").is_some();
        session.guest = begun && session.friend().is_none();
        if begun {
            // The same link is the same game, whoever made it.
            session.id = id.map_or_else(|| digest(&session.position().text(), 12), str::to_owned);
            session.note_sent();
        }
        Ok(session)
    }

    /// What a link and a stored copy have in common, but for the names.
    fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        let mut session = Self { record: Record::read(pairs)?, ..Self::default() };
        for (key, values) in P::OPTIONS {
            if pairs.choice(key, values)? > 0 {
                session.options.push(key, pairs.get(key).unwrap_or(""));
            }
        }
        if session.computer().and(session.friend()).is_some() {
            return Err(ReadError::key(FRIEND));
        }
        if P::SIDES == Sides::Seated && session.outcome().is_none() {
            session.resigned = pairs.get("resigned").and_then(Side::from_digit);
        }
        session.trail = Trail::parse(pairs.get("trail").unwrap_or(""));
        Ok(session)
    }

    fn read_names(&mut self, link: &Pairs, device: &dyn Device) -> Result<(), ReadError> {
        let mut read = |side: Side| {
            let (key, default) = (SEATS[side.index()], device.side_name(side));
            let name = Name::new(link.get(key).unwrap_or(&default), device);
            let name = name.map_err(|_| ReadError::key(key))?;
            self.names[side.index()] = Some(name.clone()).filter(|name| name.as_str() != default);
            Ok(name)
        };
        if read(Side::One)?.is_same(&read(Side::Two)?, device) {
            return Err(ReadError::key(SEATS[usize::from(link.get(SEATS[1]).is_some())]));
        }
        Ok(())
    }

    /// Links carry the id of a game between two people, so that a reply continues it. Where luck or the
    /// computer has a part, whoever opens a link plays a game of their own.
    fn is_shared_by_id(&self) -> bool {
        P::SIDES == Sides::Seated && self.computer().is_none()
    }

    /// The settings, names and options.
    pub fn setup(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.record.settings().write(&mut pairs);
        for (key, name) in SEATS.iter().zip(&self.names) {
            name.iter().for_each(|name| pairs.push(key, name.as_str()));
        }
        self.options.iter().for_each(|(key, value)| pairs.push(key, value));
        pairs
    }

    /// The set-up, and the moves that the player has seen.
    pub fn position(&self) -> Pairs {
        self.with_moves(self.setup())
    }

    fn with_moves(&self, mut pairs: Pairs) -> Pairs {
        self.resigned.inspect(|side| pairs.push("resigned", side.digit()));
        match self.record.visible_moves().as_str() {
            "" => pairs.push("guest", "1"),
            moves => pairs.push("moves", moves),
        }
        pairs
    }

    /// The fragment to hand to someone. It tells nothing that is hidden, and gives a friend the other seat.
    pub fn link(&self) -> String {
        let mut pairs = self.setup();
        self.friend().inspect(|side| pairs.set(FRIEND, side.other().digit()));
        if self.is_shared_by_id() && !self.id.is_empty() {
            pairs.push("id", self.origin());
            if self.friend().is_none() {
                pairs.push("trail", &self.trail.brief(UNDOS_IN_LINK));
            }
        }
        crate::link::sealed(&P::share(self, self.with_moves(pairs)))
    }

    pub fn saved(&self) -> Saved {
        let mut pairs = self.setup();
        let redo: Vec<Move<P>> = self.undone.iter().rev().copied().collect();
        let state = match () {
            () if self.must_send() => State::Playing,
            () if self.outcome().is_some() => State::Over,
            () if self.waits_for_friend() => State::Waiting,
            () => State::Playing,
        };
        let winner = self.outcome().filter(|_| P::counts(self));
        for (key, value) in [
            ("id", &*self.id),
            ("moves", &self.record.moves()),
            ("redo", &Record::<P::Game>::text(&redo)),
            ("resigned", self.resigned.map_or("", Side::digit)),
            ("state", state.name()),
            ("winner", winner.map_or("", Outcome::digit)),
            ("trail", &self.trail.text()),
        ] {
            pairs.push(key, value);
        }
        let [one, two] = self.series;
        let [guest, assisted, counted] = [self.guest, self.assisted, self.counted].map(u32::from);
        let numbers = [self.round, self.revision, one, two, self.sent, guest, assisted, counted];
        let numbers =
            NUMBERS.into_iter().zip(numbers.map(u64::from)).chain([("played", self.played)]);
        numbers
            .filter(|pair| pair.1 > 0)
            .for_each(|(key, number)| pairs.push(key, &number.to_string()));
        self.notes.iter().for_each(|(key, value)| pairs.push(&[NOTE, key].concat(), value));
        Saved::new(&pairs)
    }

    /// Replays a stored copy through the rules.
    pub fn from_saved(saved: &Saved, device: &dyn Device) -> Result<Self, ReadError> {
        let pairs = saved.pairs();
        let mut session = Self::read(&pairs)?;
        // A name that was the default in one language may clash with a default in another, and may stay.
        for (key, name) in SEATS.iter().zip(&mut session.names) {
            let given = pairs.get(key).map(|name| Name::new(name, device));
            *name = given.transpose().map_err(|_| ReadError::key(key))?;
        }
        let mut ahead = session.record.clone();
        ahead.extend(saved.get("redo"))?;
        let redo = ahead.events().iter().skip(session.record.events().len());
        session.undone = redo.rev().copied().collect();
        let mut numbers = [0; NUMBERS.len()];
        for (key, number) in NUMBERS.into_iter().zip(&mut numbers) {
            *number = pairs.number(key, 0)?;
        }
        let [round, revision, one, two, sent, guest, assisted, counted] = numbers;
        (session.round, session.revision, session.series) = (round, revision, [one, two]);
        (session.guest, session.assisted, session.counted) = (guest > 0, assisted > 0, counted > 0);
        (session.id, session.played, session.sent) = (saved.id().to_owned(), saved.played(), sent);
        for (key, value) in pairs.iter() {
            key.strip_prefix(NOTE).inspect(|key| session.notes.push(key, value));
        }
        Ok(session)
    }
}
