//! What can be brought back: a study that another has replaced, or a variation that was deleted or promoted.

use study::Study;
use study::library::{Library, OpenStudy};

const MOST: usize = 20;

#[derive(Clone)]
enum Step {
    Replaced(Box<OpenStudy>),
    /// The study before a change, and after it.
    Rearranged(Box<[Study; 2]>),
}

/// The latest is last.
#[derive(Clone, Default)]
pub struct History(Vec<Step>);

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note_replaced(&mut self, open: OpenStudy) {
        // The steps before a blank study were made in it.
        if !open.study.is_blank() || matches!(self.0.last(), Some(Step::Rearranged(_))) {
            self.push(Step::Replaced(open.into()));
        }
    }

    pub fn note_rearranged(&mut self, before: Study, after: Study) {
        self.push(Step::Rearranged([before, after].into()));
    }

    fn push(&mut self, step: Step) {
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        self.0.push(step);
    }

    /// Takes the latest step back. What has been added to the study since then stays.
    pub fn undo(&mut self, open: &mut OpenStudy, library: &Library) {
        match self.0.pop() {
            Some(Step::Replaced(earlier)) => {
                *open = *earlier;
                open.catch_up(library);
            }
            Some(Step::Rearranged(studies)) => {
                let [before, after] = *studies;
                if let Ok(restored) = open.study.merged(&before, Some(&after)) {
                    open.study = restored;
                    open.study.go_along(&before.moves_to(before.current()));
                    open.save(library);
                }
            }
            None => {}
        }
    }
}
