//! The other side of the board: the engine's verdicts and hints, and its moves, played one by one.

use super::state::PuzzlePage;
use crate::model::{Attempt, Stage};
use kit::browser::element;
use kit::browser::events::{Timer, create_timer};
use kit::{Action, engine};
use rules::analysis::{Explained, Finding};
use rules::puzzle::{Verdict, WinningMove};
use sycamore::prelude::*;

/// Long enough to see one move land before the next.
const PAUSE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Opponent {
    page: PuzzlePage,
    timer: Timer,
}

pub fn drive(page: PuzzlePage) {
    let opponent = Opponent { page, timer: create_timer() };
    provide_context(opponent);
    on_mount(move || {
        // The first move needs the engine, which can come while the player thinks.
        page.attempt().inspect(|it| engine::warm_up(&it.question::<WinningMove>()));
        create_effect(on(page.beat, move || opponent.go_on()));
    });
}

impl Opponent {
    /// A hint has been asked for, and has not come.
    pub fn is_seeking(self) -> bool {
        self.page.engine.is_thinking() && self.page.stage.get() == Some(Stage::Solving)
    }

    /// Does what the attempt now needs.
    fn go_on(self) {
        let page = self.page;
        self.timer.stop();
        if page.read(Attempt::is_replying) {
            self.timer.start(PAUSE_MS, move || page.change(&Attempt::step));
        } else if page.read(|it| it.stage() == Stage::Judging) {
            self.ask(move |verdict: Explained<Verdict>| {
                page.change(&|it| it.hear(verdict.clone()))
            });
        }
    }

    pub fn hint(self) -> Action {
        let page = self.page;
        let begin = move |Explained { answer: WinningMove(cell), reason }| {
            page.change(&|attempt| attempt.helped = true);
            page.hints.begin(cell, reason);
        };
        Action::new(
            move || page.stage.get() == Some(Stage::Solving) || page.has_failed(),
            move || {
                if page.has_failed() {
                    page.change(&Attempt::retry);
                }
                if !page.hints.go_on() {
                    self.ask(begin);
                } else if page.hints.cell().is_some() && !element::has_focus_within("[popover]") {
                    page.focus_board();
                }
            },
        )
    }

    fn ask<F: Finding>(self, then: impl Fn(F) + 'static) {
        if let Some(attempt) = self.page.attempt() {
            self.page.engine.find(attempt.question::<F>(), then);
        }
    }
}
