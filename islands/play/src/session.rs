//! One game being played: its record and who is playing, and how each kind of game is conducted.

use crate::device::Device;
use crate::name::Name;
use crate::store::Store;
use crate::store::ledger::{Entry, Kind, Ledger};
use rules::{Ask, Game, Next, Outcome, Pairs, ReadError, Record, Side};

/// The keys of the two names, in links, forms and interface strings.
pub const SEATS: [&str; 2] = ["first", "second"];
/// The options of a game in which the computer can take either side.
pub const COMPUTER: &str = "computer";
pub const LEVEL: &str = "level";
/// The player's move has time to land before the computer's reply is sought.
const REPLY_MS: u32 = 450;

pub type Move<P> = <<P as Play>::Game as Game>::Event;
pub type Answer<P> = <<P as Play>::Game as Game>::Answer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    One,
    /// The page says whose turn it is and who won.
    Two,
    /// Two named seats at a board with nothing hidden. They keep a tally of their series, can undo,
    /// and get a list of moves. The computer can take either.
    Seated,
}

/// What comes by itself after a pause.
pub enum Step<P: Play> {
    Chance,
    Play(Move<P>),
    /// Sets a note, and nothing else.
    Note(&'static str, String),
    /// The engine's answer goes to [`Play::decide`].
    Ask(Ask),
}

/// What a match must know of a game, beyond its rules.
pub trait Play: Sized + 'static {
    type Game: Game;

    const SIDES: Sides = Sides::One;
    /// With no link and no save, the page starts a game where it would go to the form.
    const STARTS_AT_ONCE: bool = false;
    /// Link keys beyond the rules' settings, each with its values, the default first.
    const OPTIONS: &'static [(&'static str, &'static [&'static str])] = match Self::SIDES {
        Sides::Seated => &[(COMPUTER, &["none", "2", "1"]), (LEVEL, &["1", "2", "3", "4", "5"])],
        _ => &[],
    };

    /// If the next event comes by itself, how many milliseconds to leave the position in view first.
    /// Chance that is given no pause is drawn at once.
    fn pause(session: &Session<Self>, game: &Self::Game) -> Option<u32> {
        session.computer_pause(game)
    }

    /// What comes after the pause.
    fn proceed(session: &Session<Self>) -> Step<Self> {
        match session.computer() {
            Some(_) => Step::Ask(Ask::Move { level: session.level() }),
            None => Step::Chance,
        }
    }

    /// What the computer does with the answer to its question.
    fn decide(_answer: Answer<Self>) -> Option<Step<Self>> {
        None
    }

    /// Reads whatever else a link may hold.
    fn open(_link: &Pairs, _session: &mut Session<Self>, _store: &Store) -> Result<(), ReadError> {
        Ok(())
    }

    /// Whether the player still has business with this game, so that it is offered to continue.
    fn is_unfinished(session: &Session<Self>) -> bool {
        !session.game().next().is_over()
    }

    /// The face to count, where an event is the roll of a die.
    fn face(_event: Move<Self>) -> Option<String> {
        None
    }

    /// Enters what is particular to the player's own finished game, such as its [`Session::best`].
    fn enter(_session: &Session<Self>, _records: &mut Ledger, _store: &Store) {}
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
    pub series_id: String,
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
            series_id: self.series_id.clone(),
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
            series_id: String::new(),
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

    /// The computer's, from 1 to 5.
    pub fn level(&self) -> u8 {
        rules::whole(self.option(LEVEL)).unwrap_or(1)
    }

    /// [`Play::pause`] where the computer has a seat.
    pub fn computer_pause(&self, game: &P::Game) -> Option<u32> {
        (game.next() == Next::Turn(self.computer()?)).then_some(REPLY_MS)
    }

    pub(crate) fn pause(&self) -> Option<u32> {
        P::pause(self, self.game())
    }

    /// The name that a person gave, or else the side's own.
    pub fn person(&self, side: Side, device: &dyn Device) -> String {
        let given = self.names[side.index()].as_ref();
        given.map_or_else(|| device.side_name(side), |name| name.as_str().to_owned())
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
    pub fn swap_sides(&mut self, device: &dyn Device) {
        self.names.swap(0, 1);
        self.series.swap(0, 1);
        if let Some(side) = self.computer() {
            self.options.set(COMPUTER, side.other().digit());
        }
        // A player called "White" who would now face an unnamed White keeps the old seat's names.
        if self.computer().is_none()
            && self.person(Side::One, device) == self.person(Side::Two, device)
        {
            self.names.swap(0, 1);
        }
    }

    /// Offers a result as a best, unless the player had help or it is the computer's.
    pub fn best(&self, records: &mut Ledger, kind: Kind, name: &str, number: u32, store: &Store) {
        let lost = self
            .computer()
            .is_some_and(|side| self.game().next() == Next::Over(Outcome::Won(side)));
        if !self.assisted && !lost {
            records.add(Entry::now(kind, name, number, "", store.device()));
        }
    }

    /// Names this game and no other, so that it is entered in the records once.
    pub fn id(&self) -> String {
        format!("{}-{}", self.series_id, self.round)
    }
}
