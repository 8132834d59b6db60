//! A result as a file states it.

use super::cursor::{Cursor, Fault, plain_text};
use crate::refusal::quoted;
use crate::{Board, Cause};
use rules::{Next, Outcome, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Unsaid,
    Margin(u32),
    Discs([u32; 2]),
    Resignation,
    /// On time, by forfeit or by agreement, whatever the board says.
    OffBoard,
}

pub struct Claim {
    outcome: Outcome,
    manner: Manner,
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

    pub fn resigned(&self) -> Option<Side> {
        let Outcome::Won(winner) = self.outcome else { return None };
        (self.manner == Manner::Resignation).then_some(winner.other())
    }

    /// A game that stops early can have any result. Empty squares may count for the winner, or for nobody.
    pub fn check(&self, board: &Board) -> Result<(), Fault> {
        let Next::Over(outcome) = board.next() else {
            return Ok(());
        };
        let holds = match (self.manner, board) {
            (Manner::OffBoard, _) => return Ok(()),
            (Manner::Margin(_) | Manner::Discs(_), Board::Othello(game)) => {
                let discs = Side::BOTH.map(|side| game.count(side));
                let all = u32::from(game.size()).pow(2);
                let filled = match outcome {
                    Outcome::Won(Side::One) => [all - discs[1], discs[1]],
                    Outcome::Won(Side::Two) => [discs[0], all - discs[0]],
                    Outcome::Drawn => [all / 2; 2],
                };
                [discs, filled].into_iter().any(|[black, white]| {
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
        (Some(_), _) => Manner::OffBoard,
        (None, Some(number)) if is_whole => Manner::Margin(number),
        (None, _) => Manner::Unsaid,
    };
    if manner == Manner::Margin(0) {
        return Some((Outcome::Drawn, manner));
    }
    let unsigned = number.filter(|_| manner != Manner::OffBoard).map(|_| Side::One);
    Some((Outcome::Won(winner.or(unsigned)?), manner))
}
