//! Games from files and pasted text. The contents tell the format, and a file's name plays no part.

mod board_string;
mod builder;
mod encoding;
mod foreign;
mod own;
mod pgn;
mod psq;
mod rule_name;
mod sgf;
mod transcript;

pub use encoding::charset;
pub(crate) use pgn::TAGS as PGN_TAGS;
pub(crate) use rule_name::names_rule;
pub(crate) use sgf::FOREIGN;

use crate::cursor::{Cursor, Fault, one_line};
use crate::{BoardGame, Cause, Refusal, Start, Study, limits};
use builder::Guess;
use rules::gomoku::Rule;
use rules::{Pairs, Position};

/// No game of Gomoku is by chance a game of Othello for this many moves.
const TELLING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Transcript,
    Pgn,
    Sgf,
    Psq,
    Link,
    Block,
}

/// What a list shows of a game. Each is empty where the file does not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// Black's and White's.
    pub names: [String; 2],
    /// For a bare transcript, its beginning.
    pub event: String,
    pub date: String,
    pub result: String,
}

/// The games of a file. Each is only read when it is opened, so one that is faulty spoils no other.
#[derive(Clone, Debug)]
pub struct Collection {
    file: String,
    format: Format,
    /// Where each game begins. It reaches to the next.
    starts: Vec<usize>,
    present: Start,
    /// `file` is another format's, put into PGN, so a place in it means nothing to the player.
    is_rewritten: bool,
}

impl Collection {
    /// `present` is what the board has now. It names the game that is wanted, and a bare transcript is tried
    /// with its size and rule first.
    pub fn read(text: &str, present: &Start) -> Result<Self, Refusal> {
        if text.len() > limits::FILE {
            return Err(Cause::TooLarge.into());
        }
        if let Some(name) = foreign::database(text) {
            return Err(Cause::Database(name).into());
        }
        let mut file = encoding::plain_lines(text);
        let is_own = pgn::begins(Cursor::new(&file)) || sgf::first(Cursor::new(&file)).is_some();
        let rewritten = (!is_own).then(|| foreign::as_pgn(&file)).flatten().transpose()?;
        let is_rewritten = rewritten.map(|pgn| file = pgn).is_some();
        // Pictures, archives and databases all have a zero near their start. So may a comment.
        let (text, is_binary) = (
            Cursor::new(&file),
            file.chars().take(32).any(|c| c == '\0') && !file.starts_with("(;"),
        );
        let (format, starts) = match sgf::first(text) {
            _ if text.is_done() || is_binary => return Err(Cause::Empty.into()),
            _ if pgn::begins(text) => (Format::Pgn, pgn::split(&file)),
            _ if psq::begins(text) => (Format::Psq, vec![0]),
            _ if own::fence(&mut { text }).is_some() => (Format::Block, vec![0]),
            Some(first) => (Format::Sgf, sgf::split(&file, first)),
            None if own::has_link(&file) => (Format::Link, vec![0]),
            None => (Format::Transcript, vec![0]),
        };
        let mut games = Self { file, format, starts, present: *present, is_rewritten };
        games.part_lines();
        if games.count() > limits::GAMES {
            return Err(Cause::TooManyGames.into());
        }
        // A list of the other board's games would be one of refusals.
        let other = |index| {
            let cause = games.open(index).err()?.cause;
            matches!(cause, Cause::OtherGame(_)).then_some(cause)
        };
        // One that this site saved has Othello's games and then Gomoku's.
        let last = games.count().saturating_sub(1);
        match (last > 0).then(|| other(0).and(other(last))).flatten() {
            Some(cause) => Err(cause.into()),
            None => Ok(games),
        }
    }

    /// Takes each line as a game, if the lines make no game together and the first two are games apart.
    fn part_lines(&mut self) {
        if self.format == Format::Transcript
            && let Some(lines) = transcript::split(&self.file)
            && self.open(0).is_err()
        {
            let whole = core::mem::replace(&mut self.starts, lines);
            let is_game = |index| match self.open(index) {
                Err(why) => matches!(why.cause, Cause::OtherGame(_)),
                Ok(_) => true,
            };
            if !is_game(0) || !is_game(1) {
                self.starts = whole;
            }
        }
    }

