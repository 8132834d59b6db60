//! The bar under the thumb: the steps through the game, and the one thing that is wanted next.

use super::import::Inbox;
use super::state::{AnalysisPage, use_page};
use super::{lesson, tools};
use crate::model::{Analysis, Errors, Mode};
use kit::controls::shortcut;
use kit::{Action, Button, Text, word};
use study::Study;
use sycamore::prelude::*;

#[component]
pub fn Steps() -> View {
    let page = use_page();
    let can = move |test: fn(&Study) -> bool| {
        move || page.is_exploring() && test(page.analysis().study())
    };
    let step = move |usable: fn(&Study) -> bool,
                     keys: &[&'static str],
                     step: fn(&mut Study) -> bool| {
        let action = Action::new(can(usable), move || page.change(|it| it.step(&step))).repeating();
        keys.iter().fold(action, |action, key| shortcut(key, action))
    };
    let has_parent = |study: &Study| study.current() != Study::ROOT;
    let has_child = |study: &Study| !study.node(study.current()).children.is_empty();
    let has_sequel = |study: &Study| {
        study.current() != study.end() && !study.node(study.current()).children.is_empty()
    };
    let has_variations = |study: &Study| study.move_count() > study.node(study.end()).number;
    step(has_variations, &["ArrowUp"], Study::previous_variation);
    step(has_variations, &["ArrowDown"], Study::next_variation);
    error_keys(page);
    let first = step(has_parent, &["Home"], Study::go_to_start);
    let back = step(has_parent, &["ArrowLeft", "k"], Study::back);
    let forward = step(has_child, &["ArrowRight", "j"], Study::forward);
    let last = step(has_sequel, &["End"], Study::go_to_end);
    let label = word("replay");
    view! {
        div(class="steps", role="group", aria-label=label) {
            Button(id="to-start", class="tool", action=first, label="replay-first", icon=kit::table::TO_START)
            Button(id="back", class="tool", action=back, label="replay-back", icon=kit::table::STEP_BACK)
            Button(id="forward", class="tool", action=forward, label="replay-next", icon=kit::table::STEP_FORWARD)
            Button(id="to-end", class="tool", action=last, label="replay-last", icon=kit::table::TO_END)
            QuitMode {}
            NextStep {}
        }
    }
}

fn error_keys(page: AnalysisPage) {
    for (key, forwards) in [("n", true), ("p", false)] {
        let error = move || page.analysis().error_from_here(&page.review.get_clone(), forwards);
        shortcut(
            key,
            Action::new(
                move || page.is_exploring(),
                move || match error() {
                    Some(node) => page.go(node),
                    None => page.remark.set(word("no-more-errors")),
                },
            ),
        );
    }
}

/// Leaves a lesson or the editor. Its key also puts a pen down.
#[component]
fn QuitMode() -> View {
    let page = use_page();
    let quit = Action::new(
        move || !page.analysis().is_exploring() || page.analysis().pen().is_some(),
        move || page.change_and_show(Analysis::explore),
    );
    let label = move || match page.analysis().mode() {
        Mode::Editing(_) => word("cancel"),
        _ => word("stop"),
    };
    view! { Button(id="quit-mode", class="button", action=shortcut("Escape", quit)) { Text(of=label) } }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Open,
    PlayOn,
    Learn,
    BackToGame,
    ShowAnswer,
    NextError,
    Finish,
    Analyse,
    PutPenDown,
}

impl Step {
    fn wanted(page: AnalysisPage) -> Self {
        let (analysis, review) = (page.analysis(), page.review.get_clone());
        let study = analysis.study();
        let is_over = study.ending().is_some();
        let is_faultless = || page.is_reviewed() && page.all_errors().is_empty();
        match analysis.mode() {
            Mode::Editing(_) => Self::Analyse,
            Mode::Learning(lesson) if lesson.is_open() => Self::ShowAnswer,
            Mode::Learning(lesson) if page.is_reviewed() && lesson.next(&review).is_none() => {
                Self::Finish
            }
            Mode::Learning(_) => Self::NextError,
            Mode::Exploring if analysis.pen().is_some() => Self::PutPenDown,
            Mode::Exploring if !analysis.is_in_game() => Self::BackToGame,
            Mode::Exploring if study.is_blank() || is_over && is_faultless() => Self::Open,
            Mode::Exploring if is_over => Self::Learn,
            Mode::Exploring => Self::PlayOn,
        }
    }

    /// The key of its words, which is also the button's `data-step`.
    fn key(self) -> &'static str {
        match self {
            Self::Open => "open-game",
            Self::PlayOn => "play-on",
            Self::Learn => "learn",
            Self::BackToGame => "back-to-game",
            Self::ShowAnswer => "show-answer",
            Self::NextError => "next-error",
            Self::Finish => "finish",
            Self::Analyse => "editor-done",
            Self::PutPenDown => "pen-done",
        }
    }

    fn action(self, page: AnalysisPage, inbox: Inbox) -> Action {
        let review = page.review;
        let change = move |change: fn(&mut Analysis)| Action::always(move || page.change(change));
        match self {
            Self::Open => Action::new(move || page.ready.get(), move || inbox.invite()),
            Self::PlayOn => tools::play_on(page),
            Self::Learn => lesson::begin(page, move || {
                Errors::At(if page.is_reviewed() { page.listed_errors() } else { Vec::new() })
            }),
            Self::BackToGame => change(|analysis| analysis.step(&Study::back_to_game)),
            Self::ShowAnswer => change(Analysis::show_answer),
            Self::Finish | Self::PutPenDown => change(Analysis::explore),
            // The review may not have come to the next error yet.
            Self::NextError => Action::new(
                move || matches!(page.analysis().mode(), Mode::Learning(it) if it.next(&review.get_clone()).is_some()),
                move || {
                    let review = review.get_clone();
                    page.change(|analysis| analysis.learn_next(&review));
                },
            ),
            Self::Analyse => Action::always(move || {
                if page.change(Analysis::finish_editing).is_err() {
                    page.remark.set(word("editor-refusal"));
                }
            }),
        }
    }
}

/// One button throughout, so that it keeps its place and the focus.
#[component]
fn NextStep() -> View {
    let (page, inbox) = (use_page(), use_context::<Inbox>());
    let step = create_selector(move || Step::wanted(page));
    let action = move || step.get().action(page, inbox);
    let run = Action::new(move || action().is_usable(), move || _ = action().run());
    shortcut("g", Step::BackToGame.action(page, inbox));
    shortcut("l", Step::Learn.action(page, inbox));
    view! {
        Button(id="next-step", class="button primary", action=run, data-does=step.get().key()) {
            Text(of=move || word(step.get().key()))
        }
    }
}
