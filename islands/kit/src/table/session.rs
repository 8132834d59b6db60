//! A game at a table: its record, and who is playing.

use super::{Move, Play, Sides};
use crate::name::{Name, isolated};

use crate::store::ledger::{Entry, Kind, Ledger};
use rules::{Game, Next, Outcome, Pairs, Record, Side, text};

/// The keys of the two names, in links, forms and interface strings.
pub const SEATS: [&str; 2] = ["first", "second"];
/// The options of a game in which the computer can take either side.
pub const COMPUTER: &str = "computer";
pub const LEVEL: &str = "level";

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
        Side::BOTH
            .into_iter()
            .find(|side| P::SIDES == Sides::Seated && self.option(COMPUTER) == side.digit())
    }

    pub fn name(&self, side: Side) -> String {
        if self.computer() == Some(side) {
            return crate::word(&["computer-level-", self.option(LEVEL)].concat());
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
}
