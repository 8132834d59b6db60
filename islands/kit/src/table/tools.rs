//! The small buttons beside a game: undo, redo and Play again.

use super::keys::shortcut;
use super::state::{Island, Table, use_table};
use crate::controls::{Action, Button};
use crate::device::use_store;
use play::Match;
use sycamore::prelude::*;

const UNDO: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3";
const REDO: &str = "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3";
const SWAP: &str = "M16 3l4 4-4 4M20 7H6M8 13l-4 4 4 4M4 17h14";

#[component]
pub fn HistoryButtons<P: Island>() -> View {
    let table = use_table::<P>();
    let undo = Action::new(move || table.read(Match::can_undo), move || table.change(&Match::undo));
    let redo = Action::new(move || table.read(Match::can_redo), move || table.change(&Match::redo));
    view! {
        Button(id="undo", class="tool", action=shortcut("u", undo.repeating()), label="undo", icon=UNDO)
        Button(id="redo", class="tool", action=shortcut("r", redo.repeating()), label="redo", icon=REDO)
    }
}

fn again<P: Island>(table: Table<P>, swap: bool) -> Action {
    let again = move || {
        let store = use_store();
        table.change(&|game| {
            game.again_with(&|next| {
                if swap {
                    next.swap_sides(store.device());
                }
            });
        });
        table.focus_home();
    };
    Action::new(move || table.is_over(), again)
}

/// Play again, which shows once the game is over.
#[component]
pub fn AgainButton<P: Island>() -> View {
    let again = shortcut("n", again(use_table::<P>(), false));
    view! { Button(id="again", class="button primary when-over", action=again, label="again") }
}

/// Play again with the sides changed.
#[component]
pub fn SwapButton<P: Island>() -> View {
    let swap = again(use_table::<P>(), true);
    view! { Button(id="swap", class="tool when-over", action=swap, label="swap", icon=SWAP) }
}
