//! A live diagram's island: its picture, its controls, and what is said of the last move.

mod cells;
mod picture;
mod steps;
mod task;

use crate::player::{Player, Response};
use crate::script::Script;
use kit::words::{Words, speak};
use kit::{Text, flag};
use picture::Picture;
use serde::{Deserialize, Serialize};
use steps::Steps;
use sycamore::prelude::*;
use task::{Attempts, Palette};
use web_sys::{Event, KeyboardEvent};

#[derive(Serialize, Deserialize)]
pub struct Props {
    pub words: Words,
    pub script: Script,
    /// Hydration leaves it as it stands, so the browser need not be told.
    #[serde(skip)]
    pub served: Served,
}

/// What the markup says before the diagram is woken.
#[derive(Default)]
pub struct Served {
    pub view_box: String,
    pub shapes: String,
    pub description: String,
    /// The longest remark, which room is kept for, so that the page below stays where it is.
    pub longest: String,
}

/// A diagram's components have it as a context.
#[derive(Clone, Copy)]
struct Live {
    player: Signal<Player>,
    is_awake: Signal<bool>,
    /// What the focus goes to when a task is taken up.
    entrance: Signal<NodeRef>,
}

impl Live {
    fn read<T>(self, read: impl FnOnce(&Player) -> T) -> T {
        self.player.with(read)
    }

    fn change(self, change: impl FnOnce(&mut Player)) {
        self.player.update(change);
    }
}

fn use_live() -> Live {
    use_context()
}

pub fn view(Props { words, script, served }: Props) -> View {
    // No word of a live diagram counts, so it needs no language.
    speak(String::new(), words);
    let player = Player::new(script);
    let (is_task, longest) = (player.task().is_some(), served.longest.clone());
    let live = Live {
        player: create_signal(player),
        is_awake: create_signal(false),
        entrance: create_signal(create_node_ref()),
    };
    provide_context(live);
    on_mount(move || live.is_awake.set(true));
    let verdict = move || match live.read(Player::verdict)? {
        Response::Right => Some("right"),
        Response::Wrong => Some("wrong"),
    };
    let key = move |event: KeyboardEvent| {
        let (event, handle): (&Event, fn(Live, &str) -> bool) =
            (&event, if is_task { task::key } else { steps::key });
        if handle(live, &kit::browser::input::key(event)) {
            event.prevent_default();
        }
    };
    let picture = view! { Picture(served=served) };
    let controls = match is_task {
        true => view! { Palette() Remark(longest=longest) Attempts() },
        false => view! { Steps() Remark(longest=longest) },
    };
    view! {
        div(class="live-parts", data-awake=flag(live.is_awake.get()), data-verdict=verdict(), on:keydown=key) {
            (picture) (controls)
        }
    }
}

#[component(inline_props)]
fn Remark(longest: String) -> View {
    let live = use_live();
    view! {
        div(class="live-remark", data-room=longest) {
            p(role="status") {
                strong { Text(of=move || live.read(Player::remark).0) }
                " "
                span { Text(of=move || live.read(Player::remark).1) }
                " "
                span(class="spoken") { Text(of=move || live.read(Player::attempt_in_words)) }
            }
        }
    }
}
