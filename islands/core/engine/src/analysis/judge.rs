//! The judgement of one move. Each starts from blank tables of its own and is measured out in
//! nodes, so nothing that was asked before it, and no machine's speed, can change it.

use super::{Aim, Analyst, Appraiser, Memory, Survey};
use crate::Clock;
use crate::link::record;
use crate::reasons::Explain;
use rules::analysis::{Judgement, Judging};
use rules::{Cell, Game, Next, Side};

const KNOWN_BITS: u32 = 17;
// These times are turned into nodes at the search's usual pace.
const STEP_MS: u64 = 80;
/// No deeper round begins after this.
const GLANCE_MS: u64 = 20;
/// A move that then looks like an error is searched further before it is called one.
const SECOND_LOOK_MS: u64 = 65;
/// A round that is still going after this is given up for the one before, unless it solves.
const MOST_MS: u64 = 320;

pub struct Judge<A> {
    analyst: A,
    /// The link that was last asked about, and the work on it.
    task: Option<(String, Task)>,
    /// All that it has searched.
    pub nodes: u64,
}

impl<A: Analyst> Default for Judge<A> {
    fn default() -> Self {
        Self { analyst: A::new(KNOWN_BITS), task: None, nodes: 0 }
    }
}

impl<A: Analyst> Judge<A> {
    /// Works a little more on a link's last move. `None` if it has none, or cannot be read.
    pub fn step(&mut self, link: &str) -> Option<Judging> {
        let mut record = record::<A::Game>(link)?;
        let (played, Next::Turn(side)) = (record.pop()?, record.game().next()) else {
            return None;
        };
        let begun = self.task.take().filter(|task| task.0 == link);
        let memory = if begun.is_some() { Memory::Same } else { Memory::Blank };
        let search = self.analyst.load(record.game(), memory)?;
        let (link, mut task) =
            begun.unwrap_or_else(|| (link.to_owned(), Task::new(search, side, played)));
        // Steps grow slowly, so that even a search that leaves nothing to resume from comes to an end.
        *search.clock() = Clock::of_nodes((STEP_MS + 2 * task.steps) * search.means().pace);
        task.steps += 1;
        let judgement = task.advance(search);
        self.nodes += search.clock().nodes;
        self.task = judgement.is_none().then_some((link, task));
        Some(
            judgement.map_or(Judging::Unfinished, |it| Judging::Done(explained(record.game(), it))),
        )
    }

    /// Takes all the steps at once.
    pub fn finish(&mut self, link: &str) -> Option<Judgement> {
        loop {
            if let Judging::Done(judgement) = self.step(link)? {
                return Some(judgement);
            }
        }
    }
}

fn explained(game: &impl Explain, judgement: Judgement) -> Judgement {
    let reason = match judgement.grade() {
        Some(_) => game.faults(&judgement.refutation, &judgement.line).into_iter().next(),
        None if judgement.played == judgement.best => game.idea(&judgement.line),
        None => None,
    };
    Judgement { reason, ..judgement }
}

struct Task {
    side: Side,
    played: Cell,
    survey: Survey,
    steps: u64,
    /// Once the move is known for an error, whether each of the survey's first moves is sound.
    sifted: Vec<bool>,
    /// Its line, which is read before sifting can disturb it.
    refutation: Vec<Cell>,
}

impl Task {
    fn new(search: &dyn Appraiser, side: Side, played: Cell) -> Self {
        let means = search.means();
        let (nodes, solves) = (GLANCE_MS * means.pace, means.solves_in_review);
        let survey = Survey::new(search, Aim { best: 1, played: Some(played), nodes, solves });
        Self { side, played, survey, steps: 0, sifted: Vec::new(), refutation: Vec::new() }
    }

    /// `None` if the clock stops first.
    fn advance(&mut self, search: &mut dyn Appraiser) -> Option<Judgement> {
        let pace = search.means().pace;
        let mut judgement = self.judgement(search, pace)?;
        if judgement.grade().is_some() {
            self.survey.aim.nodes = SECOND_LOOK_MS * pace;
            judgement = self.judgement(search, pace)?;
        }
        if judgement.grade().is_some() {
            if self.refutation.is_empty() {
                self.refutation = self.survey.line_of(search, self.played)?;
            }
            judgement.refutation = self.refutation.clone();
            while let Some(&cell) = self.survey.moves().get(self.sifted.len()) {
                self.sifted.push(
                    cell == judgement.best.cell
                        || cell != self.played && self.survey.is_sound(search, cell)?,
                );
            }
            let moves = self.survey.moves().iter().zip(&self.sifted);
            judgement.sound = moves.filter(|(_, sound)| **sound).map(|(&cell, _)| cell).collect();
        }
        Some(judgement)
    }

    fn judgement(&mut self, search: &mut dyn Appraiser, pace: u64) -> Option<Judgement> {
        let survey = &mut self.survey;
        let given_up =
            survey.nodes >= MOST_MS * pace && !survey.is_solving() && !survey.line().is_empty();
        if !given_up && !survey.advance(search) {
            return None;
        }
        let candidates = survey.candidates();
        let played = *candidates.iter().find(|candidate| candidate.cell == self.played)?;
        let (side, best, line) = (self.side, candidates[0], survey.line());
        let (sound, refutation, is_forced) = (Vec::new(), Vec::new(), survey.moves().len() == 1);
        Some(Judgement { side, played, best, line, sound, refutation, reason: None, is_forced })
    }
}
