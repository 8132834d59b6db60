//! A game at a table: its record, who is playing, and its text as a link and as a save.

use super::{Move, Play};
use crate::name::{Name, isolated};
use crate::store;
use crate::store::ledger::{Entry, Kind, Ledger};
use rules::{Fault, Game, Next, Outcome, Pairs, Record, Settings, Side, text};

/// The keys of the two names, in links, forms and interface strings.
pub const SEATS: [&str; 2] = ["first", "second"];
/// The options of a game in which the computer can take either side.
pub const COMPUTER: &str = "computer";
pub const LEVEL: &str = "level";
const NOTE: &str = "note.";

/// What a side is called where nobody has given a name.
pub fn side_name(side: Side) -> String {
    crate::word(["side-1", "side-2"][side.index()])
}

pub struct Session<P: Play> {
    pub record: Record<P::Game>,
    /// Events taken back, the next to redo last.
    pub undone: Vec<Move<P>>,
    pub names: [Option<Name>; 2],
    /// The values of [`Play::OPTIONS`] that were given.
    pub options: Pairs,
    /// What an island keeps beside the record, such as a half-built row.
    pub notes: Pairs,
    /// Games won earlier in the series by whoever now plays each side.
    pub series: [u32; 2],
    /// The same for a whole series of games.
    pub table: String,
    /// Tells the games of a series apart. The first is 0.
    pub round: u32,
    /// Rises with each change, so that of two copies the later is known.
    pub revision: u32,
    /// It came from a link: it is saved apart, and sets no scores.
    pub guest: bool,
    /// A hint or a coach had a part in it, so it sets no bests.
    pub assisted: bool,
    /// It has been entered in the records.
    pub counted: bool,
}

impl<P: Play> Clone for Session<P> {
    fn clone(&self) -> Self {
        Self {
            record: self.record.clone(),
            undone: self.undone.clone(),
            names: self.names.clone(),
            options: self.options.clone(),
            notes: self.notes.clone(),
            table: self.table.clone(),
            ..*self
        }
    }
}

impl<P: Play> Default for Session<P> {
    fn default() -> Self {
        Self {
            record: Record::new(Default::default()),
            undone: Vec::new(),
            names: [None, None],
            options: Pairs::default(),
            notes: Pairs::default(),
            series: [0; 2],
            table: String::new(),
            round: 0,
            revision: 0,
            guest: false,
            assisted: false,
            counted: false,
        }
    }
}

impl<P: Play> Session<P> {
    pub fn game(&self) -> &P::Game {
        self.record.game()
    }

    /// The side that the computer plays, where that is a choice.
    pub fn computer(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| P::NAMED && self.option(COMPUTER) == side.digit())
    }

    pub fn name(&self, side: Side) -> String {
        if self.computer() == Some(side) {
            return crate::say("computer-name", &[("level", self.option(LEVEL))]);
        }
        let given = self.names[side.index()].as_ref();
        given.map_or_else(|| side_name(side), |name| name.as_str().to_owned())
    }

    /// A side's name, for use inside a sentence.
    pub fn called(&self, side: Side) -> String {
        isolated(&self.name(side))
    }

    pub fn option(&self, key: &str) -> &str {
        let default = P::OPTIONS.iter().find(|option| option.0 == key).map(|option| option.1[0]);
        self.options.get(key).or(default).unwrap_or("")
    }

    /// Games won in the series, this one included once it is over.
    pub fn wins(&self, side: Side) -> u32 {
        let won = self.game().next() == Next::Over(Outcome::Won(side));
        self.series[side.index()].saturating_add(won.into())
    }

    /// The next game of the series, with the same settings.
    pub fn again(&self) -> Self {
        Self {
            record: Record::new(*self.record.settings()),
            undone: Vec::new(),
            notes: Pairs::default(),
            series: Side::BOTH.map(|side| self.wins(side)),
            round: self.round.wrapping_add(1),
            assisted: false,
            counted: false,
            ..self.clone()
        }
    }

    /// The two players change sides. One who goes by a side's name takes the other side's.
    pub fn swap_sides(&mut self) {
        self.names.swap(0, 1);
        self.series.swap(0, 1);
        if let Some(side) = self.computer() {
            self.options.set(COMPUTER, side.other().digit());
        }
        // A player called "White" who would now face an unnamed White keeps the old seat's names.
        if self.name(Side::One) == self.name(Side::Two) {
            self.names.swap(0, 1);
        }
    }

    /// The player's own saved game, finished or not.
    pub fn saved() -> Option<Self> {
        super::opening::stored(false).ok()?
    }

    /// Offers a result as a best, unless the player had help or it is the computer's.
    pub fn best(&self, records: &mut Ledger, kind: Kind, name: &str, number: u32) {
        let lost = self
            .computer()
            .is_some_and(|side| self.game().next() == Next::Over(Outcome::Won(side)));
        if !self.assisted && !lost {
            records.add(Entry::now(kind, name, number, ""));
        }
    }

    /// Names this game and no other, so that it is entered in the records once.
    pub fn id(&self) -> String {
        text![self.table, "-", self.round]
    }

    pub fn from_link(link: &Pairs) -> Result<Self, Fault> {
        let mut session = Self { record: Record::read(link)?, ..Self::default() };
        session.guest = !session.record.events().is_empty() || link.get("guest").is_some();
        for (key, values) in P::OPTIONS {
            if link.choice(key, values)? > 0 {
                session.options.push(key, link.get(key).unwrap_or(""));
            }
        }
        if P::NAMED {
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
        let pairs = store::unwrap(text, 4 * Pairs::LIMIT)?;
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

const NUMBERS: [&str; 7] =
    ["round", "revision", "wins-1", "wins-2", "guest", "assisted", "counted"];
