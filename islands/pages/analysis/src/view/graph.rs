//! How the game stood after each move, with side one's lead upwards. It is also a slider through the game.

use super::masthead::Token;
use super::state::{AnalysisPage, use_page};
use super::wording;
use kit::browser::input;
use kit::words::sentences;
use kit::{Region, Text, say, word};
use rules::Side;
use rules::analysis::{Review, Value};
use study::BoardGame;
use sycamore::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

/// Places are in thousandths of the width and the height.
const FULL: usize = 1000;
/// The line keeps this far from the top and the bottom, so that its marks stay inside.
const INSET: i32 = 70;

#[component]
pub fn Graph() -> View {
    let page = use_page();
    let length = create_selector(move || {
        let analysis = page.analysis();
        analysis.study().node(analysis.study().end()).number
    });
    let place = create_selector(move || page.analysis().place());
    // Only the element itself knows its width.
    let seek = move |event: &MouseEvent| {
        let Some(width) = input::within(event, "#graph").map(|graph| graph.client_width()) else {
            return;
        };
        let along = f64::from(event.offset_x()) / f64::from(width.max(1));
        let node = page.analysis().node_at((along * length.get() as f64 + 0.5) as usize);
        if node != page.analysis().study().current() {
            page.go(node);
        }
    };
    // A finger that is on its way up or down scrolls the page, and moves nothing.
    let pressed = create_signal(None);
    let scrub = move |event: PointerEvent| {
        let is_sideways =
            |(x, y): (i32, i32)| event.client_x().abs_diff(x) > event.client_y().abs_diff(y);
        if event.buttons() == 1 && pressed.get().is_some_and(is_sideways) {
            seek(&event);
        }
    };
    let said = create_selector(move || {
        let graph = untrack(|| page.review.get_clone().graph());
        let value = graph.and_then(|graph| graph.values.get(place.get()).copied());
        let number = say("graph-place", &[("number", &place.get().to_string())]);
        sentences(&[number, value.map(|value| wording::lead(Side::One, value)).unwrap_or_default()])
    });
    let label = word("graph");
    let marked =
        move || (page.is_finished() && !page.lists_all.get()).then(|| page.listed_errors());
    view! {
        div(class="graph") {
            Scale {}
            div(
                id="graph",
                role="slider",
                tabindex="0",
                aria-label=label,
                aria-valuemin="0",
                aria-valuemax=length.get().to_string(),
                aria-valuenow=place.get().to_string(),
                aria-valuetext=said,
                on:click=move |event: MouseEvent| seek(&event),
                on:pointerdown=move |event: PointerEvent| pressed.set(Some((event.client_x(), event.client_y()))),
                on:pointermove=scrub,
            ) {
                Region(of=move || plot(&page.review.get_clone(), length.get(), marked()))
                span(class="here", style=format!("left:{}", share(across(place.get(), length.get()))))
                span(class="progress") { Text(of=move || progress(page, length.get())) }
            }
        }
    }
}

fn progress(page: AnalysisPage, length: usize) -> String {
    let done = page.review.get_clone().judgements().len().to_string();
    match page.is_reviewed() {
        true => String::new(),
        false => say("reviewing", &[("done", &done), ("moves", &length.to_string())]),
    }
}

#[component]
fn Scale() -> View {
    let page = use_page();
    let reach = move || match page.kind {
        BoardGame::Gomoku => "100%".to_owned(),
        BoardGame::Othello => {
            wording::signed(page.review.get_clone().graph().map_or(8, |it| it.scale[2]))
        }
    };
    let level = if page.kind == BoardGame::Gomoku { "50%" } else { "0" };
    view! {
        div(class="scale", aria-hidden="true") {
            span { Token(side=Side::One) Text(of=reach) }
            span { (level) }
            span { Token(side=Side::Two) Text(of=reach) }
        }
    }
}

fn across(place: usize, length: usize) -> usize {
    place * FULL / length.max(1)
}

/// Thousandths as a length in CSS.
fn share(thousandths: usize) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// Where `marked` is given, only the errors at those places get a mark.
fn plot(review: &Review, length: usize, marked: Option<Vec<usize>>) -> View {
    let Some(graph) = review.graph() else {
        return View::new();
    };
    let [bottom, _, top] = graph.scale.map(i32::from);
    let down = |value: &Value| {
        let fall = (top - i32::from(value.number())) * (FULL as i32 - 2 * INSET) / (top - bottom);
        (INSET + fall) as usize
    };
    let points: Vec<(usize, usize)> = graph
        .values
        .iter()
        .enumerate()
        .map(|(place, it)| (across(place, length), down(it)))
        .collect();
    let line: String = points.iter().map(|(x, y)| format!(" {x},{y}")).collect();
    let area = format!("0,{1}{line} {0},{1}", across(points.len() - 1, length), FULL / 2);
    let marks = review.judgements().iter().zip(&points[1..]).enumerate();
    let marks = marks.filter(|(place, _)| marked.as_ref().is_none_or(|it| it.contains(place)));
    let marks = marks.filter_map(|(_, (judgement, &(x, y)))| {
        let grade = wording::grade_digit(judgement.grade()?);
        let style = format!("left:{};top:{}", share(x), share(y));
        Some(view! { span(data-grade=grade, style=style) })
    });
    let (marks, frame): (Vec<View>, _) = (marks.collect(), format!("0 0 {FULL} {FULL}"));
    view! {
        svg(viewBox=frame, preserveAspectRatio="none", aria-hidden="true") {
            polygon(points=area)
            polyline(points=line)
        }
        (marks)
    }
}
