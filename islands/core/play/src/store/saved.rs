//! A copy of a game as it is stored, and how two copies merge. Moves are compared as text, so pages that
//! do not carry a game's rules can do this too.

use super::trail::Trail;
use super::value::{self, VARIANTS, is_id};
use rules::{Outcome, Pairs, ReadError, Side};

/// The keys of the two names, in links, forms and interface strings.
pub const SEATS: [&str; 2] = ["first", "second"];
/// The options of a seated game: the side that the computer has, and how well it plays.
pub const COMPUTER: &str = "computer";
pub const LEVEL: &str = "level";
/// The side that a friend has, who plays by link.
pub const FRIEND: &str = "friend";

/// What stands between a game's id and the letters of a branch.
pub(crate) const BRANCH: char = '_';
pub(crate) const NOTE: &str = "note.";
/// A link and then some: the moves taken back, and notes.
const LONGEST: usize = 4 * Pairs::LIMIT;

/// What describes a position, and so comes only from the copy that prevails.
const OF_POSITION: [&str; 7] = ["moves", "redo", "state", "winner", "resigned", "counted", "trail"];
/// What two copies of one game may differ in. All else is its settings.
const OF_COPY: [&str; 12] = [
    "id", "first", "second", FRIEND, "guest", "assisted", "sent", "played", "revision", "round",
    "wins-1", "wins-2",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It waits for the player.
    Playing,
    /// It waits for a friend's link.
    Waiting,
    Over,
}

impl State {
    pub fn name(self) -> &'static str {
        ["playing", "waiting", "over"][self as usize]
    }
}

/// Its pairs are in order of their keys, and none is empty, so equal copies are equal texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved(Vec<(String, String)>);

