//! One error, set as a position to solve.

use rules::analysis::{Grade, Judgement, Review};
use rules::{Cell, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Awaited,
    Wrong(Cell),
    Right(Cell),
    /// The player asked for the answer.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Whose errors are gone through, unless it is both sides'.
    side: Option<Side>,
    /// How many moves came before the error.
    pub place: usize,
    pub judgement: Judgement,
    pub attempt: Attempt,
}

impl Lesson {
    pub fn first(review: &Review, side: Option<Side>) -> Option<Self> {
        Self::after(review, side, 0)
    }

    pub fn next(&self, review: &Review) -> Option<Self> {
        Self::after(review, self.side, self.place + 1)
    }

    fn after(review: &Review, side: Option<Side>, moves: usize) -> Option<Self> {
        let place = errors(review, side, None).find(|&number| number > moves)? - 1;
        let judgement = review.judgements().get(place)?.clone();
        Some(Self { side, place, judgement, attempt: Attempt::Awaited })
    }

    /// Which error this is, from 1, and how many have been found.
    pub fn progress(&self, review: &Review) -> (usize, usize) {
        let all = || errors(review, self.side, None);
        (all().filter(|&number| number <= self.place + 1).count(), all().count())
    }

    /// It still waits for its answer.
    pub fn is_open(&self) -> bool {
        matches!(self.attempt, Attempt::Awaited | Attempt::Wrong(_))
    }

    /// Says whether a move solves it.
    pub(super) fn answer(&mut self, cell: Cell) -> bool {
        let right = self.judgement.is_solved_by(cell);
        self.attempt = if right { Attempt::Right(cell) } else { Attempt::Wrong(cell) };
        right
    }

    /// The answer, unless it is already on the board.
    pub(super) fn give_up(&mut self) -> Option<Cell> {
        self.is_open().then(|| {
            self.attempt = Attempt::Shown;
            self.judgement.best.cell
        })
    }
}

/// The numbers of the moves that are errors, of one side and one grade or of any.
pub(super) fn errors(
    review: &Review,
    side: Option<Side>,
    grade: Option<Grade>,
) -> impl DoubleEndedIterator<Item = usize> {
    review.judgements().iter().enumerate().filter_map(move |(place, judgement)| {
        let found = judgement.grade()?;
        let wanted = side.is_none_or(|side| side == judgement.side)
            && grade.is_none_or(|grade| grade == found);
        wanted.then_some(place + 1)
    })
}
