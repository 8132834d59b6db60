//! A session as text: the link that is shared, and the copy that is stored.

use crate::device::Device;
use crate::name::Name;
use crate::session::{Move, Play, Session, Sides};
use crate::store::value::{digest, is_id};
use crate::store::{Clocks, FRIEND, Friendship, SEATS, SERIES, Saved, Standing, Stop, Trail};
use rules::{Pairs, ReadError, Record, Settings, Side};

/// How many undone positions a link tells of.
const UNDOS_IN_LINK: usize = 4;
/// The note that tells home, which cannot replay a game, that nothing is at stake in it.
const IDLE: &str = "idle";

impl<P: Play> Session<P> {
    /// The game that a link describes. Its id is empty if the link only sets up a new game.
    pub fn from_link(link: &Pairs, device: &dyn Device) -> Result<Self, ReadError> {
        let mut session = Self::read(link)?;
        if P::SIDES == Sides::Seated {
            session.read_names(link, device)?;
        } else if P::WITH_FRIENDS {
            session.read_given_names(link, device)?;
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
        }
        // A friend's link has an id. One with moves and none sets up a game that is yet to be sent.
        if id.is_some() {
            session.read_from_friend(link, device);
        }
        Ok(session)
    }

    /// The game that a relay has brought. Two friends may give one name at the same moment, so that is let by.
    pub(crate) fn from_letter(letter: &Pairs, device: &dyn Device) -> Option<Self> {
        let mut session = Self::read(letter).ok().filter(|session| session.friend().is_some())?;
        session.names = SEATS.map(|key| Name::new(letter.get(key)?, device).ok());
        session.id = letter.get("id").filter(|id| is_id(id))?.to_owned();
        session.read_from_friend(letter, device);
        Some(session)
    }

    fn read_from_friend(&mut self, link: &Pairs, device: &dyn Device) {
        if self.friend().is_some() {
            let [one, two, round] = SERIES.map(|key| link.number(key, 0).unwrap_or(0));
            (self.series, self.round) = ([one, two], round);
            self.friendship = Friendship::read(link);
            self.clocks = Clocks::read(link).map(|clocks| clocks.running_from(device.now()));
            self.note_sent();
        }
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
        for key in P::MORE_SEATS {
            pairs.get(key).inspect(|name| session.options.push(key, name.trim()));
        }
        if P::SIDES == Sides::Seated {
            session.read_time_control(pairs)?;
        }
        if (P::SIDES == Sides::Seated || session.friend().is_some()) && session.outcome().is_none()
        {
            session.stop = Stop::read(pairs);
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

    /// Where a player with no name goes by a number, only the names that are given must differ.
    fn read_given_names(&mut self, link: &Pairs, device: &dyn Device) -> Result<(), ReadError> {
        let mut names: Vec<Option<Name>> = Vec::new();
        for key in SEATS.iter().chain(P::MORE_SEATS) {
            let is_free =
                |name: &Name| !names.iter().flatten().any(|other| other.is_same(name, device));
            let read =
                |text| Name::new(text, device).ok().filter(is_free).ok_or(ReadError::key(key));
            names.push(link.get(key).map(read).transpose()?);
        }
        self.names = [names[0].take(), names[1].take()];
        Ok(())
    }

    /// Links carry the id of a game between two people, so that a reply continues it. Where luck or the
    /// computer has a part, whoever opens a link plays a game of their own.
    fn is_shared_by_id(&self) -> bool {
        P::SIDES == Sides::Seated && self.computer().is_none() || self.friend().is_some()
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
        self.stop.inspect(|stop| pairs.push(stop.pair().0, stop.pair().1));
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
            } else {
                self.saved().write_series(&mut pairs);
                self.friendship.write(&mut pairs);
                self.clocks.inspect(|clocks| clocks.running_from(1).write(&mut pairs));
            }
        }
        crate::link::sealed(&P::share(self, self.with_moves(pairs)))
    }

    pub fn saved(&self) -> Saved {
        let in_order = |pairs: &Pairs| {
            let mut sorted = Pairs::default();
            pairs.iter().for_each(|(key, value)| sorted.set_in_order(key, value));
            sorted
        };
        let mut settings = in_order(&self.setup());
        [SEATS[0], SEATS[1], FRIEND].into_iter().for_each(|key| settings.remove(key));
        let mut notes = in_order(&self.notes);
        let is_idle = self.outcome().is_none() && !P::has_stake(self.game());
        notes.set_in_order(IDLE, if is_idle { "1" } else { "" });
        let redo: Vec<Move<P>> = self.undone.iter().rev().copied().collect();
        Saved {
            id: self.id.clone(),
            settings,
            names: [0, 1].map(|side| self.names[side].as_ref().map_or("", Name::as_str).to_owned()),
            friend: self.friend(),
            moves: self.record.moves(),
            redo: Record::<P::Game>::text(&redo),
            stop: self.stop,
            clocks: self.clocks,
            friendship: self.friendship.clone(),
            standing: match () {
                () if self.must_send() => Standing::Playing,
                () if self.outcome().is_some() => Standing::Over,
                () if self.waits_for_friend() => Standing::Waiting,
                () => Standing::Playing,
            },
            outcome: self.outcome().filter(|_| P::counts(self)),
            trail: self.trail.clone(),
            notes,
            series: self.series,
            round: self.round,
            chapter: self.chapter,
            sent: self.sent,
            revision: self.revision,
            played: self.played,
            guest: self.guest,
            assisted: self.assisted,
            counted: self.counted,
        }
    }

    /// Replays a stored copy through the rules.
    pub fn from_saved(saved: &Saved, device: &dyn Device) -> Result<Self, ReadError> {
        let &Saved { series, round, sent, revision, played, guest, assisted, counted, .. } = saved;
        let (id, trail, mut notes) = (saved.id.clone(), saved.trail.clone(), saved.notes.clone());
        notes.remove(IDLE);
        let linked = Self::read(&saved.link())?;
        let mut session = Self {
            id,
            trail,
            notes,
            series,
            round,
            sent,
            revision,
            played,
            guest,
            assisted,
            counted,
            chapter: saved.chapter,
            clocks: saved.clocks,
            friendship: saved.friendship.clone(),
            ..linked
        };
        // A name that was the default in one language may clash with a default in another, and may stay.
        for (side, name) in saved.names.iter().enumerate().filter(|name| !name.1.is_empty()) {
            session.names[side] =
                Some(Name::new(name, device).map_err(|_| ReadError::key(SEATS[side]))?);
        }
        let mut ahead = session.record.clone();
        ahead.extend(&saved.redo)?;
        let redo = ahead.events().iter().skip(session.record.events().len());
        session.undone = redo.rev().copied().collect();
        Ok(session)
    }
}
