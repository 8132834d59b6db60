//! Stepping through a game.

use super::state::{Island, use_table};
use crate::browser::events::create_timer;
use crate::browser::{element, input};
use crate::controls::{Action, Button, Region, Text, flag, shortcut};
use crate::words::{say, word};
use play::{Match, Move, Sides};
use rules::Event;
use sycamore::prelude::*;
use web_sys::MouseEvent;

pub const TO_START: &str = "M6 6v12M18 6l-7 6 7 6";
pub const STEP_BACK: &str = "M15 6l-7 6 7 6";
pub const STEP_FORWARD: &str = "M9 6l7 6-7 6";
pub const TO_END: &str = "M18 6v12M6 6l7 6-7 6";

/// The replay's buttons, and between them a board's move list, which is always there, or a counter,
/// which shows once the game is over.
#[component]
pub fn Replay<P: Island>() -> View {
    let table = use_table::<P>();
    let position = create_selector(move || table.read(Match::position));
    let stops = create_memo(on(position, move || table.read(Match::stops)));
    let last = move || stops.with(Vec::len).saturating_sub(1);
    let place = create_selector(move || {
        let cursor = table.read(Match::cursor);
        stops.with(|stops| stops.iter().position(|&stop| Some(stop) == cursor)).unwrap_or_else(last)
    });
    let step = move |id, key, icon, to: fn(usize, usize) -> usize| {
        let target = move || to(place.get(), last()).min(last());
        let go = move || {
            let count = stops.get_clone()[target()];
            table.change(&|game| game.seek(count));
        };
        let action = shortcut(key, Action::new(move || target() != place.get(), go).repeating());
        view! { Button(id=id, class="tool", action=action, label=id, icon=icon) }
    };
    let first = step("replay-first", "Home", TO_START, |_, _| 0);
    let back = step("replay-back", "ArrowLeft", STEP_BACK, |at, _| at.saturating_sub(1));
    let next = step("replay-next", "ArrowRight", STEP_FORWARD, |at, _| at + 1);
    let end = step("replay-last", "End", TO_END, |_, last| last);
    let label = word("replay");
    let (class, middle) = if P::SIDES == Sides::Seated {
        (None, view! { MoveList::<P>(place=place) })
    } else {
        let counter = move || {
            say(
                "replay-step",
                &[("step", &place.get().to_string()), ("steps", &last().to_string())],
            )
        };
        (Some("when-over"), view! { p(class="counter") { Text(of=counter) } })
    };
    view! {
        div(id="replay", class=class, role="group", aria-label=label) { (first) (back) (middle) (next) (end) }
    }
}

/// The moves are drawn in runs of this many, so that a new one leaves the earlier runs alone. `Indexed`
/// would do that too, for 5 KB more.
const RUN: usize = 8;

/// The list follows the board by this long, so that a move is on the screen before the list is laid out.
const LAG_MS: u32 = 60;

/// The list is one tab stop, and the arrow keys step through it.
#[component(inline_props)]
fn MoveList<P: Island>(place: ReadSignal<usize>) -> View {
    // Only the element itself can scroll.
    let (table, list, timer) = (use_table::<P>(), create_node_ref(), create_timer());
    let (listed, marked) = (create_signal(Vec::new()), create_signal(0));
    let follow = move || {
        marked.set(place.get());
        listed.set(table.session().record.events().to_vec());
    };
    let position = create_selector(move || (table.read(Match::position), place.get()));
    on_mount(move || {
        follow();
        create_effect(on(position, move || {
            timer.start(LAG_MS, move || {
                follow();
                element::scroll_to_current(list);
            });
        }));
    });
    let runs = create_selector(move || listed.with(Vec::len).div_ceil(RUN).next_power_of_two());
    let run = move |run: usize| {
        let moves = create_selector(move || {
            listed.with(|all| all.iter().skip(run * RUN).take(RUN).copied().collect::<Vec<_>>())
        });
        let items = move || {
            let steps = (run * RUN + 1..).zip(moves.get_clone());
            let item = |(step, event): (usize, Move<P>)| {
                let aside = P::aside(event);
                let (is_aside, text) = (aside.is_some(), aside.unwrap_or_else(|| event.text()));
                view! { MoveItem(step=step, text=text, aside=is_aside, place=*marked) }
            };
            steps.map(item).collect::<Vec<_>>().into()
        };
        view! { Region(of=items) }
    };
    let click = move |event: MouseEvent| {
        let item = input::within(&event, "[data-step]");
        if let Some(step) =
            item.and_then(|item| rules::parse_digits(&item.get_attribute("data-step")?))
        {
            table.change(&|game| game.seek(step));
        }
    };
    let label = word("moves");
    view! {
        ol(id="moves", tabindex="0", aria-label=label, r#ref=list, on:click=click) {
            Region(of=move || (0..runs.get()).map(run).collect::<Vec<_>>().into())
        }
    }
}

#[component(inline_props)]
fn MoveItem(step: usize, text: String, aside: bool, place: ReadSignal<usize>) -> View {
    let aside = flag(aside);
    let (number, current) = (step.to_string(), create_selector(move || place.get() == step));
    view! { li(data-step=number, data-aside=aside, aria-current=current.get().then_some("true")) { (text) } }
}
