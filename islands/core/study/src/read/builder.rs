//! A study as it grows out of a file's moves.

use super::claim::Claim;
use super::cursor::Fault;
use crate::{Board, BoardGame, Cause, NodeId, Start, Study, limits};
use rules::{Cell, Event, Illegal, Pairs, Position, Side};

/// What to take for granted where a file does not say.
#[derive(Clone)]
pub struct Guess {
    pub kind: BoardGame,
    /// As in a link.
    pub settings: Pairs,
    /// Othello's first four discs stand the other way round.
    pub mirrored: bool,
}

impl Guess {
    /// The start with these settings.
    pub fn start(&self) -> Option<Start> {
        let usual = Start::read(self.kind, &self.settings).ok()?;
        if !self.mirrored {
            return Some(usual);
        }
        let mut position = usual.board().position();
        for cell in Cell::all(position.size()) {
            position.set(cell, position.piece(cell).map(Side::other));
        }
        usual.set_up(&position).ok()
    }

    /// The start from a position that a file gives, written as `text`.
    pub fn set_up(&self, position: &Position, text: &str) -> Result<Start, Cause> {
        let start = self.start().and_then(|start| start.set_up(position).ok());
        let other =
            BoardGame::BOTH.into_iter().find(|&kind| Start::usual(kind).set_up(position).is_ok());
        start.ok_or_else(|| match other {
            Some(kind) if kind != self.kind => Cause::OtherGame(other),
            _ => Cause::unsupported(text),
        })
    }
}

/// Where the next move goes.
#[derive(Clone)]
pub struct Tip {
    pub id: NodeId,
    board: Board,
    /// The pass that is due here has been written.
    has_passed: bool,
}

pub struct StudyBuilder {
    study: Study,
    pub tip: Tip,
    /// The tips to return to as brackets close.
    outer: Vec<Tip>,
    comment_bytes: usize,
}

impl StudyBuilder {
    pub fn new(start: Start) -> Self {
        let tip = Tip { id: Study::ROOT, board: start.board(), has_passed: false };
        Self { study: Study::new(start), tip, outer: Vec::new(), comment_bytes: 0 }
    }

    pub fn board(&self) -> &Board {
        &self.tip.board
    }

    fn next_number(&self) -> usize {
        self.study.node(self.tip.id).number + 1
    }

    /// `side` is whose the file says it is.
    pub fn play(&mut self, side: Option<Side>, cell: Cell) -> Result<(), Cause> {
        let added = match (side, self.board().turn()) {
            (Some(side), Some(turn)) if side != turn => Err(Cause::Illegal(Illegal::OutOfTurn)),
            _ => self.study.add(self.tip.id, &mut self.tip.board, cell),
        };
        self.tip.id = added.map_err(|cause| cause.of_move(self.next_number(), &cell.text()))?;
        self.tip.has_passed = false;
        Ok(())
    }

    /// Refuses what is written as a move but names no cell.
    pub fn no_cell(&self, why: Illegal, text: &str) -> Cause {
        Cause::Illegal(why).of_move(self.next_number(), text)
    }

    /// The rules pass by themselves, so a written pass is only checked.
    pub fn pass(&mut self, side: Option<Side>) -> Result<(), Cause> {
        let passed = self.board().passed().filter(|_| !self.tip.has_passed);
        self.tip.has_passed = true;
        let is_due = passed.is_some_and(|passed| side.is_none_or(|side| side == passed));
        if is_due || self.board().turn().is_none() {
            Ok(())
        } else {
            Err(Cause::Pass(self.next_number()))
        }
    }

    pub fn comment(&mut self, text: &str) -> Result<(), Cause> {
        self.study.add_comment(self.tip.id, text, &mut self.comment_bytes)
    }

    pub fn open(&mut self) -> Result<(), Cause> {
        self.outer.push(self.tip.clone());
        if self.depth() > limits::NESTING { Err(Cause::TooElaborate) } else { Ok(()) }
    }

    /// Says whether a bracket was open.
    pub fn close(&mut self) -> bool {
        self.outer.pop().map(|tip| self.tip = tip).is_some()
    }

    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// The study, at the end of its game, if that bears out the results that the file claims.
    pub fn finish(self, end: NodeId, claims: &[Claim]) -> Result<Study, Fault> {
        let mut study = self.study;
        study.end_game_at(end);
        study.go(end);
        study.growing = end == Study::ROOT;
        for claim in claims {
            claim.check(study.board())?;
            study.resigned = study.resigned.or(study.board().turn().and(claim.resigned()));
        }
        Ok(study)
    }
}
