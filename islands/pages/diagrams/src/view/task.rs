//! A task's colours and buttons, and their keys.

use super::{Live, use_live};
use crate::player::{Player, Response};
use crate::script::Input;
use kit::browser::element;
use kit::{Action, Button, Text, word};
use rules::mastermind::COLOUR_KEYS;
use sycamore::prelude::*;

/// The name of each colour that the task offers.
fn colours(player: &Player) -> Vec<String> {
    let Some(Input::Pegs(pegs)) = player.task().map(|task| &task.input) else { return Vec::new() };
    pegs.palette.iter().map(|&mark| player.script().marks[mark].name.clone()).collect()
}

/// Says whether the key was one of its own.
pub fn key(live: Live, key: &str) -> bool {
    let offered = &COLOUR_KEYS.as_bytes()[..live.read(colours).len()];
    match offered.iter().position(|&letter| key.as_bytes() == [letter]) {
        Some(place) => live.change(|player| player.choose(place + 1)),
        None if key == "Backspace" => live.change(Player::take_back),
        None => return false,
    }
    true
}

#[component]
pub fn Palette() -> View {
    let live = use_live();
    let peg = |(colour, name): (usize, String)| {
        let node = if colour == 1 { live.entrance.get() } else { create_node_ref() };
        let (number, choose) =
            (colour.to_string(), move |_| live.change(|player| player.choose(colour)));
        view! { button(class="peg", r#type="button", r#ref=node, data-colour=number, aria-label=name, on:click=choose) }
    };
    let pegs: Vec<View> = (1..).zip(live.read(colours)).map(peg).collect();
    if pegs.is_empty() {
        View::new()
    } else {
        view! { div(class="live-palette") { (pegs) } }
    }
}

#[component]
pub fn Attempts() -> View {
    let (live, node) = (use_live(), create_node_ref());
    let begin = Action::always(move || {
        live.change(Player::start_again);
        // The press may have waited for the module, and the reader gone on.
        if element::has_focus(node) {
            element::focus_in_place(live.entrance.get());
        }
    });
    let label = move || {
        word(if live.read(|player| player.choices().is_empty()) {
            "live-try"
        } else {
            "live-again"
        })
    };
    let tell = Action::new(
        move || live.read(Player::verdict) != Some(Response::Right),
        move || live.change(Player::tell),
    );
    view! {
        div(class="live-attempts") {
            Button(class="button live-try", action=begin, node=node) { Text(of=label) }
            Button(class="button live-tell", action=tell, label="live-tell")
        }
    }
}
