//! Where a reader has got to in a script. No browser.

use crate::script::{Changes, Input, MarkId, Pegs, Place, Plot, Script, Step, Task};
use kit::word;
use kit::words::{fill, sentences};
use rules::mastermind::Code;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Right,
    Wrong,
}

#[derive(Clone)]
pub struct Player {
    script: Rc<Script>,
    step: usize,
    /// The cell, or the colours, of the attempt on show.
    choices: Vec<usize>,
    /// That attempt is the answer, which the reader asked for.
    is_told: bool,
}

impl Player {
    pub fn new(script: Script) -> Self {
        let step = if let Plot::Game { shown, .. } = script.plot { shown } else { 0 };
        Self { script: Rc::new(script), step, choices: Vec::new(), is_told: false }
    }

    pub(crate) fn script(&self) -> &Script {
        &self.script
    }

    fn steps(&self) -> &[Step] {
        if let Plot::Game { steps, .. } = &self.script.plot { steps } else { &[] }
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        if let Plot::Task(task) = &self.script.plot { Some(task) } else { None }
    }

    /// The moves that have been played.
    pub fn step(&self) -> usize {
        self.step
    }

    pub fn last_step(&self) -> usize {
        self.steps().len().saturating_sub(1)
    }

    /// Goes to a step, or to the last if there is no such step.
    pub fn go(&mut self, step: usize) {
        self.step = step.min(self.last_step());
    }

    pub fn choices(&self) -> &[usize] {
        &self.choices
    }

    /// Chooses a cell by its place in reading order, or a colour by its number. After a wrong attempt that begins
    /// a new one. A right one stays on show.
    pub fn choose(&mut self, choice: usize) {
        let is_offered = self.task().is_some_and(|task| match &task.input {
            Input::Cell { outcomes, .. } => choice < outcomes.len(),
            Input::Pegs(pegs) => (1..=pegs.palette.len()).contains(&choice),
        });
        match self.verdict() {
            _ if !is_offered => {}
            Some(Response::Right) => {}
            Some(Response::Wrong) => self.choices = vec![choice],
            None => self.choices.push(choice),
        }
    }

    pub fn take_back(&mut self) {
        self.choices.pop();
        self.is_told = false;
    }

    pub fn start_again(&mut self) {
        self.choices.clear();
        self.is_told = false;
    }

    /// Plays the first answer.
    pub fn tell(&mut self) {
        self.choices = self.task().map_or_else(Vec::new, |task| task.answers[0].clone());
        self.is_told = true;
    }

    /// `None` until an attempt is whole.
    pub fn verdict(&self) -> Option<Response> {
        let answers = &self.task()?.answers;
        let verdict =
            if answers.contains(&self.choices) { Response::Right } else { Response::Wrong };
        (self.choices.len() == answers[0].len()).then_some(verdict)
    }

    /// Why the cell that was tried cannot be played, if it cannot.
    pub fn refusal(&self) -> Option<String> {
        let Input::Cell { outcomes, refusals } = &self.task()?.input else { return None };
        let cell = *self.choices.first()?;
        let why = *outcomes[cell].as_ref().err()?;
        Some(fill(&refusals[why], &[("cell", &self.script.places.get(cell).name)]))
    }

    /// What has just happened in a few words, and what the owner says of it.
    pub fn remark(&self) -> (String, String) {
        let Some(task) = self.task() else {
            let step = &self.steps()[self.step];
            return (step.title.clone(), step.comment.clone());
        };
        match (self.verdict(), &task.input) {
            (None, Input::Cell { .. }) => (String::new(), word("live-choose-cell")),
            (None, Input::Pegs(_)) => (String::new(), word("live-choose-colour")),
            _ if self.is_told => (task.solution.clone(), task.right.clone()),
            (Some(Response::Right), _) => (word("live-right"), task.right.clone()),
            _ => (self.refusal().unwrap_or_else(|| word("live-wrong")), task.wrong.clone()),
        }
    }

    /// Each place's mark.
    pub fn picture(&self) -> Vec<MarkId> {
        let mut picture = vec![0; self.script.places.count()];
        let steps = self.steps().iter().take(self.step + 1).map(|step| &step.changes);
        for changes in [&self.script.start].into_iter().chain(steps).chain([&self.attempt()]) {
            changes.iter().for_each(|&(place, mark)| picture[place] = mark);
        }
        picture
    }

    fn attempt(&self) -> Changes {
        match (self.task().map(|task| &task.input), self.choices.first()) {
            (Some(Input::Cell { outcomes, .. }), Some(&cell)) => {
                outcomes[cell].clone().unwrap_or_default()
            }
            (Some(Input::Pegs(pegs)), _) => self.filled(pegs),
            _ => Changes::new(),
        }
    }

    fn filled(&self, pegs: &Pegs) -> Changes {
        let (mut row, mut changes) = (pegs.row.clone(), Changes::new());
        let mut chosen = self.choices.iter();
        for (hole, colour) in row.iter_mut().enumerate().filter(|hole| *hole.1 == 0) {
            let Some(&choice) = chosen.next() else {
                changes.push((pegs.first_hole + hole, pegs.awaited));
                return changes;
            };
            *colour = choice as u8;
            changes.push((pegs.first_hole + hole, pegs.palette[choice - 1]));
        }
        if let (Some(guess), Some(secret)) = (Code::new(&row), Code::new(&pegs.secret)) {
            let earned = secret.feedback(&guess);
            let keys = pegs.keys[usize::from(earned.red)][usize::from(earned.white)];
            changes.push((pegs.first_hole + row.len(), keys));
        }
        if row == pegs.secret {
            changes.extend(&pegs.found);
        }
        changes
    }

    /// The SVG transform of a place, and a mark's shapes, if it has any.
    pub fn shapes(&self, place: usize, mark: MarkId) -> Option<(String, String)> {
        let (Place { x, y, .. }, shapes) =
            (self.script.places.get(place), &self.script.marks[mark].shapes);
        (!shapes.is_empty()).then(|| (format!("translate({x} {y})"), shapes.clone()))
    }

    /// A place with a mark on it, in words.
    pub fn name(&self, place: usize, mark: MarkId) -> String {
        sentences(&[self.script.places.get(place).name, self.script.marks[mark].name.clone()])
    }

    fn names(&self, marks: &mut dyn Iterator<Item = (usize, MarkId)>) -> String {
        let mut text = String::new();
        for (place, mark) in marks {
            let name = self.name(place, mark);
            let stop = if name.ends_with('.') { "" } else { "." };
            text.extend([if text.is_empty() { "" } else { " " }, &name, stop]);
        }
        text
    }

    /// The picture in words.
    pub fn description(&self) -> String {
        self.names(&mut self.picture().into_iter().enumerate().filter(|place| place.1 != 0))
    }

    /// What the attempt on show has changed, in words.
    pub fn attempt_in_words(&self) -> String {
        if self.choices.is_empty() {
            return String::new();
        }
        self.names(&mut self.attempt().into_iter().filter(|place| place.1 != 0))
    }
}
