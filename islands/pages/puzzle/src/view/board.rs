//! The board, on which a wrong move stays marked.

use super::state::{Page, use_page};
use crate::model::{Attempt, Stage};
use kit::board::{Arena, GridCell, Look, Tap};
use kit::{flag, say, word};
use rules::{Cell, Event as _};
use sycamore::prelude::*;
use web_sys::Event;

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
            page.cells.show(&look, page.hint.get(), None);
        }
    });
    let wrong = create_selector(move || {
        let has_failed = matches!(page.stage.get()?, Stage::Refuting(_) | Stage::Failed(_));
        page.read(|it| Some(it.exchange()?.0)).filter(|_| has_failed)
    });
    let draw = move |cell, square| {
        view! { GridCell(cell=cell, square=square, data-wrong=flag(wrong.get() == Some(cell))) }
    };
    let key = move |event: &Event| _ = page.cells.key(event).inspect(|&cell| choose(page, cell));
    view! { Arena(cells=page.cells, node=page.home, draw=draw, tap=move |tap| tapped(page, tap), key=key) }
}

fn tapped(page: Page, tap: Tap) {
    let width = if page.hint.get() == Some(tap.cell) { 0 } else { SURE_CELL };
    if page.has_failed() {
        if !tap.repeated {
            page.change(&Attempt::retry);
        }
    } else if page.stage.get() == Some(Stage::Solving) && page.cells.select_first_under(width, tap)
    {
        page.remark.set(say("tap-again", &[("cell", &tap.cell.text())]));
    } else if !tap.repeated || page.read(|it| it.board().piece(tap.cell).is_none()) {
        choose(page, tap.cell);
    }
}

fn choose(page: Page, cell: Cell) {
    let Some(mut attempt) = page.attempt().filter(|it| it.stage() == Stage::Solving) else {
        return;
    };
    page.cells.move_to(cell);
    match attempt.play(cell) {
        Ok(()) => page.change(&|old| old.clone_from(&attempt)),
        Err(why) => {
            let about = [("cell", &*cell.text()), ("why", &word(why.key()))];
            page.remark.set(say("cannot-play", &about));
        }
    }
}
