//! The ways from a game to its analysis page.

use super::result::WayOn;
use super::state::{Island, use_table};
use crate::browser::address;
use crate::controls::{Action, Button};
use play::Session;
use sycamore::prelude::*;

/// `from` lets the analysis lead back to a game that is stored and unfinished.
fn link<P: Island>(session: &Session<P>) -> String {
    let mut pairs = session.position();
    if session.outcome().is_none() && session.played > 0 {
        pairs.push("from", &session.id);
    }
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
