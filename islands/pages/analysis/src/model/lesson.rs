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

/// Which errors a lesson goes through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errors {
    /// All of one side's, or of both sides', as the review finds them.
    Of(Option<Side>),
    /// Those at these places.
    At(Vec<usize>),
}

impl Errors {
    pub fn places(&self, review: &Review) -> Vec<usize> {
        match self {
            Self::Of(side) => errors(review, *side, None).map(|number| number - 1).collect(),
            Self::At(places) => places.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    errors: Errors,
    /// How many moves came before the error.
    pub place: usize,
    pub judgement: Judgement,
    pub attempt: Attempt,
}

impl Lesson {
    pub fn first(review: &Review, errors: Errors) -> Option<Self> {
        Self::after(review, errors, 0)
    }

    pub fn next(&self, review: &Review) -> Option<Self> {
        Self::after(review, self.errors.clone(), self.place + 1)
    }

    fn after(review: &Review, errors: Errors, moves: usize) -> Option<Self> {
        let place = errors.places(review).into_iter().find(|&place| place >= moves)?;
        let judgement = review.judgements().get(place)?.clone();
        Some(Self { errors, place, judgement, attempt: Attempt::Awaited })
    }

    /// Which error this is, from 1, and how many have been found.
    pub fn progress(&self, review: &Review) -> (usize, usize) {
        let all = self.errors.places(review);
        (all.partition_point(|&place| place <= self.place), all.len())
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
