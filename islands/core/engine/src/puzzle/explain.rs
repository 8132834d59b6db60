//! A puzzle page's answers with their reasons, for the packs' puzzles and for the player's own mistakes.

use crate::analysis::{Analyst, Judge};
use crate::link::record;
use crate::reasons::Explain;
use rules::analysis::{Explained, Reason};
use rules::puzzle::{Failure, MISTAKE, Verdict, Win, WinningMove};
use rules::{Cell, Event as _, Pairs, Record};

/// The proofs of one game's puzzles.
pub trait Solver {
    type Game: Explain;

    fn verdict(&mut self, link: &str) -> Option<Verdict>;

    /// A winning move for the side to move, and as much of the best play after it as is quickly found.
    fn solution(&mut self, link: &str) -> Option<Vec<Cell>>;
}

pub fn verdict<S: Solver, A: Analyst<Game = S::Game>>(
    solver: &mut S,
    judge: &mut Judge<A>,
    link: &str,
) -> Option<Explained<Verdict>> {
    let (mut pairs, mut record) = (Pairs::parse(link).ok()?, record::<S::Game>(link)?);
    let played = record.pop()?;
    let (answer, line, better) = if pairs.get(MISTAKE).is_some() {
        let judgement = judge.finish(link)?;
        let answer = match judgement.grade() {
            None => Verdict::Wins { defence: Vec::new(), win: Win::Sound },
            Some(_) => Verdict::Fails {
                refutation: judgement.refutation.iter().skip(1).copied().collect(),
                failure: Failure::Worse,
            },
        };
        (answer, judgement.refutation, judgement.line)
    } else {
        let answer = solver.verdict(link)?;
        pairs.set("moves", &Record::<S::Game>::text(record.events()));
        match &answer {
            Verdict::Wins { .. } => (answer, Vec::new(), Vec::new()),
            Verdict::Fails { refutation, .. } => {
                let line = [&[played], &refutation[..]].concat();
                (answer, line, solver.solution(&pairs.text()).unwrap_or_default())
            }
        }
    };
    Some(Explained { answer, reason: discreet(record.game().faults(&line, &better)) })
}

/// The first reason that leaves the solution to be found, or else the first.
fn discreet(reasons: Vec<Reason>) -> Option<Reason> {
    reasons.iter().find(|reason| !reason.motif.gives_away()).or(reasons.first()).cloned()
}

pub fn hint<S: Solver, A: Analyst<Game = S::Game>>(
    solver: &mut S,
    judge: &mut Judge<A>,
    link: &str,
) -> Option<Explained<WinningMove>> {
    let mut pairs = Pairs::parse(link).ok()?;
    let line = match pairs.get(MISTAKE).and_then(Cell::parse) {
        Some(played) => {
            pairs.set("moves", &played.text());
            judge.finish(&pairs.text())?.line
        }
        None => solver.solution(link)?,
    };
    let reason = record::<S::Game>(link)?.game().idea(&line);
    Some(Explained { answer: WinningMove(*line.first()?), reason })
}
