//! One line that tells a newcomer what to do.

use super::state::{Island, use_table};
use crate::controls::{Action, Button, CROSS, Switch, Word, flag, served_only};
use play::Match;
use rules::Game;
use sycamore::prelude::*;

/// `#first-time`: the game's string `first-time` and a link to its rules. It keeps its room, about 48 px,
/// while hidden. The first move is remembered as a dismissal, but leaves the line up for that game.
#[component]
pub fn FirstTime<P: Island>() -> View {
    let table = use_table::<P>();
    let known = Switch::new(&[P::Game::SLUG, "-known"].concat(), false);
    let (flip, lingers) = (known.flip(), create_signal(false));
    let remember = Action::new(move || !known.is_on(), move || _ = flip.run());
    let progress = create_selector(move || (table.read(Match::played) > 0, table.is_over()));
    let on_move = remember.clone();
    create_effect(on(progress, move || {
        let (moved, over) = progress.get();
        lingers.set(moved && on_move.run() && !over);
    }));
    let dismiss = Action::always(move || {
        remember.run();
        lingers.set(false);
        table.focus_home();
    });
    let shown = move || table.is_ready() && !table.is_over() && (lingers.get() || !known.is_on());
    view! {
        div(id="first-time", data-shown=flag(shown())) {
            Line {}
            Button(id="got-it", class="tool", action=dismiss, label="got-it", icon=CROSS)
        }
    }
}

#[component]
fn Line() -> View {
    served_only(|| {
        view! { p { Word(key="first-time") " " a(href="rules.html") { Word(key="rules") } } }
    })
}
