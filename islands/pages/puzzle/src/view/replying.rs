//! The other side of the board: the engine's verdicts and hints, and its moves, played one by one.

use super::state::Page;
use crate::model::{Attempt, Stage};
use kit::browser::events::{Timer, create_timer};
use kit::browser::{element, engine};
use kit::{Action, say};
use play::PATIENCE_MS;
use rules::Event as _;
use rules::analysis::Finding;
use rules::puzzle::{Verdict, WinningMove};
use sycamore::prelude::*;

/// Long enough to see one move land before the next.
const PAUSE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Opponent {
    page: Page,
    timer: Timer,
    /// A hint has been asked for, and has not come.
    pub seeking: Signal<bool>,
}

pub fn drive(page: Page) {
    let opponent = Opponent { page, timer: create_timer(), seeking: create_signal(false) };
    provide_context(opponent);
    on_mount(move || {
        // The first move needs the engine, which can come while the player thinks.
        page.attempt().inspect(|it| engine::send(&it.question::<WinningMove>(), true, |_| ()));
        create_effect(on(page.beat, move || opponent.go_on()));
    });
}

impl Opponent {
    /// Drops whatever was awaited, and does what the attempt now needs.
    pub fn go_on(self) {
        let page = self.page;
        self.timer.stop();
        self.seeking.set(false);
        if page.read(Attempt::is_replying) {
            self.timer.start(PAUSE_MS, move || page.change(&Attempt::step));
        } else if page.read(|it| it.stage() == Stage::Judging) {
            self.ask(move |verdict: Verdict| page.change(&|it| it.hear(verdict.clone())));
        }
    }

    pub fn hint(self) -> Action {
        let page = self.page;
        let point_out = move |WinningMove(cell)| {
            page.change(&|attempt| attempt.helped = true);
            page.hint.set(Some(cell));
            page.cells.move_to(cell);
            if !element::has_focus_within("[popover]") {
                page.focus_board();
            }
            page.remark.set(say("hint-move", &[("cell", &cell.text())]));
        };
        Action::new(
            move || page.stage.get() == Some(Stage::Solving) || page.has_failed(),
            move || {
                if page.has_failed() {
                    page.change(&Attempt::retry);
                }
                self.seeking.set(true);
                self.ask(point_out);
            },
        )
    }

    /// Asks again what went unanswered.
    pub fn retry(self) {
        if !self.hint().run() {
            self.go_on();
        }
    }

    fn ask<F: Finding>(self, then: impl Fn(F) + 'static) {
        let page = self.page;
        let Some(asked) = page.attempt().map(|attempt| attempt.question::<F>()) else {
            return;
        };
        let fail = move || {
            self.seeking.set(false);
            page.unanswered.set(true);
        };
        page.unanswered.set(false);
        self.timer.start(PATIENCE_MS, move || {
            engine::abandon();
            fail();
        });
        engine::find(&asked.clone(), move |answer| {
            if page.read(|attempt| attempt.question::<F>() == asked) {
                self.timer.stop();
                answer.map_or_else(fail, &then);
            }
        });
    }
}
