//! A live block, played by the rules. Build time only.

mod board;
mod keys;
mod pegs;

pub use keys::is_asked_for;

use crate::script::{Mark, MarkId, Script};
use gomoku::GomokuPlay;
use kit::diagram::{Block, DiagramError, Drawing};
use maud::Markup;
use othello::OthelloPlay;
use rules::Game;
use rules::gomoku::Contest;
use rules::mastermind::Mastermind;
use rules::othello::Othello;
use study::{BoardGame, Study};

/// A block whose every move and answer has been checked.
pub struct Diagram {
    /// The picture that it opens with.
    pub(crate) drawing: Drawing,
    pub(crate) caption: Option<String>,
    pub(crate) notes: Notes,
    /// A page that stands still has no use for the script, which takes the longest to write.
    pub(crate) script: Box<dyn FnOnce() -> Script>,
}

/// What is said in place of the controls, where there are none.
pub(crate) enum Notes {
    /// Each run of moves, and the comment that ends it.
    Game(Vec<(String, String)>),
    Task {
        solution: String,
        right: String,
        wrong: String,
    },
}

impl Diagram {
    /// The strings of the game and of [`SECTIONS`](crate::SECTIONS) must be the ones spoken.
    pub fn read(slug: &str, block: &Block) -> Result<Self, DiagramError> {
        match slug {
            Othello::SLUG => board::read::<OthelloPlay>(block, |_| String::new()),
            Contest::SLUG => board::read::<GomokuPlay>(block, |_| String::new()),
            Mastermind::SLUG => pegs::read(block),
            _ => Err(block
                .require("live")?
                .error("only othello, gomoku and mastermind diagrams can be live")),
        }
    }

    /// A recorded game. Othello's tells the counts at every move.
    pub fn of_game(game: &Study, caption: String) -> Result<Self, DiagramError> {
        let text = game.game_block();
        let (block, kind) = (Block::parse(&text)?, game.start().kind());
        let diagram = match kind {
            BoardGame::Othello => board::read::<OthelloPlay>(&block, board::counts)?,
            BoardGame::Gomoku => Self::read(kind.slug(), &block)?,
        };
        Ok(Self { caption: Some(caption).filter(|text| !text.is_empty()), ..diagram })
    }

    pub fn into_script(self) -> Script {
        (self.script)()
    }

    /// What a search may show of it. That leaves out whatever gives a task away.
    pub fn text(&self) -> String {
        let comments = if let Notes::Game(notes) = &self.notes { &notes[..] } else { &[] };
        let parts = self.caption.iter().chain(comments.iter().map(|note| &note.1));
        parts.filter(|part| !part.is_empty()).flat_map(|part| [part, " "]).collect()
    }

    /// What a task says to a right answer, and to a wrong one.
    pub fn answers(&self) -> String {
        match &self.notes {
            Notes::Task { right, wrong, .. } => format!("{right} {wrong} "),
            Notes::Game(_) => String::new(),
        }
    }
}

impl Notes {
    /// From each move's name, and the comments on the start and on each move.
    fn of_game(moves: impl Iterator<Item = String>, comments: &[String]) -> Self {
        let (mut notes, mut run) = (Vec::new(), Vec::new());
        let moves = [None].into_iter().chain(moves.map(Some));
        for (step, (name, comment)) in moves.zip(comments).enumerate() {
            run.extend(name);
            if !comment.is_empty() || step + 1 == comments.len() {
                notes.push((std::mem::take(&mut run).join(" "), comment.clone()));
            }
        }
        Self::Game(notes)
    }
}

/// Adds a mark to a script's, unless it is there already.
fn mark_id(marks: &mut Vec<Mark>, shapes: Markup, name: String) -> MarkId {
    let mark = Mark { shapes: shapes.0, name };
    marks.iter().position(|known| *known == mark).unwrap_or_else(|| {
        marks.push(mark);
        marks.len() - 1
    })
}
