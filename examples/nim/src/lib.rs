//! Nim's table.

mod game;

use game::{Nim, Take};
use kit::browser::sound::{self, Sound};
use kit::table::{Bar, GameArea, ResultPanel, Status, Tools, called};
use kit::{Action, Button, Island, Text, say, use_table};
use play::{Play, Session, Sides};
use rules::{Game, Next, Outcome};
use sycamore::prelude::*;

pub fn table((): ()) -> View {
    kit::play_page::<NimPlay>()
}

pub struct NimPlay;

impl Play for NimPlay {
    type Game = Nim;
    const SIDES: Sides = Sides::Two;
    const STARTS_AT_ONCE: bool = true;
}

impl Island for NimPlay {
    fn view() -> View {
        let table = use_table::<Self>();
        view! {
            GameArea::<Self> {
                Bar {}
                div(class="felt") { Text(of=move || "|".repeat(table.game().sticks as usize)) }
                div(class="desk") {
                    Status::<Self> {}
                    // After Play again, the focus goes to `table.home`.
                    div(class="choices", tabindex="-1", r#ref=table.home) {
                        TakeButton(count=1) TakeButton(count=2) TakeButton(count=3)
                    }
                    ResultPanel::<Self> {}
                }
                Tools::<Self> {}
            }
        }
    }

    fn status(session: &Session<Self>, game: &Nim) -> String {
        match game.next() {
            Next::Turn(side) => say("turn", &[("name", &called(session, side))]),
            Next::Over(Outcome::Won(side)) => say("won", &[("name", &called(session, side))]),
            _ => String::new(),
        }
    }

    fn sound(_: &Session<Self>) -> Sound {
        sound::PEG
    }
}

#[component(inline_props)]
fn TakeButton(count: u32) -> View {
    let table = use_table::<NimPlay>();
    let usable = move || table.can_play() && count <= table.game().sticks;
    let take = Action::new(usable, move || _ = table.play(Take(count))).repeating();
    view! { Button(class="button big", action=take) { (count) } }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn listing() -> kit::listing::Listing {
    let art =
        r##"<svg viewBox="0 0 80 50"><path d="M30 12v26M40 12v26M50 12v26" stroke="#fff"/></svg>"##;
    let css = "@layer game { .felt { display: grid; place-items: center; font-size: 2rem; } }";
    kit::listing::Listing::new::<NimPlay>(table, "#5b4a8a", art, css)
}
