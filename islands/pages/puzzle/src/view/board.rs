//! The board, on which a wrong move stays marked.

use super::state::{PuzzlePage, use_page};
use crate::model::{Attempt, Stage};
use kit::board::{Arena, GridCell, Look, cannot_play};
use kit::flag;
use rules::Cell;
use sycamore::prelude::*;

/// A slip costs a try, so on cells under this width in pixels the first touch only selects.
const SURE_CELL: i32 = 32;

#[component]
pub fn PuzzleBoard() -> View {
    let page = use_page();
    create_effect(move || {
        if let Some(attempt) = page.attempt() {
            let look = |cell| {
                let look = attempt.board().look(cell);
                Look { legal: look.legal && attempt.stage() == Stage::Solving, ..look }
            };
            page.cells.show(&look, page.hints.cell(), None);
        }
    });
    let wrong = create_selector(move || {
        let has_failed = matches!(page.stage.get()?, Stage::Refuting(_) | Stage::Failed(_));
        page.read(|it| Some(it.exchange()?.0)).filter(|_| has_failed)
    });
    let draw = move |cell, square| {
        view! { GridCell(cell=cell, square=square, data-wrong=flag(wrong.get() == Some(cell))) }
    };
    let sure_width = move |cell| {
        let width = if page.hints.cell() == Some(cell) { 0 } else { SURE_CELL };
        (page.stage.get() == Some(Stage::Solving)).then_some(width)
    };
    view! {
        Arena(cells=page.cells, node=page.home, remark=page.remark, draw=draw, choose=move |cell| choose(page, cell),
            sure_width=sure_width, takes_key=|_: &str| true)
    }
}

fn choose(page: PuzzlePage, cell: Cell) {
    if page.has_failed() {
        return page.change(&Attempt::retry);
    }
    let Some(mut attempt) = page.attempt().filter(|it| it.stage() == Stage::Solving) else {
        return;
    };
    page.cells.move_to(cell);
    match attempt.play(cell) {
        Ok(()) => page.change(&|old| old.clone_from(&attempt)),
        Err(why) => page.remark.set(cannot_play(cell, why)),
    }
}
