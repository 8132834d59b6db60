//! What surrounds every game: `#game` and its state, and the bar above it.

use super::keys::provide_keys;
use super::menu::{Menu, MenuButton};
use super::refusal::{BadLink, EngineFailure};
use super::replay::Replay;
use super::state::{Island, Table, use_table};
use super::tools::{AgainButton, ShareButton};
use crate::browser::element;
use crate::controls::{StorageNotice, SwitchButton, Word, flag, served_only, shield_from_popups};
use crate::words::word;
use play::{Match, Sides, Stage};
use rules::{Game, Next, Outcome, Side};
use sycamore::prelude::*;

const SPEAKER: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6.5a8 8 0 010 11";

/// The whole of a play page's island.
pub fn play_page<P: Island>((): ()) -> View {
    let table = Table::<P>::new();
    provide_context(table);
    provide_keys(move || table.is_ready());
    shield_from_popups();
    // The controls of a finished game are hidden when it goes on, and must not take the focus along.
    let over = create_selector(move || table.is_over());
    on_mount(move || {
        create_effect(move || {
            if !over.get() && element::has_focus_within(".when-over") {
                on_mount(move || table.focus_home());
            }
        });
    });
    let game = P::view();
    view! {
        div(class="frame") {
            (game)
            BadLink::<P> {}
            Menu::<P> {}
            StorageNotice(next=table.home)
            EngineFailure::<P> {}
        }
    }
}

/// `#game`, which says in its attributes how the game stands.
#[component(inline_props)]
pub fn GameArea<P: Island>(
    #[prop(attributes(html, div))] attributes: Attributes,
    children: Children,
) -> View {
    let table = use_table::<P>();
    let state = move || match () {
        () if table.is_over() => "over",
        () if table.read(Match::is_busy) => "busy",
        () => "playing",
    };
    let turn = move || P::turn(&table.session(), &table.game()).filter(|_| P::SIDES != Sides::One);
    let winner = move || match table.session().game().next() {
        _ if P::SIDES == Sides::One => None,
        Next::Over(Outcome::Won(side)) => Some(side.digit()),
        Next::Over(Outcome::Drawn) => Some("0"),
        _ => None,
    };
    view! {
        div(
            ..attributes,
            id="game",
            hidden=table.read(|game| matches!(game.stage(), Stage::BadLink(_))),
            data-state=state,
            data-turn=turn().map(Side::digit),
            data-winner=winner,
            data-guest=flag(table.session().guest),
            // Nothing is animated in a game that has only been opened.
            data-beat=flag(table.beat() > 0),
        ) { (children) }
    }
}

/// The top of a table that has room for its name. The children stand before sound, Share and the menu.
#[component(inline_props)]
pub fn Bar<P: Island>(children: Children) -> View {
    let sound = use_table::<P>().sound;
    view! {
        div(class="bar") {
            Heading {}
            (children)
            SwitchButton(id="sound-button", switch=sound, label="sound", icon=SPEAKER)
            ShareButton::<P> {}
            MenuButton {}
        }
    }
}

/// Play again and the replay, in a row that keeps its room while they are hidden.
#[component(inline_props)]
pub fn Ending<P: Island>(children: Children) -> View {
    view! { div(class="ending") { AgainButton::<P> {} Replay::<P> {} (children) } }
}

/// The game's name, and a tag that shows in a guest game.
#[component]
pub fn Heading() -> View {
    served_only(|| {
        view! {
            div(class="heading") {
                div {
                    span(class="title", role="heading", aria-level="1") { Word(key="title") }
                    span(class="guest-tag", title=word("guest-note")) { Word(key="guest") }
                }
            }
        }
    })
}
