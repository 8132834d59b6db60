//! The top of the page: the way back, the two players, and the menus.

use super::file_menu::FileButton;
use super::state::use_page;
use crate::model::Mode;
use kit::board::StonesButton;
use kit::controls::{HomeTool, Icon, KeyList, KeyPanel, KeyRow, MenuButton, Pages, Popup};
use kit::controls::{Preferences, ShortcutSwitch, SwitchButton, shortcut};
use kit::table::confirm_switch;
use kit::words::side_name;
use kit::{Text, Word, flag, word};
use rules::{Cell, Side};
use study::BoardGame;
use study::library::Source;
use sycamore::prelude::*;

#[component]
pub fn Masthead() -> View {
    let page = use_page();
    let back = create_selector(move || page.analysis().origin().source.clone());
    let href = move || back.get_clone().map(|source| source.address()).unwrap_or_default();
    let label = move || {
        word(if matches!(back.get_clone(), Some(Source::Puzzle(_))) {
            "return-to-puzzle"
        } else {
            "return"
        })
    };
    view! {
        div(class="masthead") {
            HomeTool {}
            a(id="return", class="tool", href=href, hidden=back.with(Option::is_none), aria-label=label(), title=label()) {
                Icon(outline="M20 12H4M10 6l-6 6 6 6")
            }
            h1 { Word(key="analysis") }
            div(class="players") { Player(side=Side::One) Player(side=Side::Two) }
            FileButton {}
            MenuButton {}
        }
    }
}

#[component(inline_props)]
fn Player(side: Side) -> View {
    let page = use_page();
    let discs = move || {
        let analysis = page.analysis();
        let position = match analysis.mode() {
            Mode::Editing(editor) => editor.position,
            _ => analysis.study().board().position(),
        };
        let own = Cell::all(position.size()).filter(|&cell| position.piece(cell) == Some(side));
        own.count().to_string()
    };
    let [name_id, count_id] = ["name-", "count-"].map(|id| [id, side.digit()].concat());
    let count = (page.kind == BoardGame::Othello)
        .then(|| view! { span(id=count_id, class="count") { Text(of=discs) } });
    view! {
        div(class="player", data-named=flag(page.name(side) != side_name(side)), data-active=flag(page.turn() == Some(side))) {
            Token(side=side)
            bdi(id=name_id, class="name") { Text(of=move || page.name(side)) }
            (count)
        }
    }
}

/// A side's piece, as its game's styles draw it.
#[component(inline_props)]
pub fn Token(side: Side, #[prop(default)] silent: bool) -> View {
    let (digit, hidden) = (side.digit(), silent.then_some("true"));
    view! { span(data-side=digit, aria-hidden=hidden) { span(class="token", role="img", aria-label=side_name(side)) } }
}

#[component]
pub fn Menu() -> View {
    let (page, label) = (use_page(), word("menu"));
    shortcut("e", page.shows_values.flip());
    shortcut("m", page.numbered.flip());
    view! {
        Popup(id="menu", title="menu") {
            nav(aria-label=label) { a(class="item", href="index.html") { Word(key="new-game") } Pages {} }
            SwitchButton(id="show-values", switch=page.shows_values, label="show-values")
            SwitchButton(id="show-numbers", switch=page.numbered, label="show-numbers")
            StonesButton {}
            SwitchButton(id="confirm-moves", switch=confirm_switch(), label="confirm-moves")
            ShortcutSwitch {}
            Preferences {}
        }
        KeyPanel { KeyList(rows=keys) }
    }
}

fn keys() -> Vec<KeyRow> {
    vec![
        ("← → K J", "key-replay"),
        ("Home End", "key-ends"),
        ("↑ ↓", "key-variations"),
        ("P N", "key-errors"),
        ("Tab ← ↑ → ↓", "key-move"),
        ("Enter", "key-play"),
        ("V", "key-values"),
        ("B", "play-best"),
        ("T", "key-better"),
        ("R", "key-retry"),
        ("C", "note-help"),
        ("G", "back-to-game"),
        ("L", "learn"),
        ("Delete", "delete"),
        ("U", "restore"),
        ("E", "show-values"),
        ("M", "show-numbers"),
    ]
}
