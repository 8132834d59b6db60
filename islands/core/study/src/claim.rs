//! A result as a file states it.

use crate::cursor::{Cursor, Fault, plain_text};
use crate::refusal::quoted;
use crate::{Board, Cause};
use rules::{Next, Outcome, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Unsaid,
    Margin(u32),
    Discs([u32; 2]),
    Resignation,
    Time,
    /// By forfeit or by agreement. Like a loss on time, it holds whatever the board says.
    OffBoard,
}

pub struct Claim {
    pub outcome: Outcome,
    pub manner: Manner,
    text: String,
    at: usize,
}

impl Claim {
    /// Reads `33-31`, `1-0`, `1/2-1/2`, `B+10`, `W+R`, `Draw` and `-10.000:r`. Anything else claims nothing.
    pub fn parse(text: &str, at: usize) -> Option<Self> {
        let (outcome, manner) = match plain_text(text).as_str() {
            "draw" | "jigo" | "1/2-1/2" | "½-½" | "0.5-0.5" => (Outcome::Drawn, Manner::Unsaid),
            plain => scores(plain).or_else(|| margin(plain))?,
        };
        Some(Self { outcome, manner, text: quoted(text), at })
    }

    /// In SGF's words.
    pub fn sgf(&self) -> String {
        let by = match self.manner {
            Manner::Unsaid => String::new(),
            Manner::Margin(margin) => margin.to_string(),
            Manner::Discs([black, white]) => black.abs_diff(white).to_string(),
            Manner::Resignation => "R".to_owned(),
            Manner::Time => "T".to_owned(),
            Manner::OffBoard => "F".to_owned(),
        };
        sgf_text(self.outcome, &by)
    }

    /// A game that stops early can have any result. Empty squares may count for the winner, or for nobody.
    pub fn check(&self, board: &Board) -> Result<(), Fault> {
        let Next::Over(outcome) = board.next() else {
            return Ok(());
        };
        let holds = match (self.manner, board) {
            (Manner::Time | Manner::OffBoard, _) => return Ok(()),
            (Manner::Margin(_) | Manner::Discs(_), Board::Othello(game)) => {
                let discs = Side::BOTH.map(|side| game.count(side));
                [discs].into_iter().chain(final_discs(board)).any(|[black, white]| {
                    [Manner::Discs([black, white]), Manner::Margin(black.abs_diff(white))]
                        .contains(&self.manner)
                })
            }
            _ => true,
        };
        if holds && outcome == self.outcome {
            Ok(())
        } else {
            Err(Cause::Result(self.text.clone()).at(self.at))
        }
    }
}

pub fn sgf_text(outcome: Outcome, by: &str) -> String {
    match outcome {
        Outcome::Won(side) => [["B+", "W+"][side.index()], by].concat(),
        Outcome::Drawn => "0".to_owned(),
    }
}

/// The score of a finished game of Othello, with the empty squares counted for the winner.
pub fn final_discs(board: &Board) -> Option<[u32; 2]> {
    let (Board::Othello(game), Next::Over(outcome)) = (board, board.next()) else { return None };
    let ([black, white], all) =
        (Side::BOTH.map(|side| game.count(side)), u32::from(game.size()).pow(2));
    Some(match outcome {
        Outcome::Won(Side::One) => [all - white, white],
        Outcome::Won(Side::Two) => [black, all - black],
        Outcome::Drawn => [all / 2; 2],
    })
}

/// Whether the number in a value, such as a komi, is more than 0.
pub fn is_above_zero(value: &str) -> bool {
    value.contains(|c| c > '0')
}

/// Black's and then White's: discs, or the points of a match.
fn scores(text: &str) -> Option<(Outcome, Manner)> {
    let mut text = Cursor::new(text);
    let black = text.number()?;
    text.take(|c| matches!(c, '-' | ':' | ' '));
    let white = text.number().filter(|&white| text.is_done() && black.max(white) > 0)?;
    let is_points = black.saturating_add(white) <= 2;
    let manner = if is_points { Manner::Unsaid } else { Manner::Discs([black, white]) };
    Some((Outcome::by_score(black, white), manner))
}

/// SGF names the winner, and GGF signs Black's margin.
fn margin(text: &str) -> Option<(Outcome, Manner)> {
    let mut text = Cursor::new(text);
    let signs = [("b+", Side::One), ("w+", Side::Two), ("+", Side::One), ("-", Side::Two)];
    let winner = signs.into_iter().find(|sign| text.eat(sign.0)).map(|sign| sign.1);
    let number = text.number();
    let is_whole = !text.eat(".") || text.number().unwrap_or(0) == 0;
    text.eat(":");
    let manner = match (text.peek(), number) {
        (Some('r'), _) => Manner::Resignation,
        (Some('t'), _) => Manner::Time,
        (Some(_), _) => Manner::OffBoard,
        (None, Some(number)) if is_whole => Manner::Margin(number),
        (None, _) => Manner::Unsaid,
    };
    if manner == Manner::Margin(0) {
        return Some((Outcome::Drawn, manner));
    }
    let unsigned =
        number.filter(|_| !matches!(manner, Manner::Time | Manner::OffBoard)).map(|_| Side::One);
    Some((Outcome::Won(winner.or(unsigned)?), manner))
}
