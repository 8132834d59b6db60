//! The engine's view of the position: who leads, how deep it has looked, and its best line.

use super::state::{Page, use_page};
use super::wording;
use crate::model::Findings;
use kit::browser::{element, input};
use kit::controls::shortcut;
use kit::words::{sentences, side_name};
use kit::{Action, Button, Region, Text, Word, say, word};
use rules::analysis::{Candidate, Values};
use rules::{Event, whole};
use sycamore::prelude::*;
use web_sys::MouseEvent;

/// How many moves of the best line, and how many candidates, are read out.
const MOST_SPOKEN: usize = 5;

#[component]
pub fn Outlook() -> View {
    let page = use_page();
    let failed = create_selector(move || page.findings.with(Findings::has_failed));
    let failure = move || failed.get().then(|| view! { Failure {} }).into();
    view! {
        div(class="outlook") {
            Evaluation {}
            BestLine {}
            div(class="failure", role="status") { Region(of=failure) }
        }
    }
}

#[component]
fn Failure() -> View {
    let page = use_page();
    let retry = Action::always(move || {
        page.findings.update(Findings::retry);
        element::focus(page.home);
    });
    view! {
        span { Word(key="engine-down") }
        Button(id="retry", class="button", action=retry, label="retry")
    }
}

/// Its name stays the same, so that a screen reader is silent until it is pressed.
#[component]
fn Evaluation() -> View {
    let (page, spoken) = (use_page(), create_signal(String::new()));
    let tell = Action::new(move || page.is_exploring(), move || spoken.set(reading(page)));
    let (tell, label) = (shortcut("v", tell.repeating()), word("key-values"));
    let said = move || {
        let text = Some(spoken.get_clone()).filter(|text| !text.is_empty());
        text.map(|text| view! { span { (text) } }).into()
    };
    view! {
        Button(id="evaluation", class="evaluation", action=tell, aria-label=label) {
            strong(aria-hidden="true") { Text(of=move || headline(page)) }
            small(id="depth", aria-hidden="true") { Text(of=move || page.values.get_clone().map(|it| depth(&it)).unwrap_or_default()) }
        }
        p(id="reading", class="spoken", aria-live="polite") { Region(of=said) }
    }
}

fn headline(page: Page) -> String {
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
fn reading(page: Page) -> String {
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

/// A click on one of its moves plays the line that far, and a key plays the first.
#[component]
fn BestLine() -> View {
    let page = use_page();
    let line = create_selector(move || page.values.get_clone().unwrap_or_default().line);
    let play = move |moves: usize| {
        let line = line.get_clone();
        page.change(|analysis| analysis.play_line(&line[..moves.min(line.len())]));
    };
    let usable = move || line.with(|line| !line.is_empty());
    shortcut("b", Action::new(usable, move || play(1)));
    let click = move |event: MouseEvent| {
        let step = input::within(&event, "[data-step]");
        let moves = step.and_then(|step| whole(&step.get_attribute("data-step")?));
        if usable() && input::clicks(&event) < 2 {
            play(moves.unwrap_or(1));
        }
    };
    let moves = move || {
        let item = |(step, cell): (usize, rules::Cell)| {
            let (step, text) = (step.to_string(), cell.text());
            view! { span(data-step=step, aria-hidden="true") { (text) } }
        };
        (1..).zip(line.get_clone()).map(item).collect::<Vec<View>>().into()
    };
    let (label, title) = (word("play-best"), word("best-line"));
    view! {
        button(id="best-line", r#type="button", aria-label=label, title=title, aria-disabled=(!usable()).then_some("true"), on:click=click) {
            Region(of=moves)
        }
    }
}
