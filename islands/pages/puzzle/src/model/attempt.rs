//! One sitting at a puzzle. The engine judges each of the player's moves.

use super::task::Task;
use rules::analysis::{Explained, Finding, Reason};
use rules::puzzle::{Failure, Verdict};
use rules::{Cell, Event as _, Illegal, Next, Outcome, Question, Side};
use study::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// The engine has yet to say whether the player's move wins.
    Judging,
    /// It does, and the defence is about to be played.
    Defending,
    /// It does not, and the reply that shows why is about to be played.
    Refuting(Failure),
    Failed(Failure),
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub task: Task,
    /// Wrong moves at this puzzle, in any sitting until it was first solved.
    pub misses: u32,
    /// A hint or the analysis board had a part in it.
    pub helped: bool,
    /// It is a day's puzzle, and was begun by that day.
    pub on_time: bool,
    stage: Stage,
    /// Why the wrong move on the board is wrong.
    reason: Option<Reason>,
    board: Board,
    played: Vec<(Side, Cell)>,
    /// The moves that are known to win, with all the defence to them.
    sound: Vec<Cell>,
    /// Where the move that was last judged stands among those played.
    judged: usize,
    /// What the other side has in store, the next move last.
    coming: Vec<Cell>,
}

impl Attempt {
    pub fn new(task: Task) -> Self {
        Self {
            board: task.start.clone(),
            task,
            misses: 0,
            helped: false,
            on_time: false,
            stage: Stage::Solving,
            reason: None,
            played: Vec::new(),
            sound: Vec::new(),
            judged: 0,
            coming: Vec::new(),
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref().filter(|_| matches!(self.stage, Stage::Failed(_)))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_untouched(&self) -> bool {
        self.played.is_empty()
    }

    pub fn is_replying(&self) -> bool {
        matches!(self.stage, Stage::Defending | Stage::Refuting(_))
    }

    /// The player's latest move, and what has been played since.
    pub fn exchange(&self) -> Option<(Cell, &[(Side, Cell)])> {
        let (mine, since) = self.played.get(self.judged..)?.split_first()?;
        Some((mine.1, since))
    }

    /// In Gomoku, how many moves the player still has.
    pub fn moves_left(&self) -> Option<u32> {
        let made = self.played.iter().filter(|played| played.0 == self.task.side()).count();
        Some(u32::from(self.task.puzzle.within?).saturating_sub(made as u32))
    }

    /// The moves on the board, as a link has them.
    pub fn moves(&self) -> String {
        self.played.iter().map(|played| played.1.text()).collect()
    }

    pub(super) fn sound(&self) -> &[Cell] {
        &self.sound
    }

    pub fn question<F: Finding>(&self) -> Question {
        let link = self.task.position_link(&self.moves()).text();
        Question { game: self.task.kind.slug().to_owned(), link, ask: F::ASK, seed: 0 }
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        match self.stage {
            Stage::Solving => self.put(cell)?,
            Stage::Solved | Stage::Failed(_) => return Err(Illegal::Over),
            _ => return Err(Illegal::OutOfTurn),
        }
        self.judged = self.played.len() - 1;
        self.stage = Stage::Judging;
        if self.is_won() {
            self.sound.push(cell);
            self.stage = Stage::Solved;
        }
        Ok(())
    }

    pub fn hear(&mut self, Explained { answer, reason }: Explained<Verdict>) {
        let Some((cell, _)) = self.exchange().filter(|_| self.stage == Stage::Judging) else {
            return;
        };
        self.reason = reason;
        (self.stage, self.coming) = match answer {
            Verdict::Wins { defence, .. } => {
                self.sound.extend([cell].iter().chain(&defence));
                (Stage::Defending, defence)
            }
            Verdict::Fails { refutation, failure } => {
                self.misses += 1;
                (Stage::Refuting(failure), refutation)
            }
        };
        self.coming.reverse();
        if self.coming.is_empty() {
            self.step();
        }
    }

    /// Whether the refutation goes on, for the player to step through.
    pub fn has_more_to_show(&self) -> bool {
        matches!(self.stage, Stage::Failed(_)) && !self.coming.is_empty()
    }

    /// Plays the next move of the defence or the refutation.
    pub fn step(&mut self) {
        if self.coming.pop().is_some_and(|cell| self.put(cell).is_err()) {
            self.coming.clear();
        }
        self.stage = match self.stage {
            Stage::Refuting(failure) => Stage::Failed(failure),
            Stage::Defending if self.is_won() => Stage::Solved,
            Stage::Defending if self.coming.is_empty() => Stage::Solving,
            stage => stage,
        };
    }

    /// Takes back the wrong move, and keeps those before it.
    pub fn retry(&mut self) {
        self.resume(&self.sound.clone());
    }

    pub fn restart(&mut self) {
        self.resume(&[]);
    }

    /// Goes on after these moves, or from the start if they leave neither a win nor a move to make.
    pub(super) fn resume(&mut self, moves: &[Cell]) {
        let (misses, helped, on_time) = (self.misses, self.helped, self.on_time);
        *self = Self { misses, helped, on_time, ..Self::new(self.task.clone()) };
        let is_legal = moves.iter().all(|&cell| self.put(cell).is_ok());
        let is_open = self.board.turn() == Some(self.task.side()) && self.moves_left() != Some(0);
        if !(is_legal && (is_open || self.is_won()) || moves.is_empty()) {
            return self.restart();
        }
        self.sound = moves.to_vec();
        self.judged =
            self.played.iter().rposition(|played| played.0 == self.task.side()).unwrap_or(0);
        if self.is_won() {
            self.stage = Stage::Solved;
        }
    }

    fn put(&mut self, cell: Cell) -> Result<(), Illegal> {
        let side = self.board.play(cell)?;
        self.played.push((side, cell));
        Ok(())
    }

    fn is_won(&self) -> bool {
        let is_mended = self.task.mistake.is_some() && !self.sound.is_empty();
        is_mended || self.board.next() == Next::Over(Outcome::Won(self.task.side()))
    }
}
