//! The menu, and the list of keys.

use super::state::use_page;
use kit::board::StonesButton;
use kit::controls::{KeyList, KeyPanel, KeyRow, Pages, Popup, Preferences};
use kit::controls::{ShortcutSwitch, SwitchButton, shortcut};
use kit::table::confirm_switch;
use kit::{Word, word};
use sycamore::prelude::*;

#[component]
pub fn Menu() -> View {
    let (page, label) = (use_page(), word("menu"));
    shortcut("m", page.sound.flip());
    view! {
        Popup(id="menu", title="menu") {
            nav(aria-label=label) { a(class="item", href="index.html") { Word(key="new-game") } Pages {} }
            SwitchButton(id="sound", switch=page.sound, label="sound")
            StonesButton {}
            SwitchButton(id="confirm-moves", switch=confirm_switch(), label="confirm-moves")
            ShortcutSwitch {}
            Preferences {}
        }
        KeyPanel { KeyList(rows=keys) }
    }
}

fn keys() -> Vec<KeyRow> {
    [kit::board::KEYS, &[("R", "retry"), ("S", "step"), ("N", "next-puzzle"), ("M", "sound")]]
        .concat()
}
