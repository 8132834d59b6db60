//! The buttons and keys that step through a game.

use super::{Live, use_live};
use crate::player::Player;
use kit::table::{STEP_BACK, STEP_FORWARD, TO_END, TO_START};
use kit::{Action, Button, Text};
use sycamore::prelude::*;

/// A key, its button's label and icon, and the step that they lead to.
type Way = (&'static str, &'static str, &'static str, fn(&Player) -> usize);

const WAYS: [Way; 4] = [
    ("Home", "replay-first", TO_START, |_| 0),
    ("ArrowLeft", "replay-back", STEP_BACK, |player| player.step().saturating_sub(1)),
    ("ArrowRight", "replay-next", STEP_FORWARD, |player| player.last_step().min(player.step() + 1)),
    ("End", "replay-last", TO_END, Player::last_step),
];

/// Says whether the key was one of its own.
pub fn key(live: Live, key: &str) -> bool {
    let way = WAYS.iter().find(|way| way.0 == key);
    way.map(|way| live.change(|player| player.go(way.3(player)))).is_some()
}

#[component]
pub fn Steps() -> View {
    let live = use_live();
    let button = |&(name, label, icon, to): &Way| {
        let usable = move || live.read(|player| to(player) != player.step());
        let action = Action::new(usable, move || _ = key(live, name)).repeating();
        view! { Button(class="button", action=action, label=label, icon=icon) }
    };
    let buttons: Vec<View> = WAYS.iter().map(button).collect();
    let count = move || live.read(|player| format!("{} / {}", player.step(), player.last_step()));
    view! { div(class="live-steps") { (buttons) span { Text(of=count) } } }
}
