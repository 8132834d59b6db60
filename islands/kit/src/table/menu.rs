//! The menu.

use super::analysis::AnalyseItem;
use super::friend::{FriendItems, NamePanel};
use super::offers::OfferItems;
use super::resign::ResignItem;
use super::state::{Island, use_table};
use super::tools::confirm_switch;
use super::waiting::PastePanel;
use crate::browser::element;
use crate::controls::{Action, Button, KeyList, KeyPanel, KeyRow, Pages, Popup, Preferences};
use crate::controls::{ShortcutSwitch, SwitchButton, Word, shortcut};
use crate::words::word;
use play::{Match, Session, Sides};
use rules::Pairs;
use sycamore::prelude::*;

#[component]
pub(super) fn Menu<P: Island>() -> View {
    let table = use_table::<P>();
    shortcut("m", table.sound.flip());
    // Starting the new game has to close the menu, which no attribute can ask for.
    let panel = create_node_ref();
    let new_game = Action::new(
        move || table.is_ready(),
        move || {
            element::pop(panel, false);
            table.change(&Match::again);
            table.focus_home();
        },
    );
    let seated = P::SIDES == Sides::Seated;
    let offers = seated.then(|| view! { OfferItems::<P>(menu=panel) });
    let friend_items =
        P::WITH_FRIENDS.then(|| view! { ResignItem::<P>(menu=panel) FriendItems::<P> {} });
    let analyse = P::ANALYSED.then(|| view! { AnalyseItem::<P> {} });
    let confirm = seated.then(|| view! { SwitchButton(id="confirm-moves", switch=confirm_switch(), label="confirm-moves") });
    let own = P::menu();
    let friend_panels =
        P::WITH_FRIENDS.then(|| view! { NamePanel::<P>(menu=panel) PastePanel::<P> {} });
    view! {
        Popup(id="menu", title="menu", node=panel) {
            Button(id="new-game", class="item", action=new_game, label="new-game")
            (analyse)
            (offers)
            (friend_items)
            Links::<P> {}
            SwitchButton(id="sound", switch=table.sound, label="sound")
            (own)
            (confirm)
            ShortcutSwitch {}
            Preferences {}
        }
        KeyPanel { KeyList(rows=keys::<P>) }
        (friend_panels)
    }
}

#[component]
fn Links<P: Island>() -> View {
    let (table, label) = (use_table::<P>(), word("menu"));
    let has_setup = Session::<P>::default().setup() != Pairs::default() || !P::OPTIONS.is_empty();
    // The form opens with the settings in use.
    let form = create_selector(move || match table.is_ready() {
        true => format!("index.html#{}", table.session().setup().text()),
        false => "index.html".to_owned(),
    });
    view! {
        nav(aria-label=label) {
            if has_setup { a(id="change-setup", class="item", href=form) { Word(key="change-setup") } }
            Pages {}
        }
    }
}

fn keys<P: Island>() -> Vec<KeyRow> {
    let undo: &[_] = if P::SIDES == Sides::Seated { &[("U", "undo"), ("R", "redo")] } else { &[] };
    [P::KEYS, undo, &[("N", "again"), ("← →", "key-replay"), ("M", "sound")]].concat()
}
