//! The ways from a game to its analysis page.

use super::result::WayOn;
use super::state::{Island, use_table};
use crate::browser::address;
use crate::controls::{Action, Button};
use play::Session;
use sycamore::prelude::*;

/// By `from` the analysis finds the game's study, and leads back to the game.
fn link<P: Island>(session: &Session<P>) -> String {
    let mut pairs = session.position();
    pairs.push("from", if session.played > 0 { &session.id } else { "tab" });
    ["analysis.html#", &pairs.text()].concat()
}

/// In the result panel. It holds the game only once that is over, as it does not count as help.
#[component]
pub fn AnalyseLink<P: Island>() -> View {
    let table = use_table::<P>();
    let href = move || table.is_over().then(|| link(&table.session()));
    P::ANALYSED.then(|| view! { WayOn(id="analyse", label="analyse", href=href) }).into()
}

/// In the menu, during play. Like a hint, it counts as help and is not offered in a game by link.
#[component]
pub(super) fn AnalyseItem<P: Island>() -> View {
    let table = use_table::<P>();
    let analyse = move || {
        table.change(&|game| game.note(&|session| session.assisted = true));
        address::go(&link(&table.session()));
    };
    let action = Action::new(move || table.is_ready(), analyse);
    let hidden = move || table.is_over() || table.session().friend().is_some();
    view! { Button(id="analyse-now", class="item", action=action, label="analyse-now", hidden=hidden) }
}
