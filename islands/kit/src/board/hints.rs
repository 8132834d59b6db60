//! A hint comes in steps: the idea, then the area, then the move.

use super::cells::Cells;
use super::reasons::{LessonLink, idea};
use crate::controls::{Text, flag};
use crate::words::{say, sentences};
use rules::analysis::Reason;
use rules::{Cell, Event as _};
use sycamore::prelude::*;

/// The widest area, in cells.
const AREA: u8 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Idea,
    Area,
    Move,
}

#[derive(Clone, PartialEq, Eq)]
struct Hint {
    cell: Cell,
    reason: Option<Reason>,
    step: Step,
}

#[derive(Clone, Copy)]
pub struct Hints {
    cells: Cells,
    hint: Signal<Option<Hint>>,
}

/// The first and the last cell of a square around a cell. It is one of a fixed few, so that its middle tells nothing.
fn area(cell: Cell, size: u8) -> [Cell; 2] {
    let side = (size / 2).clamp(1, AREA);
    let [column, row] =
        [cell.column, cell.row].map(|at| (at / side * side).min(size.max(1) - side));
    [Cell::new(column, row), Cell::new(column + side - 1, row + side - 1)]
}

impl Hints {
    pub fn new(cells: Cells) -> Self {
        Self { cells, hint: create_signal(None) }
    }

    /// A move with no idea begins at its area.
    pub fn begin(self, cell: Cell, reason: Option<Reason>) {
        let step = if reason.is_some() { Step::Idea } else { Step::Area };
        self.show(Hint { cell, reason, step });
    }

    /// Takes the next step, or says that no hint has been begun.
    pub fn go_on(self) -> bool {
        let next = |hint: Hint| Hint {
            step: if hint.step == Step::Idea { Step::Area } else { Step::Move },
            ..hint
        };
        self.hint.get_clone().map(|hint| self.show(next(hint))).is_some()
    }

    fn show(self, hint: Hint) {
        let [first, last] = area(hint.cell, self.cells.size());
        let is_within = |cell: &Cell| {
            (first.column..=last.column).contains(&cell.column)
                && (first.row..=last.row).contains(&cell.row)
        };
        match hint.step {
            Step::Idea => {}
            Step::Area => {
                self.cells.light(Cell::all(self.cells.size()).filter(is_within).collect());
                self.cells.reveal(hint.cell, "nearest");
            }
            Step::Move => {
                self.cells.light(hint.reason.iter().flat_map(|it| it.lit.clone()).collect());
                self.cells.move_to(hint.cell);
            }
        }
        self.hint.set(Some(hint));
    }

    pub fn clear(self) {
        if self.hint.with_untracked(Option::is_some) {
            self.hint.set(None);
            self.cells.light(Vec::new());
        }
    }

    /// The move, once it has been given.
    pub fn cell(self) -> Option<Cell> {
        self.hint.with(|hint| hint.as_ref().filter(|it| it.step == Step::Move).map(|it| it.cell))
    }

    fn words(self) -> String {
        let Some(Hint { cell, reason, step }) = self.hint.get_clone() else { return String::new() };
        let [first, last] = area(cell, self.cells.size()).map(|cell| cell.text());
        let [number, steps] =
            [step as u8, Step::Move as u8].map(|it| it + u8::from(reason.is_some()));
        let idea = reason.as_ref().map(idea).unwrap_or_default();
        let words = match step {
            Step::Idea => idea,
            Step::Area => say("hint-area", &[("first", &first), ("last", &last)]),
            Step::Move => sentences(&[say("hint-play", &[("cell", &cell.text())]), idea]),
        };
        let (number, steps) = (number.to_string(), steps.to_string());
        say("hint-step", &[("number", &number), ("steps", &steps), ("words", &words)])
    }
}

/// `#hint-words`. It takes the place of whatever else stands in the prompt.
#[component(inline_props)]
pub fn HintWords(hints: Hints) -> View {
    let motif = move || hints.hint.with(|hint| Some(hint.as_ref()?.reason.as_ref()?.motif));
    view! {
        p(id="hint-words", data-shown=flag(hints.hint.with(Option::is_some))) {
            span(aria-live="polite") { Text(of=move || hints.words()) } " " LessonLink(of=motif)
        }
    }
}
