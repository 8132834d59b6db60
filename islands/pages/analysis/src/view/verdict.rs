//! What happened on the move on show, and what the review makes of it.

use super::lesson;
use super::state::{AnalysisPage, use_page};
use super::wording::{self, about_side};
use crate::model::{Analysis, Errors, Mode};
use kit::board::{LessonLink, idea, why};
use kit::controls::shortcut;
use kit::words::{sentences, side_name};
use kit::{Action, Button, Region, Text, say, word};
use rules::analysis::{Judgement, Reason, Value};
use rules::{Event, Next};
use study::{Annotation, Ending, Manner};
use sycamore::prelude::*;

/// An opening keeps its name for this many moves.
const OPENING: usize = 20;

#[component]
pub fn Verdict() -> View {
    let page = use_page();
    let judgement = create_selector(move || {
        let analysis = page.analysis();
        page.findings.with(|findings| findings.judgement(&analysis).cloned())
    });
    let better = move || Some(judgement.get_clone()?.better()?.cell);
    let grade = move || judgement.get_clone()?.grade().map(wording::grade_digit);
    let verdict = move || verdict(&page.analysis(), judgement.get_clone());
    let try_better = Action::new(
        move || better().is_some(),
        move || {
            better().inspect(|&cell| page.change_and_show(|it| it.play_instead(cell)));
        },
    );
    let label = move || better().map(|cell| wording::about_cell("try-better", cell));
    let reason = create_selector(move || reason(&page.analysis(), judgement.get_clone()));
    let lit = move || reason.get_clone().filter(|_| grade().is_some()).map(|reason| reason.lit);
    create_effect(move || page.cells.light(lit().unwrap_or_default()));
    let is_in_game = move || better().is_some() && page.analysis().is_in_game();
    let here =
        move || Errors::At(Vec::from_iter(is_in_game().then(|| page.analysis().place() - 1)));
    view! {
        div(class="engine-words") {
            Status(verdict=verdict)
            p(id="verdict", data-grade=grade) {
                Text(of=verdict) " " LessonLink(of=move || reason.with(|it| it.as_ref().map(|it| it.motif)))
            }
            div(class="second-tries", hidden=better().is_none()) {
                Button(id="retry-error", class="button", action=shortcut("r", lesson::begin(page, here)), label="retry", hidden=move || !is_in_game())
                Button(id="better", class="button", action=shortcut("t", try_better)) { Text(of=move || label().unwrap_or_default()) }
            }
        }
    }
}

/// The live region. It speaks when the player has done something, with the verdict and the note as they then
/// stand, and never because the engine has found more or a note is being typed.
#[component(inline_props)]
fn Status(verdict: impl Fn() -> String + Copy + 'static) -> View {
    let page = use_page();
    let annotation = move |words: fn(&Annotation) -> String| {
        let analysis = page.analysis();
        let study = analysis.study();
        if analysis.is_exploring() {
            words(&study.node(study.current()).annotation)
        } else {
            String::new()
        }
    };
    let happened = create_selector(move || match page.remark.get_clone() {
        _ if !page.ready.get() => (String::new(), None),
        remark if remark.is_empty() => (status(page), Some(annotation(wording::marks))),
        remark => (remark, None),
    });
    let told = create_memo(on(happened, move || {
        let (status, marks) = happened.get_clone();
        let more = marks.map(|marks| sentences(&[verdict(), annotation(wording::note), marks]));
        [status, more.unwrap_or_default()]
    }));
    let line = move || {
        let [status, verdict] = told.get_clone();
        // The served page has no line, so nothing of it is replaced.
        if status.is_empty() {
            View::new()
        } else {
            view! { (status) " " span(class="spoken") { (verdict) } }
        }
    };
    view! { p(id="status", role="status", aria-live="polite", aria-atomic="true") { Region(of=line) } }
}

fn status(page: AnalysisPage) -> String {
    let analysis = page.analysis();
    match analysis.mode() {
        Mode::Exploring => standing(&analysis),
        Mode::Learning(lesson) => lesson::status(lesson),
        Mode::Editing(_) => word("editor-status"),
    }
}

fn standing(analysis: &Analysis) -> String {
    let study = analysis.study();
    let (node, board) = (study.node(study.current()), study.board());
    let moved = node.played.map(|(side, cell)| {
        let (number, name) = (node.number.to_string(), side_name(side));
        let key = if analysis.is_in_game() { "game-move" } else { "tried-move" };
        say(key, &[("number", &number), ("name", &name), ("cell", &cell.text())])
    });
    let passed = board.passed().map(|side| about_side("passed", side));
    let chose_to_pass = node
        .played
        .filter(|_| node.follows_pass)
        .map(|it| about_side("chose-to-pass", it.0.other()));
    let ending = (study.current() == study.end()).then(|| study.ending()).flatten();
    let next = match (ending, board.next()) {
        (Some(ending), _) => wording::ending(ending),
        (None, Next::Over(outcome)) => wording::ending(Ending { outcome, manner: Manner::OnBoard }),
        (None, _) => board.turn().map(|side| about_side("turn", side)).unwrap_or_default(),
    };
    sentences(&[chose_to_pass, moved, passed, Some(next)].map(Option::unwrap_or_default))
}

/// That of the error on show, or of the one that is being tried again.
fn reason(analysis: &Analysis, judgement: Option<Judgement>) -> Option<Reason> {
    match analysis.mode() {
        Mode::Learning(lesson) => lesson.judgement.reason.clone(),
        _ => judgement.filter(|it| it.grade().is_some() && analysis.pen().is_none())?.reason,
    }
}

fn verdict(analysis: &Analysis, judgement: Option<Judgement>) -> String {
    let study = analysis.study();
    match analysis.mode() {
        Mode::Exploring if analysis.pen().is_some() => word("pen-help"),
        Mode::Exploring if study.is_blank() => word("first-step"),
        Mode::Exploring => {
            let fault = judgement.as_ref().and_then(|it| {
                let why = it.reason.as_ref().map(|reason| why(reason, it.side));
                Some(sentences(&[wording::fault(it)?, why.unwrap_or_default()]))
            });
            let has_hope = |it: &Judgement| !matches!(it.best.value, Value::LosesIn(_));
            let best = judgement.filter(|it| it.played == it.best && has_hope(it));
            let praise = best.map(|it| match it.reason {
                Some(reason) => say("best-idea", &[("idea", &idea(&reason))]),
                None => word("best-move"),
            });
            let is_early = study.node(study.current()).number <= OPENING;
            let opening = study.opening(study.current()).filter(|_| is_early);
            let opening = opening
                .map(|name| say("opening-name", &[("name", name.trim_end_matches(" Opening"))]));
            fault.or(opening).or(praise).unwrap_or_default()
        }
        Mode::Learning(lesson) => lesson::task(lesson),
        Mode::Editing(_) => word("editor-help"),
    }
}
