//! What a table shows while it waits for a friend: how the move is getting there, or a way to bring in the reply.

use super::names::called;
use super::state::{Island, use_table};
use crate::controls::{Opener, PasteLink, Popup, Text, Word};
use crate::words::say;
use play::{Connection, Match};
use sycamore::prelude::*;

/// It is the friend's turn, and the latest position is on show.
pub(super) fn is_waiting<P: Island>(game: &Match<P>) -> bool {
    P::WITH_FRIENDS
        && game.session().waits_for_friend()
        && !game.is_playing_back()
        && game.cursor().is_none()
}

/// A link must be sent, as no relay will do it.
pub(super) fn needs_link<P: Island>(game: &Match<P>) -> bool {
    let is_carried =
        game.is_live() && game.session().is_in_reach() && game.connection() != Connection::Lost;
    game.session().must_send() && !is_carried
}

/// It shares its place with Send.
#[component]
pub fn Waiting<P: Island>() -> View {
    let table = use_table::<P>();
    let is_live = create_selector(move || table.read(Match::is_live));
    let delivery = move || {
        let session = table.session();
        let Some(friend) = session.friend().filter(|_| is_live.get()) else { return String::new() };
        let key = match table.read(Match::connection) {
            Connection::Lost if session.must_send() => "relay-unsent",
            Connection::Lost => "relay-lost",
            _ if !session.friendship.has_joined(friend) => "relay-not-joined",
            _ if session.must_send() => "relay-sending",
            _ if session.has_moved(friend.other()) => "relay-sent",
            _ => "relay-joined",
        };
        say(key, &[("name", &called(&session, friend))])
    };
    view! {
        div(class="waiting") {
            p(id="delivery", hidden=!is_live.get()) { Text(of=delivery) }
            Opener(id="paste-reply", class="button", panel="pasting", hidden=move || is_live.get()) { Word(key="paste-reply") }
        }
    }
}

#[component]
pub(super) fn PastePanel<P: Island>() -> View {
    let games = vec![<P::Game as rules::Game>::SLUG.to_owned()];
    view! { Popup(id="pasting", title="paste-reply") { PasteLink(games=games, top="../") } }
}
