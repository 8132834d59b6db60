//! What a link tells of the player and of where they came from, beyond the game itself.

use crate::BoardGame;
use play::{COMPUTER, FITTING_LEVEL, FRIEND, LEVEL};
use rules::gomoku::Contest;
use rules::puzzle::MISTAKE;
use rules::{Game, Pairs, Record, Side, parse_digits};

const MINE: &str = "mine";
const FROM: &str = "from";
const PUZZLE: &str = "puzzle";
const TAB: &str = "tab";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A stored game, by its id.
    Game(String),
    /// A puzzle, by its number, its date or its mistake's id.
    Puzzle(String),
    /// A game that only this tab's table remembers.
    Table,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The side of a player who was alone at their screen.
    pub mine: Option<Side>,
    /// The computer's level, where it had the other side.
    pub level: Option<u8>,
    pub source: Option<Source>,
}

impl Origin {
    pub fn of_link(kind: BoardGame, link: &Pairs) -> Self {
        let seat = |key| link.get(key).and_then(Side::from_digit);
        // After Swap2, the first seat may have the second colour.
        let colour = |seat| match kind {
            BoardGame::Othello => Some(seat),
            BoardGame::Gomoku => Record::<Contest>::read(link).ok()?.game().colour(seat),
        };
        let mine = seat(COMPUTER).or(seat(FRIEND)).and_then(|seat| colour(seat.other()));
        let Self { level, source, .. } = Self::read(link);
        Self { mine, level: seat(COMPUTER).map(|_| level.unwrap_or(1)), source }
    }

    pub(super) fn read(pairs: &Pairs) -> Self {
        let source = match pairs.get(FROM) {
            Some(TAB) => Some(Source::Table),
            Some(id) => Some(Source::Game(id.to_owned())),
            None => pairs.get(PUZZLE).map(|name| Source::Puzzle(name.to_owned())),
        };
        let level = pairs
            .get(LEVEL)
            .and_then(parse_digits)
            .filter(|level| (1..=FITTING_LEVEL).contains(level));
        Self { mine: pairs.get(MINE).and_then(Side::from_digit), level, source }
    }

    pub(super) fn write(&self, pairs: &mut Pairs) {
        self.mine.inspect(|side| pairs.push(MINE, side.digit()));
        self.level.inspect(|&level| pairs.push_number(LEVEL, level.into()));
        match &self.source {
            Some(Source::Game(id)) => pairs.push(FROM, id),
            Some(Source::Puzzle(name)) => pairs.push(PUZZLE, name),
            Some(Source::Table) => pairs.push(FROM, TAB),
            None => {}
        }
    }

    /// The source, unless it means nothing in another tab.
    pub(super) fn lasting_source(&self) -> Option<Source> {
        self.source.clone().filter(|source| *source != Source::Table)
    }

    /// With what only the other says.
    pub(super) fn or(self, other: &Self) -> Self {
        let source = self.source.or_else(|| other.source.clone());
        Self { mine: self.mine.or(other.mine), level: self.level.or(other.level), source }
    }
}

impl Source {
    /// The address that leads back to it, from its game's folder.
    pub fn address(&self) -> String {
        let (page, key, value) = match self {
            Self::Game(id) => ("play.html#", "resume", &**id),
            Self::Table => ("play.html#", "resume", TAB),
            Self::Puzzle(name) => {
                let own = if parse_digits::<u32>(name).is_some() { "n" } else { MISTAKE };
                ("puzzle.html#", if name.contains('-') { "daily" } else { own }, &**name)
            }
        };
        let mut link = Pairs::default();
        link.push(key, value);
        [page, &link.text()].concat()
    }
}
