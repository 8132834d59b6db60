//! A study as it grows out of a file's moves.

use crate::annotation::property;
use crate::claim::Claim;
use crate::cursor::Fault;
use crate::tree::is_forbidden;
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
    /// A pass has been written since the last move.
    pub has_passed: bool,
    /// Why the last move was not possible. That ends the line, so it is only a fault if more follows.
    foul: Option<Cause>,
}

pub struct StudyBuilder {
    study: Study,
    pub tip: Tip,
    /// The tips to return to as brackets close.
    outer: Vec<Tip>,
    /// What a variation says before its first move, which it is kept for.
    preamble: Option<Vec<(String, String)>>,
    /// A move onto a stone loses the game, as it does between programs.
    pub taken_cell_loses: bool,
}

impl StudyBuilder {
    pub fn new(start: Start) -> Self {
        let tip = Tip { id: Study::ROOT, board: start.board(), has_passed: false, foul: None };
        Self {
            study: Study::new(start),
            tip,
            outer: Vec::new(),
            preamble: None,
            taken_cell_loses: false,
        }
    }

    pub fn board(&self) -> &Board {
        &self.tip.board
    }

    fn next_number(&self) -> usize {
        self.study.node(self.tip.id).number + 1
    }

    /// `side` is whose the file says it is.
    pub fn play(&mut self, side: Option<Side>, cell: Cell) -> Result<(), Cause> {
        let (id, has_passed, number) = (self.tip.id, self.tip.has_passed, self.next_number());
        self.tip.foul.clone().map_or(Ok(()), Err)?;
        let follows_pass = has_passed && matches!(self.board(), Board::Gomoku(_));
        let turn = self.board().turn().map(|turn| if follows_pass { turn.other() } else { turn });
        let added = match (side, turn) {
            (Some(side), Some(turn)) if side != turn => Err(Cause::Illegal(Illegal::OutOfTurn)),
            _ => self.study.add(id, &mut self.tip.board, follows_pass, cell),
        };
        match added {
            Err(Cause::Illegal(why)) if self.loses(why) && !follows_pass => {
                self.tip.foul = Some(Cause::Illegal(why).of_move(number, &cell.text()));
                self.study.add_property(id, property::FOUL, &cell.text())?;
            }
            added => self.tip.id = added.map_err(|cause| cause.of_move(number, &cell.text()))?,
        }
        self.tip.has_passed = false;
        self.end_preamble()
    }

    fn loses(&self, why: Illegal) -> bool {
        is_forbidden(why) || self.taken_cell_loses && why == Illegal::Occupied
    }

    /// Refuses what is written as a move but names no cell.
    pub fn no_cell(&self, why: Illegal, text: &str) -> Cause {
        Cause::Illegal(why).of_move(self.next_number(), text)
    }

    /// Othello's rules pass by themselves, so there a written pass is only checked. In Gomoku two cancel out.
    pub fn pass(&mut self, side: Option<Side>) -> Result<(), Cause> {
        if let Board::Gomoku(_) = self.board() {
            self.tip.has_passed = !self.tip.has_passed;
            return Ok(());
        }
        let passed = self.board().passed().filter(|_| !self.tip.has_passed);
        self.tip.has_passed = true;
        let is_due = passed.is_some_and(|passed| side.is_none_or(|side| side == passed));
        if is_due || self.board().turn().is_none() {
            Ok(())
        } else {
            Err(Cause::Pass(self.next_number()))
        }
    }

    /// Adds to what is said of the latest move.
    pub fn annotate(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        match &mut self.preamble {
            Some(preamble) if preamble.len() > limits::PROPERTIES => {
                return Err(Cause::TooElaborate);
            }
            Some(preamble) => preamble.push((name.to_owned(), value.to_owned())),
            None => self.study.add_property(self.tip.id, name, value)?,
        }
        Ok(())
    }

    /// Adds to what is said of the whole game.
    pub fn add_fact(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        self.study.add_property(Study::ROOT, name, value)
    }

    fn end_preamble(&mut self) -> Result<(), Cause> {
        let preamble = self.preamble.take().unwrap_or_default();
        preamble.iter().try_for_each(|(name, value)| self.annotate(name, value))
    }

    /// A bracket opens. It may be that of the whole game, and then no variation.
    pub fn open(&mut self, is_variation: bool) -> Result<(), Cause> {
        if is_variation {
            self.preamble.get_or_insert_default();
        }
        self.outer.push(self.tip.clone());
        if self.depth() > limits::NESTING { Err(Cause::TooElaborate) } else { Ok(()) }
    }

    /// Says whether a bracket was open.
    pub fn close(&mut self) -> Result<bool, Cause> {
        self.end_preamble()?;
        Ok(self.outer.pop().map(|tip| self.tip = tip).is_some())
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
        claims.iter().try_for_each(|claim| claim.check(study.board()))?;
        Ok(study)
    }
}
