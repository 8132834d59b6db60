//! Resigning, which asks first.

use super::names::called;
use super::state::{Island, use_table};
use crate::browser::element;
use crate::controls::{Action, Button, Opener, Popup, Text, Word};
use crate::words::say;
use play::Match;
use sycamore::prelude::*;

/// `menu` is closed once it is done.
#[component(inline_props)]
pub(super) fn ResignItem<P: Island>(menu: NodeRef) -> View {
    let table = use_table::<P>();
    let resign = Action::always(move || {
        element::pop(menu, false);
        table.change(&Match::resign);
        table.focus_home();
    });
    let question = move || {
        let session = table.session();
        let key = match () {
            () if session.friend().is_some() => "resign-question",
            () if session.computer().is_some() => "resign-to-computer",
            () => "resign-at-board",
        };
        let name = table.read(Match::resigner).map(|side| called(&session, side));
        say(key, &[("name", &name.unwrap_or_default())])
    };
    view! {
        Opener(id="resign", class="item", panel="confirm", hidden=move || table.read(Match::resigner).is_none()) { Word(key="resign") }
        Popup(id="confirm", title="resign") {
            p { Text(of=question) }
            div(class="choices") {
                Button(id="confirm-resign", class="button danger", action=resign, label="resign")
                Opener(id="cancel-resign", class="button", panel="confirm") { Word(key="new-game-no") }
            }
        }
    }
}
