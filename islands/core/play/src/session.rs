//! One game being played: its record and who is playing, and how each kind of game is conducted.

use crate::device::Device;
use crate::name::Name;
use crate::store::ledger::{Entry, EntryKind, Ledger};
use crate::store::{self, COMPUTER, Clocks, FRIEND, Friendship, LEVEL, Saved, Stop, Store, Trail};
use rules::{Ask, Game, Next, Outcome, Pairs, ReadError, Record, Settings, Side};

/// The player's move has time to land before the computer's reply is sought.
const REPLY_MS: u32 = 450;

pub const SEATED_OPTIONS: [(&str, &[&str]); 3] = [
    (COMPUTER, &["none", "2", "1"]),
    (LEVEL, &["1", "2", "3", "4", "5", "6"]),
    (FRIEND, &["none", "2", "1"]),
];

pub type Move<P> = <<P as Play>::Game as Game>::Event;
pub type Answer<P> = <<P as Play>::Game as Game>::Answer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    One,
    /// The page says whose turn it is and who won.
    Two,
    /// Two named seats at a board with nothing hidden. They keep a tally of their series, can undo,
    /// and get a list of moves. The computer can take either, and so can a friend by link.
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
        Sides::Seated => &SEATED_OPTIONS,
        _ => &[],
    };
    /// Its players have names, and one of them may be a friend elsewhere. It then has [`FRIEND`] among its options.
    const WITH_FRIENDS: bool = matches!(Self::SIDES, Sides::Seated);
    /// The link keys of the names of any players beyond two.
    const MORE_SEATS: &'static [&'static str] = &[];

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

    /// Where a friend's turn is shown one event at a time, the milliseconds between them.
    fn playback(_session: &Session<Self>) -> Option<u32> {
        None
    }

    /// Changes what differs in the next game of a series.
    fn again(_next: &mut Session<Self>) {}

    /// Reads whatever else a link may hold.
    fn open(_link: &Pairs, _session: &mut Session<Self>, _store: &Store) -> Result<(), ReadError> {
        Ok(())
    }

    /// What a link to hand to someone holds, given what it would hold otherwise.
    fn share(_session: &Session<Self>, link: Pairs) -> Pairs {
        link
    }

    /// Whether it is worth saying that a stored game has gone on from the link that opens it.
    fn has_gone_on(_linked: &Session<Self>, _stored: &Saved) -> bool {
        true
    }

    /// Whether a finished game is one that was played, and not just left.
    fn counts(_session: &Session<Self>) -> bool {
        true
    }

    /// Whether leaving an unfinished game would lose the player anything.
    fn has_stake(_game: &Self::Game) -> bool {
        true
    }

    /// Whether the engine's answer to the player, in this position, helps with a choice.
    fn is_choice(_game: &Self::Game) -> bool {
        true
    }

    /// The face to count, where an event is the roll of a die.
    fn face(_event: Move<Self>) -> Option<String> {
        None
    }

    /// Whether the game's ending belongs among the player's wins and losses.
    fn is_tallied(_session: &Session<Self>) -> bool {
        true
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
    /// Names its place in storage. A game that has parted ways has one for each branch.
    pub id: String,
    /// How many games of the series came before it.
    pub round: u32,
    /// A game with no end starts its record afresh now and then, so that it stays small. This counts how often.
    pub chapter: u32,
    /// When the player last did something in it. Until then it is 0, and the game is not stored.
    pub played: u64,
    pub trail: Trail,
    pub stop: Option<Stop>,
    /// `None` until the first move on the clock.
    pub clocks: Option<Clocks>,
    pub friendship: Friendship,
    /// In a game by link, one more than the progress that the friend has been told of; at first 0.
    pub sent: u32,
    /// Rises with each change, so that of two copies at one position the later is known.
    pub revision: u32,
    /// It came from a link: it sets no scores.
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
            id: self.id.clone(),
            trail: self.trail.clone(),
            friendship: self.friendship.clone(),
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
            id: String::new(),
            played: 0,
            trail: Trail::default(),
            stop: None,
            clocks: None,
            friendship: Friendship::default(),
            sent: 0,
            round: 0,
            chapter: 0,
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

    /// Plays a new event if the rules allow it. What was taken back can then no longer be redone.
    pub(crate) fn play(&mut self, event: Move<P>) -> bool {
        self.record.push(event).inspect(|()| self.undone.clear()).is_ok()
    }

    /// Goes on with an empty record under these settings, which must hold all that is carried over.
    pub fn begin_chapter(&mut self, settings: <P::Game as Game>::Settings) {
        (self.record, self.chapter) = (Record::new(settings), self.chapter.saturating_add(1));
    }

    /// The side that the computer plays, where that is a choice.
    pub fn computer(&self) -> Option<Side> {
        Side::from_digit(self.option(COMPUTER))
    }

    /// The side that a friend plays by link.
    pub fn friend(&self) -> Option<Side> {
        if P::WITH_FRIENDS { Side::from_digit(self.option(FRIEND)) } else { None }
    }

    /// The side that is played here, in a game by link.
    pub fn seat(&self) -> Option<Side> {
        self.friend().map(Side::other)
    }

    /// The side of a player who is alone at this screen.
    pub fn lone_side(&self) -> Option<Side> {
        self.computer().or(self.friend()).map(Side::other)
    }

    /// The id that all branches of this game share.
    pub fn origin(&self) -> &str {
        store::origin(&self.id)
    }

    /// What the records know it by. Each friend who accepts one invitation has a game of their own.
    pub(crate) fn result_id(&self) -> String {
        let pair = &self.friendship.pair;
        [self.origin(), if pair.is_empty() { "" } else { "-" }, pair].concat()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.game().next() {
            Next::Over(outcome) => Some(outcome),
            _ => self.stop.map(Stop::outcome),
        }
    }

    /// Whether it starts from a position that was set up. Such a game enters no records.
    pub fn is_set_up(&self) -> bool {
        self.record.settings().is_set_up()
    }

    /// The events so far, a [`Stop`] among them.
    pub fn progress(&self) -> u32 {
        self.record.events().len() as u32 + u32::from(self.stop.is_some())
    }

    /// Whether any event so far was this side's. The other may make several first.
    pub fn has_moved(&self, side: Side) -> bool {
        (0..self.record.events().len())
            .any(|count| self.record.after(count).next() == Next::Turn(side))
    }

    pub fn waits_for_friend(&self) -> bool {
        self.outcome().is_none() && self.friend().map(Next::Turn) == Some(self.game().next())
    }

    /// The player has done all that they can, and the friend has not been told.
    pub fn must_send(&self) -> bool {
        let done = self.waits_for_friend() || self.friend().and(self.outcome()).is_some();
        done && self.sent <= self.progress()
    }

    /// The game is with a friend who has yet to hear of it.
    pub fn is_uninvited(&self) -> bool {
        self.friend().is_some() && self.sent == 0 && self.friendship.pair.is_empty()
    }

    /// The friend is within a relay's reach, so that no link need be sent.
    pub fn is_in_reach(&self) -> bool {
        let has_come =
            |friend| self.friendship.has_joined(friend) || !self.friendship.pair.is_empty();
        self.friend()
            .is_some_and(|friend| self.friendship.has_joined(friend.other()) && has_come(friend))
    }

    /// Whether the last thing that happened was the player's doing, in a game with a friend.
    pub fn has_last_word(&self) -> bool {
        let last = self.record.after(self.record.events().len().saturating_sub(1)).next();
        match self.stop {
            Some(Stop::Resigned(side) | Stop::Flagged(side)) => self.seat() == Some(side),
            Some(Stop::Agreed) => false,
            None => self.progress() > 0 && self.seat().map(Next::Turn) == Some(last),
        }
    }

    pub(crate) fn note_sent(&mut self) {
        self.sent = self.friend().map_or(0, |_| self.progress() + 1);
    }

    /// The computer's: from 1 to 5, or [`FITTING_LEVEL`](store::FITTING_LEVEL).
    pub fn level(&self) -> u8 {
        rules::parse_digits(self.option(LEVEL)).unwrap_or(1)
    }

    /// The player's score in halves, where it moves their rating. Help spoils only a win or a draw.
    pub(crate) fn rated_score(&self) -> Option<u32> {
        let computer = self.computer().filter(|_| self.level() == store::FITTING_LEVEL)?;
        match self.outcome()? {
            Outcome::Won(side) if side == computer => Some(0),
            _ if self.assisted => None,
            Outcome::Won(_) => Some(2),
            Outcome::Drawn => Some(1),
        }
    }

    /// [`Play::pause`] where the computer has a seat.
    pub fn computer_pause(&self, game: &P::Game) -> Option<u32> {
        (game.next() == Next::Turn(self.computer()?)).then_some(REPLY_MS)
    }

    pub(crate) fn pause(&self) -> Option<u32> {
        P::pause(self, self.game()).filter(|_| self.stop.is_none())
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
        let won = self.outcome() == Some(Outcome::Won(side));
        self.series[side.index()].saturating_add(won.into())
    }

    /// The next game of the series, with the same settings. It has no id yet, and is the player's own
    /// unless it is set up.
    pub fn again(&self) -> Self {
        let mut next = Self {
            record: Record::new(*self.record.settings()),
            names: self.names.clone(),
            options: self.options.clone(),
            series: Side::BOTH.map(|side| self.wins(side)),
            round: self.round.saturating_add(1),
            guest: self.guest && self.is_set_up(),
            ..Self::default()
        };
        P::again(&mut next);
        next
    }

    /// The two players change sides. One who goes by a side's name takes the other side's.
    pub fn swap_sides(&mut self, device: &dyn Device) {
        self.names.swap(0, 1);
        self.series.swap(0, 1);
        for (key, side) in [(COMPUTER, self.computer()), (FRIEND, self.friend())] {
            side.inspect(|side| self.options.set(key, side.other().digit()));
        }
        // A player called "White" who would now face an unnamed White keeps the old seat's names.
        if self.computer().is_none()
            && self.person(Side::One, device) == self.person(Side::Two, device)
        {
            self.names.swap(0, 1);
        }
    }

    /// Offers a result as a best, unless the player had help or it is their opponent's.
    pub fn best(
        &self,
        records: &mut Ledger,
        kind: EntryKind,
        name: &str,
        number: u32,
        store: &Store,
    ) {
        let won = self.lone_side().is_none_or(|side| self.outcome() == Some(Outcome::Won(side)));
        if won && !self.assisted && self.stop.is_none() {
            records.add(Entry::now(kind, name, number, "", store.device()));
        }
    }
}
