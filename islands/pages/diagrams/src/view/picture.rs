//! The picture. The served one keeps its ground, and on a screen its marks give way to those of the player.

use super::cells::Cells;
use super::{Served, use_live};
use crate::player::Player;
use crate::script::{MarkId, Places};
use kit::Region;
use sycamore::prelude::*;

#[component(inline_props)]
pub fn Picture(served: Served) -> View {
    let live = use_live();
    let Served { view_box, shapes, description, .. } = served;
    let picture = create_selector(move || live.read(Player::picture));
    let label = move || match live.is_awake.get() {
        true => live.read(Player::description),
        false => description.clone(),
    };
    let (count, grid) = live.read(|player| match player.script().places {
        Places::Grid { size, rows, .. } if player.task().is_some() => {
            (usize::from(size).pow(2), Some((size, rows)))
        }
        ref places => (places.count(), None),
    });
    let marks = move || {
        let places = 0..if live.is_awake.get() { count } else { 0 };
        untrack(|| {
            places
                .map(|place| view! { Marked(place=place, picture=picture) })
                .collect::<Vec<_>>()
                .into()
        })
    };
    let cells = move || match grid.filter(|_| live.is_awake.get()) {
        Some((size, rows)) => view! { Cells(size=size, rows=rows, picture=picture) },
        None => View::new(),
    };
    // A touch steps a game on, and at its end starts it again. A task has no steps.
    let touch =
        move |_| live.change(|player| player.go((player.step() + 1) % (player.last_step() + 1)));
    view! {
        div(class="live-picture") {
            svg("role"="img", aria-label=label(), viewBox=view_box, on:click=touch) {
                g(class="live-served", dangerously_set_inner_html=shapes)
                g(class="live-marks") { Region(of=marks) }
            }
            Region(of=cells)
        }
    }
}

/// It is drawn afresh only when its own mark changes, which is what the styles animate.
#[component(inline_props)]
fn Marked(place: usize, picture: ReadSignal<Vec<MarkId>>) -> View {
    let player = use_live().player;
    let mark = create_selector(move || picture.with(|picture| picture[place]));
    let shapes = move || {
        let mark = mark.get();
        let Some((transform, shapes)) = player.with_untracked(|player| player.shapes(place, mark))
        else {
            return View::new();
        };
        view! { g(transform=transform, dangerously_set_inner_html=shapes) }
    };
    view! { Region(of=shapes) }
}
