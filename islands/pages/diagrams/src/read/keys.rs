//! The keys that make a block live, whatever its game.

use super::Notes;
use crate::script::{Input, Task};
use kit::diagram::{Block, DiagramError, Line};
use kit::{say, word};

const GAME: [&str; 2] = ["comment", "show"];
const TASK: [&str; 3] = ["answer", "right", "wrong"];
/// A second line of these would silently take the first one's place.
const ONCE: [&str; 4] = ["live", "show", "row", "caption"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DiagramKind {
    Game,
    Task,
}

pub fn is_asked_for(block: &Block) -> bool {
    block.lines().iter().any(|line| line.key == "live" || needs(line).is_some())
}

/// The value of `live` that a line's key goes with.
fn needs(line: &Line) -> Option<&'static str> {
    let kinds = [("game", &GAME[..1]), ("task", &TASK[..])];
    kinds.into_iter().find(|kind| kind.1.contains(&line.key)).map(|kind| kind.0)
}

/// What the block asks to be. It may have the keys of its `picture`, of its kind, and in a task those of `task`.
pub fn kind(block: &Block, picture: &[&str], task: &[&str]) -> Result<DiagramKind, DiagramError> {
    let asked = block.all("live").next();
    if let Some(line) = asked.filter(|line| !["game", "task"].contains(&line.value)) {
        return Err(line.error(format!("`live` is `game` or `task`, not `{}`", line.value)));
    }
    for line in block.lines() {
        if let Some(kind) =
            needs(line).filter(|&kind| asked.is_none_or(|asked| asked.value != kind))
        {
            return Err(line.error(format!("`{}` needs the line `live: {kind}`", line.key)));
        }
    }
    if let Some(line) = ONCE.iter().find_map(|key| block.all(key).nth(1)) {
        return Err(line.error(format!("`{}` is given twice", line.key)));
    }
    let (kind, own) = match block.require("live")?.value {
        "game" => (DiagramKind::Game, GAME.to_vec()),
        _ => (DiagramKind::Task, [&TASK, task].concat()),
    };
    block.allow(&[picture, &["live"], &own].concat()).map(|()| kind)
}

pub fn caption(block: &Block) -> Option<String> {
    block.all("caption").next().map(|line| line.value.to_owned()).filter(|text| !text.is_empty())
}

fn add_line(text: &mut String, line: &Line) {
    text.extend([if text.is_empty() || line.value.is_empty() { "" } else { "\n" }, line.value]);
}

/// The comments on the start and on each move. `play` takes a line of `key`, and gives the number of moves so far.
pub fn comments(
    block: &Block,
    key: &str,
    mut play: impl FnMut(&Line) -> Result<usize, DiagramError>,
) -> Result<Vec<String>, DiagramError> {
    let mut comments = vec![String::new()];
    for line in block.lines() {
        if line.key == key {
            comments.resize(play(line)? + 1, String::new());
        } else if let Some(comment) = comments.last_mut().filter(|_| line.key == "comment") {
            add_line(comment, line);
        }
    }
    if comments.len() == 1 {
        return Err(block
            .require("live")?
            .error(format!("a live game needs a move; add `{key}:`")));
    }
    Ok(comments)
}

/// The step that a game of this many moves opens on.
pub fn shown(block: &Block, moves: usize) -> Result<usize, DiagramError> {
    block.all("show").next().map_or(Ok(moves), |line| {
        let shown = rules::parse_digits(line.value).filter(|&shown| shown <= moves);
        shown.ok_or_else(|| line.error(format!("`show` is a move's number, from 0 to {moves}")))
    })
}

/// A task's words.
pub struct Wording {
    solution: String,
    right: String,
    wrong: String,
}

impl Wording {
    /// `answers` is the answers, in words.
    pub fn read(block: &Block, answers: &str) -> Result<Self, DiagramError> {
        let text = |key| {
            let mut text = String::new();
            block.all(key).for_each(|line| add_line(&mut text, line));
            match text.is_empty() {
                true => Err(block.require(key)?.error(format!("`{key}:` is empty"))),
                false => Ok(text),
            }
        };
        // The caption is the question.
        text("caption")?;
        let solution = say("live-solution", &[("answers", answers)]);
        Ok(Self { solution, right: text("right")?, wrong: text("wrong")? })
    }

    pub fn notes(&self) -> Notes {
        let Self { solution, right, wrong } = self;
        Notes::Task { solution: solution.clone(), right: right.clone(), wrong: wrong.clone() }
    }

    pub fn task(self, input: Input, answers: Vec<Vec<usize>>) -> Task {
        let Self { solution, right, wrong } = self;
        // A row takes several lines to name, and the picture shows it.
        let solution = if let Input::Pegs(_) = input { word("live-told") } else { solution };
        Task { input, answers, solution, right, wrong }
    }
}
