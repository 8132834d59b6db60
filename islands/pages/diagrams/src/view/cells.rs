//! The cells that lie over a task's board, to be touched, or reached by the arrow keys.

use super::use_live;
use crate::player::Player;
use crate::script::MarkId;
use kit::board::led_to;
use kit::browser::{element, input};
use kit::word;
use rules::{Cell, Event as _, Rows};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

#[component(inline_props)]
pub fn Cells(size: u8, rows: Rows, picture: ReadSignal<Vec<MarkId>>) -> View {
    let live = use_live();
    let nodes: Vec<NodeRef> = Cell::all(size).map(|_| create_node_ref()).collect();
    let row = |row| {
        let cell = |column| {
            let cell = Cell::new(column, row);
            let node = nodes[cell.index(size)];
            view! { Square(cell=cell, size=size, node=node, picture=picture) }
        };
        let cells: Vec<View> = (0..size).map(cell).collect();
        view! { div(role="row") { (cells) } }
    };
    let middle = Cell::new(size / 2 - 1, size / 2 - 1);
    live.entrance.set(nodes[middle.index(size)]);
    let lines: Vec<View> = (0..size).map(|line| row(rows.flip(line, size))).collect();
    let label = word("live-board");
    let key = move |event: KeyboardEvent| {
        let here =
            input::within(&event, "[data-cell]").and_then(|cell| cell.get_attribute("data-cell"));
        let Some(here) = here.and_then(|name| Cell::parse(&name)) else { return };
        let there = match input::key(&event).as_str() {
            "Enter" | " " => {
                live.change(|player| player.choose(here.index(size)));
                Some(here)
            }
            key => led_to(key, here, size, rows),
        };
        let Some(there) = there else { return };
        event.prevent_default();
        live.entrance.set(nodes[there.index(size)]);
        element::focus(nodes[there.index(size)]);
    };
    view! { div(class="live-cells", role="grid", aria-label=label, on:keydown=key) { (lines) } }
}

#[component(inline_props)]
fn Square(cell: Cell, size: u8, node: NodeRef, picture: ReadSignal<Vec<MarkId>>) -> View {
    let (live, place, name) = (use_live(), cell.index(size), cell.text());
    let label =
        move || live.read(|player| player.name(place, picture.with(|picture| picture[place])));
    let tried = move |player: &Player| {
        (player.choices() == [place]).then(|| player.refusal().map_or("played", |_| "refused"))
    };
    let touch = move |_| {
        live.entrance.set(node);
        live.change(|player| player.choose(place));
    };
    view! {
        div(
            role="gridcell",
            r#ref=node,
            data-cell=name,
            aria-label=label(),
            tabindex=if live.entrance.get() == node { "0" } else { "-1" },
            data-tried=live.read(tried),
            on:click=touch,
        )
    }
}
