//! What is written on each cell, over the game's own look.

use super::{Analysis, Mode};
use rules::analysis::{Value, Values};
use study::Mark;

/// How a move stands among the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    Best,
    /// It would be no error, and does not lose by force.
    Good,
    Poor,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// For the side to move.
    pub value: Option<(Value, Rank)>,
    /// The move that put the piece here.
    pub number: Option<usize>,
    /// The game goes on here.
    pub next: bool,
    /// A person's.
    pub mark: Option<Mark>,
}

/// One for each cell of the position on show, from a1. The editor has none.
pub fn overlays(analysis: &Analysis, values: Option<&Values>, numbered: bool) -> Vec<Overlay> {
    if let Mode::Editing(_) = analysis.mode() {
        return Vec::new();
    }
    let study = analysis.study();
    let (size, current) = (study.board().size(), study.current());
    let mut overlays = vec![Overlay::default(); usize::from(size).pow(2)];
    let mut write = |cell: rules::Cell, change: &dyn Fn(&mut Overlay)| {
        overlays.get_mut(cell.index(size)).map(change);
    };
    for (number, cell) in (1..).zip(study.cells(current)).filter(|_| numbered) {
        write(cell, &|overlay| overlay.number = Some(number));
    }
    let candidates = values.map_or(&[][..], |values| &values.candidates);
    for candidate in candidates {
        let (value, best) = (candidate.value, candidates[0].value);
        let rank = match value.grade(best) {
            None if value == best => Rank::Best,
            None if !matches!(value, Value::LosesIn(_)) => Rank::Good,
            _ => Rank::Poor,
        };
        write(candidate.cell, &|overlay| overlay.value = Some((value, rank)));
    }
    // A mark could give a lesson's answer away.
    for mark in study.node(current).annotation.marks().filter(|_| analysis.is_exploring()) {
        write(mark.cell, &|overlay| overlay.mark = Some(mark.clone()));
    }
    if analysis.is_in_game() && current != study.end() {
        let next = study.node(analysis.node_at(analysis.place() + 1)).cell();
        next.inspect(|&cell| write(cell, &|overlay| overlay.next = true));
    }
    overlays
}
