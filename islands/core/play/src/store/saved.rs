//! A game as it is stored. Its moves stay text, so pages that do not carry its rules can list and merge it.

use super::clocks::Clocks;
use super::friendship::Friendship;
use super::stop::Stop;
use super::trail::Trail;
use super::value::{self, is_id};
use rules::{Outcome, Pairs, ReadError, Side};

/// The keys of the two names, in links, forms and interface strings.
pub const SEATS: [&str; 2] = ["first", "second"];
/// The keys of further names, in a game that takes more players.
pub const MORE_SEATS: [&str; 4] = ["third", "fourth", "fifth", "sixth"];
/// The options of a seated game: the side that the computer has, and how well it plays.
pub const COMPUTER: &str = "computer";
pub const LEVEL: &str = "level";
/// The side that a friend has, who plays by link.
pub const FRIEND: &str = "friend";

/// The keys of each side's wins in a series, and of the games played in it.
pub(crate) const SERIES: [&str; 3] = ["wins-1", "wins-2", "round"];
/// What stands between a game's id and the letters of a branch.
pub(crate) const BRANCH: char = '_';
const NOTE: &str = "note.";
/// The note that holds what the player has named the game.
const TITLE: &str = "title";
/// A link and then some: the moves taken back, and notes.
const LONGEST: usize = 4 * Pairs::LIMIT;

/// Whom a stored game waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// The player.
    #[default]
    Playing,
    /// A friend's link.
    Waiting,
    Over,
}

impl Standing {
    pub fn name(self) -> &'static str {
        ["playing", "waiting", "over"][self as usize]
    }
}

/// `docs/formats.md` has each field's key. [`Session`](crate::Session) says what those that it shares mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    /// Names its place in storage.
    pub id: String,
    /// The rules' settings, the game's options and any key that is not known here, in order of their keys.
    pub settings: Pairs,
    /// Empty where none was given.
    pub names: [String; 2],
    pub friend: Option<Side>,
    pub moves: String,
    pub redo: String,
    pub stop: Option<Stop>,
    pub clocks: Option<Clocks>,
    pub friendship: Friendship,
    pub standing: Standing,
    /// How it ended, where that counts.
    pub outcome: Option<Outcome>,
    pub trail: Trail,
    /// In order of their keys.
    pub notes: Pairs,
    pub series: [u32; 2],
    pub round: u32,
    pub chapter: u32,
    pub sent: u32,
    pub revision: u32,
    pub played: u64,
    pub guest: bool,
    pub assisted: bool,
    pub counted: bool,
}

