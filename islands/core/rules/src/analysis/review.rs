//! A game's review, which fills in as its moves are judged.

use super::{Grade, Judgement, Value};
use crate::{Cell, Side};

/// A review opens on no more errors than this.
const TURNING_POINTS: usize = 3;
/// An error that swings less is a turning point only where there is no other.
const LEAST_SWING: u16 = 10;
/// What a move that has an idea counts for, beside the swing of the error that it answers.
const IDEA: u16 = 15;

/// The judgements of a line of moves. A move's place is the number of moves before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    moves: Vec<Cell>,
    /// Those of the first moves, in order.
    judgements: Vec<Judgement>,
}

/// How one side played, in the moves judged so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub moves: u32,
    /// How many of them no other move would have bettered.
    pub best: u32,
    /// How many were errors, in the order of [`Grade::ALL`].
    pub errors: [u32; 3],
    /// What they gave away in all, in the units of [`Judgement::cost`].
    pub cost: u32,
}

/// How the game stood for side one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// At the start, and after each move judged so far.
    pub values: Vec<Value>,
    /// The bottom, the level middle and the top, in the units of [`Value::number`].
    pub scale: [i16; 3],
}

impl Review {
    /// Turns to a line from the same start. The moves that it shares with the last keep their judgements.
    pub fn follow(&mut self, moves: &[Cell]) {
        let shared = self.moves.iter().zip(moves).take_while(|(old, new)| old == new).count();
        self.judgements.truncate(shared);
        self.moves = moves.to_vec();
    }

    /// The moves of the link to ask about next, the last being the one to judge. `None` once all are judged.
    pub fn wanted(&self) -> Option<&[Cell]> {
        self.moves.get(..=self.judgements.len())
    }

    /// Takes the answer about [`Review::wanted`].
    pub fn add(&mut self, judgement: Judgement) {
        if self.moves.get(self.judgements.len()) == Some(&judgement.played.cell) {
            self.judgements.push(judgement);
        }
    }

    /// By place.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// A side's errors, each with its place.
    pub fn errors(&self, side: Side) -> impl Iterator<Item = (usize, &Judgement)> {
        let places = self.judgements.iter().enumerate();
        places.filter(move |(_, judgement)| judgement.side == side && judgement.grade().is_some())
    }

    /// The judgements of one side, or of both.
    fn of(&self, side: Option<Side>) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        let places = self.judgements.iter().enumerate();
        places.filter(move |(_, judgement)| side.is_none_or(|side| side == judgement.side))
    }

    /// The places of the few errors that changed the game most, in the order of play.
    pub fn turning_points(&self, side: Option<Side>) -> Vec<usize> {
        let mut places = Vec::new();
        while places.len() < TURNING_POINTS {
            let least = if places.is_empty() { 1 } else { LEAST_SWING };
            let rest = self.of(side).filter(|it| !places.contains(&it.0) && it.1.swing() >= least);
            let Some((place, _)) = rest.rev().max_by_key(|it| it.1.swing()) else { break };
            places.insert(places.partition_point(|&earlier| earlier < place), place);
        }
        places
    }

    /// The place of the finest move: of those that none would have bettered, the one that made most of the other
    /// side's error, or had an idea.
    pub fn best_move(&self, side: Option<Side>) -> Option<usize> {
        let is_fine = |it: &Judgement| {
            it.played == it.best && !it.is_forced && !matches!(it.best.value, Value::LosesIn(_))
        };
        let merit = |&(place, it): &(usize, &Judgement)| {
            let before = self.judgements[..place].last().filter(|before| before.side != it.side);
            before.map_or(0, Judgement::swing) + if it.reason.is_some() { IDEA } else { 0 }
        };
        Some(self.of(side).filter(|it| it.0 > 0 && is_fine(it.1)).max_by_key(merit)?.0)
    }

    pub fn summary(&self, side: Side) -> Summary {
        let mut summary = Summary::default();
        for judgement in self.judgements.iter().filter(|judgement| judgement.side == side) {
            summary.moves += 1;
            summary.best += u32::from(judgement.played == judgement.best);
            summary.cost += u32::from(judgement.cost());
            for (count, grade) in summary.errors.iter_mut().zip(Grade::ALL) {
                *count += u32::from(judgement.grade() == Some(grade));
            }
        }
        summary
    }

    /// `None` until a move is judged.
    pub fn graph(&self) -> Option<Graph> {
        let seen = |judgement: &Judgement, value: Value| {
            if judgement.side == Side::One { value } else { value.reversed() }
        };
        let first = self.judgements.first()?;
        let mut values = vec![seen(first, first.best.value)];
        values.extend(self.judgements.iter().map(|each| seen(each, each.played.value)));
        let widest = values.iter().map(|value| value.number().unsigned_abs()).max()?;
        let reach = widest.max(8).next_power_of_two() as i16;
        let scale = if first.best.value.is_in_discs() { [-reach, 0, reach] } else { [0, 50, 100] };
        Some(Graph { values, scale })
    }
}