impl Saved {
    pub(crate) fn new(pairs: &Pairs) -> Self {
        let mut saved = Self(Vec::new());
        pairs.iter().for_each(|(key, value)| saved.set(key, value));
        saved
    }

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::parse_as(text, value::known_version(text))?.checked()
    }

    pub(super) fn parse_as(text: &str, version: u32) -> Result<Self, ReadError> {
        let pairs = value::unwrap(text, version)?;
        if text.len() > LONGEST { Err(ReadError::TooLong) } else { Ok(Self::new(&pairs)) }
    }

    fn checked(self) -> Result<Self, ReadError> {
        let sound = self.id().len() < 100 && self.id().split(BRANCH).all(is_id);
        if sound { Ok(self) } else { Err(ReadError::key("id")) }
    }

    pub fn text(&self) -> String {
        value::wrap_game(&self.pairs())
    }

    /// It reads as the game's link, with nothing left out.
    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        self.0.iter().for_each(|(key, value)| pairs.push(key, value));
        pairs
    }

    /// Empty where there is none.
    pub fn get(&self, key: &str) -> &str {
        self.0.iter().find(|pair| pair.0 == key).map_or("", |pair| &pair.1)
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) {
        self.0.retain(|pair| pair.0 != key);
        if !value.is_empty() {
            let place = self.0.iter().take_while(|pair| *pair.0 < *key).count();
            self.0.insert(place, (key.to_owned(), value.to_owned()));
        }
    }

    fn number(&self, key: &str) -> u64 {
        rules::whole(self.get(key)).unwrap_or(0)
    }

    /// The side that a key names.
    pub fn side(&self, key: &str) -> Option<Side> {
        Side::from_digit(self.get(key))
    }

    /// Names its place.
    pub fn id(&self) -> &str {
        self.get("id")
    }

    /// The id that every branch of its game shares.
    pub fn origin(&self) -> &str {
        origin(self.id())
    }

    pub fn state(&self) -> State {
        match self.get("state") {
            "over" => State::Over,
            "waiting" => State::Waiting,
            _ => State::Playing,
        }
    }

    /// How it ended, where this release saw that and it counts.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::from_digit(self.get("winner"))
    }

    /// When the player last did something in it, in milliseconds since 1970.
    pub fn played(&self) -> u64 {
        self.number("played").min(value::END_OF_TIME)
    }

    pub fn is_guest(&self) -> bool {
        self.number("guest") > 0
    }

    /// The fragment that opens its position as a guest game. It hides nothing, so it suits a finished game.
    pub fn replay_link(&self) -> String {
        let mut link = self.clone();
        link.0.retain(|(key, _)| {
            is_setting(key) || ["moves", "resigned", SEATS[0], SEATS[1]].contains(&&**key)
        });
        link.set("guest", "1");
        link.pairs().text()
    }

    /// The fragment that opens it for analysis, which is also told who the opponent was.
    pub fn analysis_link(&self) -> String {
        let mut opponent = self.clone();
        opponent.0.retain(|(key, _)| [COMPUTER, LEVEL, FRIEND].contains(&&**key));
        [opponent.pairs().text(), self.replay_link()].join("&").trim_start_matches('&').to_owned()
    }

    fn trail(&self) -> Trail {
        Trail::parse(self.get("trail"))
    }

    /// Whether this copy's moves begin with all of the other's.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        let rest = self.get("moves").strip_prefix(other.get("moves"));
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The other copy may leave some out, but it cannot bring this one other rules.
    pub(crate) fn has_settings_of(&self, other: &Self) -> bool {
        let agrees = |(key, value): &(String, String)| ["", value].contains(&other.get(key));
        self.0.iter().filter(|pair| is_setting(&pair.0)).all(agrees)
            && VARIANTS.iter().all(|key| ["", self.get(key)].contains(&other.get(key)))
    }

    /// Whether this copy took back the other's position. A guest cannot undo the player's finished game.
    fn overrules(&self, other: &Self) -> bool {
        let is_meddling = self.is_guest() && !other.is_guest() && other.state() == State::Over;
        !is_meddling && self.trail().overrules(&other.trail(), other.get("moves"))
    }

    /// Whether this copy makes the other needless.
    fn covers(&self, other: &Self) -> bool {
        if self.get("moves") == other.get("moves") {
            self.number("revision") >= other.number("revision")
        } else {
            self.overrules(other) || self.continues(other) && !other.overrules(self)
        }
    }

    /// This stored copy and another as one, in this one's place. `None` if they have parted ways.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        let (winner, loser) = match () {
            () if !self.has_settings_of(other) => return None,
            () if self.covers(other) => (self, other),
            () if other.covers(self) => (other, self),
            () => return None,
        };
        let mut merged = winner.clone();
        // A resignation stands, though a move may have crossed it in the post.
        if loser.side("resigned").is_some() && winner.get("winner").is_empty() {
            merged = loser.clone();
            merged.set("moves", winner.get("moves"));
            // One that was sent need not be sent again.
            if loser.state() == State::Over {
                let moves = winner.get("moves").bytes().filter(u8::is_ascii_lowercase).count();
                merged.set("sent", &(moves + 2).to_string());
            }
        }
        for (key, value) in self.0.iter().chain(&other.0) {
            if merged.get(key).is_empty()
                && !OF_POSITION.contains(&&**key)
                && !key.starts_with(NOTE)
            {
                merged.set(key, value);
            }
        }
        for key in ["sent", "revision"] {
            if merged.number(key) < loser.number(key).max(winner.number(key)) {
                merged.set(key, &loser.number(key).max(winner.number(key)).to_string());
            }
        }
        let mut trail = winner.trail();
        trail.absorb(&loser.trail(), self.get("moves") == other.get("moves"));
        if trail != merged.trail() {
            merged.set("trail", &trail.text());
        }
        if self.is_guest() != other.is_guest() {
            merged.set("guest", "");
        }
        // The seat is this device's own.
        if self.side(FRIEND).is_some() {
            merged.set(FRIEND, self.get(FRIEND));
        }
        merged.set("id", self.id());
        Some(merged)
    }
}

fn is_setting(key: &str) -> bool {
    !OF_POSITION.contains(&key) && !OF_COPY.contains(&key) && !key.starts_with(NOTE)
}

pub(crate) fn origin(id: &str) -> &str {
    id.split(BRANCH).next().unwrap_or(id)
}