impl Saved {
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let saved = Self::parse_as(text, value::known_version(text))?;
        let is_sound = saved.id.len() < 100 && saved.id.split(BRANCH).all(is_id);
        if is_sound { Ok(saved) } else { Err(ReadError::key("id")) }
    }

    pub(super) fn parse_as(text: &str, version: u32) -> Result<Self, ReadError> {
        let pairs = value::unwrap(text, version)?;
        if text.len() > LONGEST { Err(ReadError::TooLong) } else { Self::read(&pairs) }
    }

    pub(super) fn read(pairs: &Pairs) -> Result<Self, ReadError> {
        let (stop, clocks) = (Stop::read(pairs), Clocks::read(pairs));
        let mut saved =
            Self { stop, clocks, friendship: Friendship::read(pairs), ..Self::default() };
        for (key, value) in pairs.iter().filter(|pair| !pair.1.is_empty()) {
            let number = || rules::parse_digits::<u32>(value).ok_or_else(|| ReadError::key(key));
            match key {
                "id" => saved.id = value.to_owned(),
                "first" => saved.names[0] = value.to_owned(),
                "second" => saved.names[1] = value.to_owned(),
                FRIEND => saved.friend = Side::from_digit(value),
                "moves" => saved.moves = value.to_owned(),
                "redo" => saved.redo = value.to_owned(),
                _ if key == Clocks::KEY
                    || Stop::KEYS.contains(&key)
                    || Friendship::KEYS.contains(&key) => {}
                "state" if value == "over" => saved.standing = Standing::Over,
                "state" if value == "waiting" => saved.standing = Standing::Waiting,
                "state" => saved.standing = Standing::Playing,
                "winner" => saved.outcome = Outcome::from_digit(value),
                "trail" => saved.trail = Trail::parse(value),
                "wins-1" => saved.series[0] = number()?,
                "wins-2" => saved.series[1] = number()?,
                "round" => saved.round = number()?,
                "chapter" => saved.chapter = number()?,
                "sent" => saved.sent = number()?,
                "revision" => saved.revision = number()?,
                "played" => {
                    saved.played = rules::parse_digits(value).unwrap_or(0).min(value::END_OF_TIME)
                }
                "guest" => saved.guest = number()? > 0,
                "assisted" => saved.assisted = number()? > 0,
                "counted" => saved.counted = number()? > 0,
                _ => match key.strip_prefix(NOTE) {
                    Some(name) => saved.notes.set_in_order(name, value),
                    None => saved.settings.set_in_order(key, value),
                },
            }
        }
        Ok(saved)
    }

    /// Equal games give equal texts, as the keys are in order and none is empty.
    pub fn text(&self) -> String {
        let mut pairs = self.link();
        for (key, value) in [
            ("id", &*self.id),
            ("redo", &self.redo),
            ("state", self.standing.name()),
            ("winner", self.outcome.map_or("", Outcome::digit)),
        ] {
            pairs.set_in_order(key, value);
        }
        if self.trail != Trail::default() {
            pairs.set_in_order("trail", &self.trail.text());
        }
        self.write_series(&mut pairs);
        self.friendship.write(&mut pairs);
        self.clocks.inspect(|clocks| clocks.write(&mut pairs));
        let numbers = [
            ("chapter", self.chapter.into()),
            ("sent", self.sent.into()),
            ("revision", self.revision.into()),
            ("played", self.played),
            ("guest", self.guest.into()),
            ("assisted", self.assisted.into()),
            ("counted", self.counted.into()),
        ];
        for (key, number) in numbers.into_iter().filter(|pair| pair.1 > 0) {
            pairs.set_in_order(key, &number.to_string());
        }
        self.notes
            .iter()
            .for_each(|(name, value)| pairs.set_in_order(&[NOTE, name].concat(), value));
        value::wrap_game(&pairs)
    }

    /// Its settings, players and moves, as a link has them. Nothing is hidden.
    pub fn link(&self) -> Pairs {
        let mut pairs = self.settings.clone();
        for (key, value) in [
            (SEATS[0], &*self.names[0]),
            (SEATS[1], &self.names[1]),
            (FRIEND, self.friend.map_or("", Side::digit)),
            ("moves", &self.moves),
            self.stop.map_or(("", ""), Stop::pair),
        ] {
            pairs.set_in_order(key, value);
        }
        pairs
    }

    pub(crate) fn write_series(&self, pairs: &mut Pairs) {
        for (key, number) in SERIES.into_iter().zip([self.series[0], self.series[1], self.round]) {
            if number > 0 {
                pairs.set_in_order(key, &number.to_string());
            }
        }
    }

    /// Whether the two stand at one position, and have ended alike if at all.
    pub(crate) fn is_at(&self, other: &Self) -> bool {
        self.chapter == other.chapter && self.moves == other.moves && self.stop == other.stop
    }

    /// The fragment that opens its position as a guest game. It hides nothing, so it suits a finished game.
    pub fn replay_link(&self) -> String {
        let mut link = self.link();
        link.remove(FRIEND);
        link.set_in_order("guest", "1");
        link.text()
    }

    /// Empty where it has none.
    pub fn title(&self) -> &str {
        self.notes.get(TITLE).unwrap_or("")
    }

    pub fn set_title(&mut self, title: &str) {
        self.notes.set_in_order(TITLE, title);
    }

    /// The id that every branch of its game shares.
    pub fn origin(&self) -> &str {
        origin(&self.id)
    }
}

pub(crate) fn origin(id: &str) -> &str {
    id.split(BRANCH).next().unwrap_or(id)
}
