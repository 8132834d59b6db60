//! Why a text cannot be opened, and where in it.

use crate::{BoardGame, limits};
use core::{error::Error, fmt};
use rules::{Illegal, ReadError};

/// The characters of what was found that a message quotes.
const QUOTED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There is no move or position in it.
    Empty,
    TooLarge,
    TooLongLink,
    TooManyGames,
    TooManyMoves,
    /// It is a database of this kind, which is not read here.
    Database(&'static str),
    /// Its notes are too long, or its brackets too deep.
    TooElaborate,
    /// This has no meaning where it stands.
    Unexpected(String),
    CutShort,
    /// It is for the other board, or for a game that has none.
    OtherGame(Option<BoardGame>),
    /// A size, a rule or a set-up that the game is not played with here.
    Unsupported(String),
    /// A board string of this many marks is no board and side to move.
    BoardLength(usize),
    /// Why a move that was tried on the board is not possible.
    Illegal(Illegal),
    /// A pass by a side that has a move, as this move from the start.
    Pass(usize),
    /// The moves do not end in this result.
    Result(String),
    /// A link's fault, or a move that is not possible, with its number.
    Read(ReadError),
}

impl Cause {
    pub(crate) fn unexpected(text: &str) -> Self {
        Self::Unexpected(quoted(text))
    }

    pub(crate) fn unsupported(text: &str) -> Self {
        Self::Unsupported(quoted(text))
    }

    /// Names the move, where this says that one is not possible.
    pub(crate) fn of_move(self, number: usize, text: &str) -> Self {
        match self {
            Self::Illegal(why) => Self::Read(ReadError::Move { number, text: quoted(text), why }),
            other => other,
        }
    }
}

pub(crate) fn quoted(text: &str) -> String {
    text.chars().take(QUOTED).map(|c| if c < ' ' { '\u{fffd}' } else { c }).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub cause: Cause,
    /// The line and the column, both from 1. A link has none, nor has a fault of the whole file.
    pub place: Option<(usize, usize)>,
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None }
    }
}

impl From<ReadError> for Cause {
    fn from(error: ReadError) -> Self {
        if error == ReadError::TooLong { Self::TooLongLink } else { Self::Read(error) }
    }
}

/// Gives the interface string of a key, with its placeholders filled in.
type Say<'a> = &'a dyn Fn(&str, &[(&str, &str)]) -> String;

impl Refusal {
    /// In the page's language. `explain` words a [`ReadError`].
    pub fn words(&self, say: Say, explain: &dyn Fn(&ReadError) -> String) -> String {
        let limit = |key, limit: usize| say(key, &[("limit", &limit.to_string())]);
        let cause = match &self.cause {
            Cause::Empty => say("import-empty", &[]),
            Cause::TooLarge => limit("import-too-large", limits::FILE / 1_000_000),
            Cause::TooLongLink => limit("import-too-long-link", limits::LINK / 1_000_000),
            Cause::TooManyGames => limit("import-too-many-games", limits::GAMES),
            Cause::TooManyMoves => limit("import-too-many-moves", limits::MOVES),
            Cause::Database(name) => say("import-database", &[("name", name)]),
            Cause::TooElaborate => say("import-too-elaborate", &[]),
            Cause::Unexpected(text) => say("import-unexpected", &[("text", text)]),
            Cause::CutShort => say("import-cut-short", &[]),
            Cause::OtherGame(kind) => {
                say(&["import-is-", kind.map_or("other", BoardGame::slug)].concat(), &[])
            }
            Cause::Unsupported(text) => say("import-unsupported", &[("text", text)]),
            Cause::BoardLength(marks) => say("import-board", &[("marks", &marks.to_string())]),
            Cause::Illegal(why) => say("import-illegal", &[("why", &say(why.key(), &[]))]),
            Cause::Pass(number) => say("import-pass", &[("number", &number.to_string())]),
            Cause::Result(text) => say("import-result", &[("text", text)]),
            Cause::Read(error) => explain(error),
        };
        let Some((line, column)) = self.place else {
            return cause;
        };
        let (line, column) = (line.to_string(), column.to_string());
        say("import-place", &[("line", &line), ("column", &column), ("cause", &cause)])
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there is no game in it"),
            Self::TooLarge => write!(f, "it has more than {} bytes", limits::FILE),
            Self::TooLongLink => write!(f, "the link has more than {} bytes", limits::LINK),
            Self::TooManyGames => write!(f, "it has more than {} games", limits::GAMES),
            Self::TooManyMoves => write!(f, "it has more than {} moves", limits::MOVES),
            Self::Database(name) => write!(f, "it is a database of {name}, and not SGF or PGN"),
            Self::TooElaborate => f.write_str("its notes are too long or its brackets too deep"),
            Self::Unexpected(text) => write!(f, "`{text}` has no meaning here"),
            Self::CutShort => f.write_str("it is cut short"),
            Self::OtherGame(kind) => {
                write!(f, "it is {}", kind.map_or("another game", BoardGame::slug))
            }
            Self::Unsupported(text) => write!(f, "`{text}` cannot be played here"),
            Self::BoardLength(marks) => write!(f, "{marks} marks are no board and side to move"),
            Self::Illegal(why) => why.fmt(f),
            Self::Pass(number) => write!(f, "move {number} is a pass, but there is a move to make"),
            Self::Result(text) => write!(f, "the moves do not end in the result `{text}`"),
            Self::Read(error) => error.fmt(f),
        }
    }
}

impl Error for Cause {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl Error for Refusal {}
