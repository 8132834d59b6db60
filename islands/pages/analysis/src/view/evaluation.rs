//! The engine's view of the position: who leads, how deep it has looked, and its best line.

use super::state::{AnalysisPage, use_page};
use super::wording;
use kit::browser::{element, input};
use kit::controls::shortcut;
use kit::words::{sentences, side_name};
use kit::{Action, Button, Region, Text, Word, say, word};
use rules::analysis::{Candidate, Values};
use rules::{Cell, Event, parse_digits};
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// How many moves of the best line, and how many candidates, are read out.
const MOST_SPOKEN: usize = 5;
const PLAY: &str = "M8 5l11 7-11 7z";

#[component]
pub fn Evaluation() -> View {
    let page = use_page();
    let failed = create_selector(move || page.engine.has_failed());
    let failure = move || failed.get().then(|| view! { Failure {} }).into();
    view! {
        div(class="outlook") {
            Lead {}
            BestLine {}
            div(class="failure", role="status") { Region(of=failure) }
        }
    }
}

#[component]
fn Failure() -> View {
    let page = use_page();
    let retry = Action::always(move || {
        super::thinking::try_again(page);
        element::focus(page.home);
    });
    view! {
        span { Word(key="engine-down") }
        Button(id="retry", class="button", action=retry, label="retry")
    }
}

/// The button lies over the words and does not hold them, or a screen reader would speak each change.
#[component]
fn Lead() -> View {
    let (page, spoken) = (use_page(), create_signal(String::new()));
    let tell = Action::new(move || page.is_exploring(), move || spoken.set(reading(page)));
    let (tell, label) = (shortcut("v", tell.repeating()), word("key-values"));
    let said = move || {
        let text = Some(spoken.get_clone()).filter(|text| !text.is_empty());
        text.map(|text| view! { span { (text) } }).into()
    };
    // The values depend on it, and on a phone its buttons are out of sight.
    let rule = move || {
        let rule = page.analysis().study().start().rule();
        rule.map(|rule| word(&["rule-", rule.name()].concat())).unwrap_or_default()
    };
    view! {
        div(class="evaluation") {
            strong(id="lead") { Text(of=move || headline(page)) }
            small { Text(of=rule) span(id="depth") { Text(of=move || page.values.get_clone().map(|it| depth(&it)).unwrap_or_default()) } }
            Button(id="read-values", class="cover", action=tell, aria-label=label)
        }
        p(id="reading", class="spoken", aria-live="polite") { Region(of=said) }
    }
}

fn headline(page: AnalysisPage) -> String {
    let best = page.values.get_clone().and_then(|values| values.candidates.first().copied());
    match (page.turn(), best) {
        (None, _) => word("game-over"),
        (Some(side), Some(best)) => wording::lead(side, best.value),
        _ if page.shows_values.is_on() => word("seeking"),
        _ => word("values-off"),
    }
}

fn depth(values: &Values) -> String {
    match values.candidates.first().is_some_and(|best| best.value.is_exact()) {
        true => word("exact"),
        false => say("depth", &[("depth", &values.depth.to_string())]),
    }
}

/// The values in sentences: first that of the cell with the focus, and then the best.
fn reading(page: AnalysisPage) -> String {
    let Some((values, side)) = page.values.get_clone().zip(page.turn()) else {
        return headline(page);
    };
    let worth = |it: &Candidate| [it.cell.text(), wording::worth(it.value)].join(" ");
    let focused = element::has_focus_within("#board").then(|| page.cells.cursor());
    let here = values.candidates.iter().find(|candidate| Some(candidate.cell) == focused);
    let best: Vec<String> = values.candidates.iter().take(MOST_SPOKEN).map(worth).collect();
    let line: Vec<String> = values.line.iter().take(MOST_SPOKEN).map(|cell| cell.text()).collect();
    let facts = [
        ("name", &*side_name(side)),
        ("moves", &best.join(", ")),
        ("line", &line.join(", ")),
        ("depth", &depth(&values)),
    ];
    sentences(&[here.map(|here| worth(here) + ".").unwrap_or_default(), say("reading", &facts)])
}

/// A click on one of its moves plays the line that far, and its button plays the first.
#[component]
fn BestLine() -> View {
    let page = use_page();
    let line = create_selector(move || page.values.get_clone().unwrap_or_default().line);
    let play = move |moves: usize| {
        let line = line.get_clone();
        page.change(|analysis| analysis.play_line(&line[..moves.min(line.len())]));
    };
    let play_best = Action::new(move || line.with(|line| !line.is_empty()), move || play(1));
    let click = move |event: MouseEvent| {
        let step = input::within(&event, "[data-step]").filter(|_| input::clicks(&event) < 2);
        step.and_then(|step| parse_digits(&step.get_attribute("data-step")?)).map(play);
    };
    let moves = move || {
        let item = |(step, cell): (usize, Cell)| {
            let (step, text) = (step.to_string(), cell.text() + " ");
            view! { span(data-step=step) { (text) } }
        };
        (1..).zip(line.get_clone()).map(item).collect::<Vec<View>>().into()
    };
    let title = word("best-line");
    view! {
        div(id="best-line", role="group", title=title, on:click=click) { Region(of=moves) }
        Button(id="play-best", class="tool", action=shortcut("b", play_best.repeating()), label="play-best", icon=PLAY)
    }
}
