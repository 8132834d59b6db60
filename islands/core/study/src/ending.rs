//! How a study's game ended, and that result in the words of SGF and of PGN.
//!
//! A result that a file states is kept as a property only where it differs from what would be written anyway.

use crate::annotation::property::{PGN_RESULT, SGF_RESULT};
use crate::claim::{self, Claim};
use crate::{Board, Cause, Study};
use rules::{Cell, Next, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    OnBoard,
    Resignation,
    Time,
    /// The loser played this cell against the rules.
    Foul(Cell),
    /// The record gives the result, and does not show why.
    Stated,
}

/// SGF's result for a game that this side gave up.
pub(crate) fn resignation(side: Side) -> &'static str {
    ["W+R", "B+R"][side.index()]
}

impl Study {
    pub fn ending(&self) -> Option<Ending> {
        let board = self.board_at(self.end());
        let stated =
            [SGF_RESULT, PGN_RESULT].map(|name| Claim::parse(self.stated(name, &board)?, 0));
        let claim = stated.into_iter().flatten().next().map(|claim| (claim.outcome, claim.manner));
        let (outcome, manner) = match (claim, board.next(), self.node(self.end()).annotation.foul())
        {
            (Some((outcome, claim::Manner::Time)), ..) => (outcome, Manner::Time),
            (_, Next::Turn(side), Some(cell)) => (Outcome::Won(side.other()), Manner::Foul(cell)),
            (Some((outcome, claim::Manner::OffBoard)), ..) => (outcome, Manner::Stated),
            (_, Next::Over(outcome), _) => (outcome, Manner::OnBoard),
            (Some((outcome @ Outcome::Won(_), claim::Manner::Resignation)), ..) => {
                (outcome, Manner::Resignation)
            }
            _ => (claim?.0, Manner::Stated),
        };
        Some(Ending { outcome, manner })
    }

    /// A result as a file gave it, unless the game has since been played to another.
    fn stated(&self, name: &str, board: &Board) -> Option<&str> {
        let has_komi = self.facts().get("KM").is_some_and(claim::is_above_zero);
        let holds = |text: &&str| Claim::parse(text, 0).is_none_or(|it| it.check(board).is_ok());
        self.facts().get(name).filter(|text| has_komi || holds(text))
    }

    /// Takes up the result that a file states, under the name that its format has for it.
    pub(crate) fn state_result(&mut self, name: &str, text: &str) -> Result<(), Cause> {
        let usual = if name == SGF_RESULT { self.sgf_result() } else { self.pgn_result() };
        let text = text.trim_ascii();
        if [&usual, "", "?"].contains(&text) { Ok(()) } else { self.set_fact(name, text) }
    }

    /// Empty for a game that has not ended.
    pub(crate) fn sgf_result(&self) -> String {
        let board = self.board_at(self.end());
        if let Some(stated) = self.stated(SGF_RESULT, &board) {
            return stated.to_owned();
        }
        let Some(Ending { outcome, manner }) = self.ending() else { return String::new() };
        let by = match (manner, claim::final_discs(&board)) {
            (Manner::OnBoard, Some([black, white])) => black.abs_diff(white).to_string(),
            (Manner::Resignation, _) => "R".to_owned(),
            (Manner::Time, _) => "T".to_owned(),
            (Manner::Foul(_), _) => "F".to_owned(),
            _ => String::new(),
        };
        claim::sgf_text(outcome, &by)
    }

    /// Othello's discs or else the points, as `36-28` or `1-0`. It is `*` for a game that has not ended.
    pub fn pgn_result(&self) -> String {
        let board = self.board_at(self.end());
        match (self.stated(PGN_RESULT, &board), claim::final_discs(&board)) {
            (Some(stated), _) => stated.to_owned(),
            (None, Some([black, white])) => format!("{black}-{white}"),
            (None, None) => self.points().to_owned(),
        }
    }

    /// What closes PGN's moves. A reader checks it against them, so the board comes before the clock.
    pub(crate) fn points(&self) -> &'static str {
        let outcome = match self.board_at(self.end()).next() {
            Next::Over(outcome) => Some(outcome),
            _ => self.ending().map(|ending| ending.outcome),
        };
        match outcome {
            Some(Outcome::Won(side)) => ["1-0", "0-1"][side.index()],
            Some(Outcome::Drawn) => "1/2-1/2",
            None => "*",
        }
    }
}
