//! The small buttons beside a game: their row, sound, undo, redo, and the ways to play again.

use super::offers::offer;
use super::sharing::ShareButton;
use super::state::{Island, Table, use_table};
use crate::controls::{Action, Button, Switch, SwitchButton, shortcut};
use crate::device::use_store;
use play::store::LEVEL;
use play::{Match, Offer, Session};
use rules::Outcome;
use sycamore::prelude::*;

const UNDO: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3";
const REDO: &str = "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3";
const SPEAKER: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11";
const TOP_LEVEL: u8 = 5;

/// The row at the foot of every table: the children, and then Share.
#[component(inline_props)]
pub fn Tools<P: Island>(children: Children) -> View {
    view! { div(class="tools worded") { (children) ShareButton::<P> {} } }
}

#[component]
pub fn SoundButton<P: Island>() -> View {
    let sound = use_table::<P>().sound;
    view! { SwitchButton(id="sound-button", switch=sound, label="sound", icon=SPEAKER) }
}

#[component]
pub fn HistoryButtons<P: Island>() -> View {
    let table = use_table::<P>();
    // In a live game, it asks the friend.
    let (ask, may_ask) = (offer(table, Offer::TakeBack), offer(table, Offer::TakeBack));
    let undo = Action::new(
        move || table.read(Match::can_undo) || may_ask.is_usable(),
        move || {
            if table.read(Match::can_undo) { table.change(&Match::undo) } else { _ = ask.run() }
        },
    );
    let redo = Action::new(move || table.read(Match::can_redo), move || table.change(&Match::redo));
    view! {
        Button(id="undo", class="tool", action=shortcut("u", undo.repeating()), label="undo", icon=UNDO)
        Button(id="redo", class="tool", action=shortcut("r", redo.repeating()), label="redo", icon=REDO)
    }
}

fn again<P: Island>(table: Table<P>, change: impl Fn(&mut Session<P>) + 'static) -> Action {
    let again = move || {
        table.change(&|game| game.again_with(&change));
        table.focus_home();
    };
    Action::new(move || table.is_over(), again)
}

/// Play again, which shows once the game is over.
#[component]
pub fn AgainButton<P: Island>() -> View {
    let again = shortcut("n", again(use_table::<P>(), |_| ()));
    view! { Button(id="again", class="button primary when-over", action=again, label="again") }
}

/// Play again with the sides changed.
#[component]
pub fn SwapButton<P: Island>() -> View {
    let store = use_store();
    let swap = again(use_table::<P>(), move |next| next.swap_sides(store.device()));
    view! { Button(id="swap", class="button", action=swap, label="swap-sides") }
}

/// After a win against the computer, begins a new series against its next level.
#[component]
pub fn NextLevelButton<P: Island>() -> View {
    let table = use_table::<P>();
    let offered = move || {
        let session = table.session();
        let beaten = |side: rules::Side| session.outcome() == Some(Outcome::Won(side.other()));
        session.computer().is_some_and(beaten) && session.level() < TOP_LEVEL
    };
    let climb = again(table, |next| {
        next.options.set(LEVEL, &(next.level() + 1).to_string());
        (next.series, next.round) = ([0; 2], 0);
    });
    view! {
        Button(id="next-level", class="button primary leading", action=climb, label="next-level", hidden=move || !offered())
    }
}

#[derive(Clone, Copy)]
struct Confirming(Switch);

/// Whether a cell takes one tap to choose and another to play. The board and the menu share it.
pub fn confirm_switch() -> Switch {
    use_context_or_else(|| Confirming(Switch::new("confirm", false))).0
}
