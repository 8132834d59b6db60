//! What surrounds every game: `#game` and its state, and the bar above it.

use super::live;
use super::menu::Menu;
use super::notices::{BadLink, GameNotice};
use super::offers::OfferNotice;
use super::sharing::{SharePanel, Sharing};
use super::state::{Island, Table, use_table};
use super::waiting::{is_waiting, needs_link};
use crate::browser::element;
use crate::controls::{HomeTool, MenuButton, StorageNotice, Word, flag, served_only};
use crate::controls::{provide_keys, shield_from_popups};
use crate::words::word;
use play::{Connection, Match, Sides, Stage};
use rules::{Outcome, Side};
use sycamore::prelude::*;

/// The whole of a play page's island.
pub fn play_page<P: Island>() -> View {
    let table = Table::<P>::new();
    provide_context(table);
    provide_context(Sharing::default());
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
    let offers = P::WITH_FRIENDS.then(|| {
        live::connect(table);
        view! { OfferNotice::<P> {} }
    });
    view! {
        div(class="frame") {
            (game)
            BadLink::<P> {}
            Menu::<P> {}
            StorageNotice(next=table.home)
            GameNotice::<P> {}
            (offers)
            SharePanel {}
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
    let winner = move || match table.session().outcome().filter(|_| P::SIDES != Sides::One)? {
        Outcome::Won(side) => Some(P::number(table.session().game(), side)),
        drawn => Some(drawn.digit().to_owned()),
    };
    let relay = move || match table.read(|game| game.is_live().then(|| game.connection()))? {
        Connection::Opening => None,
        Connection::Connected(_) => Some("connected"),
        Connection::Lost => Some("lost"),
    };
    let waiting = move || {
        table.read(|game| {
            is_waiting(game).then(|| if needs_link(game) { "to-send" } else { "sent" })
        })
    };
    view! {
        div(
            ..attributes,
            id="game",
            hidden=table.read(|game| matches!(game.stage(), Stage::BadLink(_))),
            data-state=state,
            data-turn=turn().map(|side| P::number(&table.game(), side)),
            data-winner=winner,
            data-seat=table.session().seat().map(Side::digit),
            data-relay=relay,
            data-waiting=waiting,
            data-assisted=flag(table.session().assisted && !table.session().guest),
            data-guest=flag(table.session().guest),
            // Nothing is animated in a game that has only been opened.
            data-beat=flag(table.beat() > 0),
        ) { (children) }
    }
}

/// The top of a table that has room for its name, which the children follow.
#[component(inline_props)]
pub fn Bar(children: Children) -> View {
    view! { div(class="bar") { HomeTool {} Heading {} (children) MenuButton {} } }
}

/// The game's name, and the tags of a guest game, of one that had help, and of a live one.
#[component]
pub fn Heading() -> View {
    served_only(|| {
        view! {
            div(class="heading") {
                div {
                    span(class="title", role="heading", aria-level="1") { Word(key="title") }
                    span(class="guest-tag", title=word("guest-note")) { Word(key="guest") }
                    span(class="help-tag", title=word("helped-note")) { Word(key="helped") }
                    span(class="live-tag") { Word(key="relay-tag") }
                    span(class="lost-tag") { Word(key="relay-lost-tag") }
                }
            }
        }
    })
}