    /// One or more.
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    fn text(&self, index: usize) -> Cursor<'_> {
        let start = |index| self.starts.get(index).copied().unwrap_or(self.file.len());
        Cursor::within(&self.file, start(index), start(index.saturating_add(1)))
    }

    pub fn heading(&self, index: usize) -> Heading {
        let mut text = self.text(index);
        match self.format {
            Format::Pgn => pgn::heading(text),
            Format::Sgf => sgf::heading(text),
            Format::Psq => psq::heading(text),
            Format::Transcript => Heading { event: one_line(text.line()), ..Heading::default() },
            Format::Link | Format::Block => Heading::default(),
        }
    }

    /// The game at this place, from 0, standing at its last move.
    pub fn open(&self, index: usize) -> Result<Study, Refusal> {
        self.open_on(index, &self.present)
    }

    /// The same, on whichever board it belongs to.
    pub fn open_on_either(&self, index: usize) -> Result<Study, Refusal> {
        self.open(index).or_else(|refusal| match refusal.cause {
            Cause::OtherGame(Some(kind)) => self.open_on(index, &Start::usual(kind)),
            _ => Err(refusal),
        })
    }

    fn open_on(&self, index: usize, present: &Start) -> Result<Study, Refusal> {
        if self.format == Format::Link {
            return Ok(own::read_link(&self.file, present.kind())?);
        }
        if present.kind() == BoardGame::Gomoku && self.is_othello_in_disguise(index) {
            return Err(Cause::OtherGame(Some(BoardGame::Othello)).into());
        }
        self.attempt(index, present).map_err(|fault| self.locate(fault))
    }

    /// A transcript does not name its game, and Othello's moves can all be played on Gomoku's board.
    fn is_othello_in_disguise(&self, index: usize) -> bool {
        let is_telling = |study: Study| study.board().size() == 8 && study.move_count() >= TELLING;
        matches!(self.format, Format::Transcript | Format::Pgn)
            && self.attempt(index, &Start::usual(BoardGame::Othello)).is_ok_and(is_telling)
    }

    /// Reads a game with each guess in turn. If none serves, the fault is that of the one that got furthest.
    fn attempt(&self, index: usize, present: &Start) -> Result<Study, Fault> {
        let (text, mut furthest) = (self.text(index), None::<Fault>);
        for guess in self.guesses(present) {
            let read = match self.format {
                Format::Pgn => pgn::read(text, &guess),
                Format::Sgf => sgf::read(text, &guess),
                Format::Psq => psq::read(text, &guess),
                Format::Block => own::read_block(text, guess.kind),
                Format::Transcript | Format::Link => transcript::read(text, &guess),
            };
            match read {
                Ok(study) => return Ok(study),
                // Moves that could all be played leave nothing to guess.
                Err(fault @ Fault { cause: Cause::Result(_) | Cause::CutShort, .. }) => {
                    return Err(fault);
                }
                Err(fault) if furthest.as_ref().is_some_and(|known| known.at >= fault.at) => {}
                Err(fault) => furthest = Some(fault),
            }
        }
        Err(furthest.unwrap_or(Cause::Empty.at(text.at)))
    }

    fn guesses(&self, start: &Start) -> Vec<Guess> {
        let kind = start.kind();
        let usual = Guess { kind, settings: Pairs::default(), mirrored: false };
        let (mut present, mut other) = (usual.clone(), usual.clone());
        present.settings = start.pairs();
        present.settings.remove(Position::KEY);
        match kind {
            BoardGame::Othello => other.mirrored = true,
            // Only this rule lets a game go on past a run of six.
            BoardGame::Gomoku => other.settings.push(Rule::KEY, Rule::Standard.name()),
        }
        let is_apart = self.format == Format::Transcript && present.start() != usual.start();
        // Gomocup's board, for moves that are off the usual one.
        let is_sizeless =
            matches!(self.format, Format::Transcript | Format::Pgn) && kind == BoardGame::Gomoku;
        let larger = is_sizeless.then(|| {
            let mut guess = usual.clone();
            guess.settings.push_number("size", 20);
            guess
        });
        is_apart
            .then_some(present)
            .into_iter()
            .chain([usual.clone(), other])
            .chain(larger)
            .collect()
    }

    fn locate(&self, Fault { cause, at }: Fault) -> Refusal {
        let before = self.file.get(..at).unwrap_or("");
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let is_of_whole = self.is_rewritten || matches!(cause, Cause::Empty | Cause::OtherGame(_));
        Refusal { cause, place: (!is_of_whole).then_some((line, column)) }
    }
}
