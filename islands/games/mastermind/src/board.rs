//! The rows of holes, their key pegs, and the secret behind its shield.

use crate::draft::{BOARD, Draft};
use crate::names::{keys_name, pegs_name};
use crate::review::{MarginHead, Review, margin, words};
use kit::board::Spot;
use kit::words::sentences;
use kit::{Region, flag, say, word};
use rules::Game;
use rules::mastermind::{Feedback, Row};
use sycamore::prelude::*;

#[component]
pub fn Board() -> View {
    let draft = use_context::<Draft>();
    let (table, label, spot) = (draft.table, word("board"), BOARD.to_string());
    let review = use_context::<Review>();
    let settings = create_selector(move || table.is_ready().then(|| table.game().settings()));
    let rows = move || -> Vec<View> {
        let (rows, pegs) = settings.get().map_or((0, 0), |set| (set.rows(), set.pegs()));
        (0..rows.into()).map(|place| view! { BoardRow(place=place, pegs=pegs) }).collect()
    };
    view! {
        div(id="board", role="group", aria-label=label, tabindex="-1", data-spot=spot, data-review=flag(review.is_open()), r#ref=table.home, on:focus=move |_| draft.focus_cursor()) {
            Secret {}
            div(class="rows") { Region(of=move || rows().into()) }
        }
    }
}

/// Pegs that only lie there.
fn lying(colours: &[u8]) -> Vec<View> {
    let peg = |colour: String| view! { span(class="peg", data-colour=colour) };
    colours.iter().map(u8::to_string).map(peg).collect()
}

#[component]
fn Secret() -> View {
    let table = use_context::<Draft>().table;
    let secret = create_selector(move || table.session().game().revealed());
    let name = move || match secret.get() {
        Some(code) => say("secret-was", &[("code", &pegs_name(code.pegs()))]),
        None => word("secret-hidden"),
    };
    view! {
        div(class="shield") {
            div(id="secret", class="holes", role="img", aria-label=name) {
                Region(of=move || secret.get().map(|code| lying(code.pegs())).unwrap_or_default().into())
            }
            MarginHead {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Checked { row: Row },
    Current,
    Waiting,
}

#[component(inline_props)]
fn BoardRow(place: usize, pegs: u8) -> View {
    let (table, number) = (use_context::<Draft>().table, (place + 1).to_string());
    let state = create_selector(move || match table.game().rows().get(place) {
        Some(&row) => State::Checked { row },
        None if table.game().rows().len() == place && !table.session().game().next().is_over() => {
            State::Current
        }
        None => State::Waiting,
    });
    let review = use_context::<Review>();
    // A replay shows no more of the review than of the game.
    let found = create_selector(move || {
        review.of_row(place).filter(|_| matches!(state.get(), State::Checked { .. }))
    });
    let current = move || state.get() == State::Current;
    let name = move || {
        let keys = match state.get() {
            State::Checked { row } => {
                [pegs_name(row.guess.pegs()), keys_name(row.feedback)].join(": ")
            }
            State::Current => word("row-current"),
            State::Waiting => word("row-waiting"),
        };
        let row = say("checked", &[("row", &(place + 1).to_string()), ("keys", &keys)]);
        sentences(&[row, found.get().map(words).unwrap_or_default()])
    };
    let contents = move || {
        let state = state.get();
        let holes: Vec<View> = (0..pegs.into()).map(|place| hole(state, place)).collect();
        let (keys, margin) = (keys(state, pegs), found.get().map(margin).unwrap_or_default());
        view! { div(class="holes") { (holes) } div(class="keys") { (keys) } (margin) }
    };
    view! {
        div(
            class="row",
            data-row=number,
            role=if current() { "group" } else { "img" },
            aria-label=name,
            data-current=flag(current()),
            data-last=flag(table.game().rows().len() == place + 1),
        ) { Region(of=contents) }
    }
}

fn hole(state: State, place: usize) -> View {
    let colour = match state {
        State::Current => return view! { OpenHole(place=place) },
        State::Checked { row } => row.guess.pegs().get(place).map(u8::to_string),
        State::Waiting => None,
    };
    let number = (place + 1).to_string();
    view! { span(class="peg", data-colour=colour, data-hole=number) }
}

#[component(inline_props)]
fn OpenHole(place: usize) -> View {
    let (draft, spot) = (use_context::<Draft>(), place as Spot);
    let (node, spot_text, number) = (draft.hole(place), spot.to_string(), (place + 1).to_string());
    let at_cursor = move || draft.cursor.get() == place;
    view! {
        button(
            class="peg",
            r#type="button",
            r#ref=node,
            data-hole=number,
            data-spot=spot_text,
            data-legal="",
            aria-pressed=(draft.drag.held.get() == Some(spot)).to_string(),
            aria-label=draft.hole_name(place),
            tabindex=if at_cursor() { "0" } else { "-1" },
            data-colour=Some(draft.colour_at(spot)).filter(|&colour| colour > 0).map(|colour| colour.to_string()),
            data-cursor=flag(at_cursor()),
            data-target=flag(draft.drag.over.get() == Some(spot)),
            data-lifted=flag(draft.drag.lifted() == Some(spot)),
        )
    }
}

fn keys(state: State, pegs: u8) -> Vec<View> {
    let Feedback { red, white } = match state {
        State::Checked { row } => row.feedback,
        State::Current | State::Waiting => Feedback { red: 0, white: 0 },
    };
    let key = |place| {
        let key = if place < red { Some("red") } else { (place < red + white).then_some("white") };
        view! { span(data-key=key) }
    };
    (0..pegs).map(key).collect()
}
