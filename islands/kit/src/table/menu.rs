//! The menu.

use super::friend::{FriendItems, NamePanel};
use super::keys::{KeyPanel, Keys, shortcut};
use super::state::{Island, use_table};
use super::tools::confirm_switch;
use crate::browser::element;
use crate::controls::{Action, Button, Icon, Opener, Popup, SwitchButton, Word, served_only};
use crate::island::{Place, Translation};
use crate::words::{language, word};
use play::{Match, Session, Sides};
use rules::Pairs;
use sycamore::prelude::*;

#[component]
pub fn MenuButton() -> View {
    served_only(|| {
        view! {
            Opener(id="menu-button", class="tool", panel="menu", aria-label=word("menu"), title=word("menu")) {
                Icon(outline="M4 7h16M4 12h16M4 17h16")
            }
        }
    })
}

#[component]
pub(super) fn Menu<P: Island>() -> View {
    let (table, keys) = (use_table::<P>(), use_context::<Keys>());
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
    let friend_items = seated.then(|| view! { FriendItems::<P>(menu=panel) });
    let confirm = seated.then(|| view! { SwitchButton(id="confirm-moves", switch=confirm_switch(), label="confirm-moves") });
    let name_panel = seated.then(|| view! { NamePanel::<P>(menu=panel) });
    view! {
        Popup(id="menu", title="menu", node=panel) {
            Button(id="new-game", class="item", action=new_game, label="new-game")
            (friend_items)
            Links::<P> {}
            SwitchButton(id="sound", switch=table.sound, label="sound")
            (confirm)
            SwitchButton(id="shortcuts", switch=keys.single, label="shortcuts")
            Preferences {}
        }
        KeyPanel::<P> {}
        (name_panel)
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

#[component]
fn Pages() -> View {
    served_only(|| {
        view! {
            a(class="item", href="rules.html") { Word(key="rules") }
            a(class="item", href="../games.html") { Word(key="games") }
            a(class="item", href="../records.html") { Word(key="records") }
            a(class="item", href="../index.html") { Word(key="home") }
        }
    })
}

/// The site's script keeps the theme, here as on every other page.
#[component]
fn Preferences() -> View {
    served_only(|| {
        let translations = use_context::<Place>().translations;
        let several = translations.len() > 1;
        let links: Vec<View> = translations.into_iter().filter(|_| several).map(link).collect();
        view! {
            Opener(class="item", panel="keys") { Word(key="keys") }
            div(class="item") {
                label(r#for="theme") { Word(key="theme") }
                select(id="theme") {
                    option(value="system") { Word(key="theme-system") }
                    option(value="light") { Word(key="theme-light") }
                    option(value="dark") { Word(key="theme-dark") }
                }
            }
            nav(class="languages", aria-label=word("language")) { (links) }
        }
    })
}

fn link(Translation { code, name, href }: Translation) -> View {
    let (current, target) = ((code == language()).then_some("true"), code.clone());
    view! {
        a(href=format!("{href}#resume=tab"), lang=code, hreflang=target, aria-current=current) { (name) }
    }
}
