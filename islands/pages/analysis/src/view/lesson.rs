//! Learn from my mistakes.

use super::state::{AnalysisPage, use_page};
use super::wording::{self, about_cell};
use crate::model::{Attempt, Errors, Lesson, Mode};
use kit::board::why;
use kit::words::{sentences, side_name};
use kit::{Action, Text, say, word};
use rules::Event;
use sycamore::prelude::*;

pub fn begin(page: AnalysisPage, errors: impl Fn() -> Errors + Copy + 'static) -> Action {
    let usable =
        move || page.is_exploring() && Lesson::first(&page.review.get_clone(), errors()).is_some();
    Action::new(usable, move || {
        let (review, errors) = (page.review.get_clone(), errors());
        page.change_and_show(|analysis| analysis.learn(&review, errors));
    })
}

pub fn status(lesson: &Lesson) -> String {
    let Lesson { judgement, place, .. } = lesson;
    match lesson.attempt {
        Attempt::Awaited => {
            let (number, name) = ((place + 1).to_string(), side_name(judgement.side));
            let cell = judgement.played.cell.text();
            let moved = say("game-move", &[("number", &number), ("name", &name), ("cell", &cell)]);
            sentences(&[moved, wording::fault(judgement).unwrap_or_default()])
        }
        Attempt::Wrong(cell) if cell == judgement.played.cell => about_cell("lesson-same", cell),
        Attempt::Wrong(cell) => about_cell("lesson-wrong", cell),
        Attempt::Right(cell) if cell == judgement.best.cell => about_cell("lesson-best", cell),
        Attempt::Right(cell) => about_cell("lesson-good", cell),
        Attempt::Shown => about_cell("lesson-answer", judgement.best.cell),
    }
}

/// What to do, or once that is done, how the best move compares.
pub fn task(Lesson { judgement, attempt, .. }: &Lesson) -> String {
    if let Attempt::Awaited | Attempt::Wrong(_) = attempt {
        let reason = judgement.reason.as_ref().filter(|reason| !reason.motif.gives_away());
        let why = reason.map(|reason| why(reason, judgement.side)).unwrap_or_default();
        return sentences(&[why, say("lesson-task", &[("name", &side_name(judgement.side))])]);
    }
    let [best, played] = [judgement.best, judgement.played]
        .map(|it| [it.cell.text(), wording::worth(it.value)].join(" "));
    say("lesson-compared", &[("best", &best), ("played", &played)])
}

/// How far the player has come.
#[component]
pub fn LessonCard() -> View {
    let page = use_page();
    let lesson = create_selector(move || match page.analysis().mode() {
        Mode::Learning(lesson) => Some(lesson.clone()),
        _ => None,
    });
    let right = move || match lesson.get_clone()?.attempt {
        Attempt::Right(_) => Some("true"),
        Attempt::Wrong(_) => Some("false"),
        _ => None,
    };
    let progress = create_selector(move || {
        lesson.get_clone().map_or((0, 1), |lesson| lesson.progress(&page.review.get_clone()))
    });
    let words = move || {
        let (number, all) = progress.get();
        say("lesson-progress", &[("number", &number.to_string()), ("all", &all.to_string())])
    };
    let (label, figure) =
        (word("learn"), move |of: fn((usize, usize)) -> usize| of(progress.get()).to_string());
    view! {
        div(id="lesson", class="lesson", hidden=lesson.with(Option::is_none), data-right=right) {
            p { Text(of=words) }
            progress(aria-label=label, max=figure(|it| it.1), value=figure(|it| it.0))
        }
    }
}
