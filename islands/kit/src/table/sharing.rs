//! Handing the game to someone: Share, and in a game by link, Send.

use super::state::{Island, Table, use_table};
use crate::browser::element;
use crate::controls::{Action, Button, Outbox, OutboxField, Popup, Text, flag};
use crate::island::Whereabouts;
use crate::words::{say, word};
use play::{Match, Session};
use rules::Event;
use sycamore::prelude::*;

pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";

/// The panel must be open before its field can be selected, so handlers open it.
#[derive(Clone, Copy, Default)]
pub(super) struct Sharing {
    panel: NodeRef,
    link: Outbox,
    text: Outbox,
    /// What is offered beside the link: the string that names it, and the text.
    offered: Signal<Option<(&'static str, String)>>,
    /// The key of the line that says what the link does.
    note: Signal<Option<&'static str>>,
}

/// Opens the panel and hands the link on.
pub fn share<P: Island>(table: Table<P>) -> Action {
    let (sharing, place) = (use_context::<Sharing>(), use_context::<Whereabouts>());
    let share = move || {
        let session = table.session();
        let address = format!("{}#{}", place.address("play.html"), session.link());
        let result = P::result_text(&session).map(|text| format!("{text}\n{address}"));
        // In a game by link, the link is the one thing to send.
        let transcript = P::transcript(&session).filter(|_| session.friend().is_none());
        sharing.offered.set(result.clone().map(|text| ("copy-result", text)).or(transcript));
        sharing.note.set(Some(match session.friend() {
            _ if address.starts_with("file:") => "share-note-disk",
            Some(_) => "send-note",
            None => P::share_note(&session),
        }));
        sharing.text.clear();
        element::pop(sharing.panel, true);
        if let Some(result) = result {
            sharing.link.fill(&address);
            sharing.text.send(&result, "");
        } else {
            sharing.link.send(&greeting(&session), &address);
            table.change(&Match::send);
        }
    };
    Action::new(move || table.is_ready(), share)
}

/// The line that goes with a link to a friend.
fn greeting<P: Island>(session: &Session<P>) -> String {
    let last = session.record.events().last().copied();
    let key = match () {
        () if session.friend().is_none() => return String::new(),
        () if session.outcome().is_some() => "send-over",
        () if session.sent == 0 || last.is_none() => "send-invitation",
        () if last.and_then(P::aside).is_some() => "send-aside",
        () => "send-move",
    };
    say(key, &[("game", &word("title")), ("cell", &last.map(Event::text).unwrap_or_default())])
}

#[component]
pub fn ShareButton<P: Island>() -> View {
    let share = share(use_table::<P>());
    view! { Button(id="share", class="tool", action=share, label="share", icon=SHARE) }
}

/// The main button once the player has moved. It stays, less loud, for sending the same link again.
#[component]
pub fn SendButton<P: Island>() -> View {
    let table = use_table::<P>();
    let due = move || table.session().must_send();
    let label = move || {
        let session = table.session();
        word(match () {
            () if !session.must_send() => "send-again",
            () if session.outcome().is_some() => "send-result",
            () if session.progress() == 0 => "send-invite",
            () => "send",
        })
    };
    let hidden = move || {
        let session = table.session();
        !session.waits_for_friend() && session.friend().and(session.outcome()).is_none()
    };
    view! {
        Button(id="send", class="button", action=share(table), hidden=hidden, data-due=flag(due())) { Text(of=label) }
    }
}

#[component]
pub(super) fn SharePanel() -> View {
    let Sharing { panel, link, text, offered, note } = use_context();
    let copy = Action::always(move || text.copy(&offered.get_clone().unwrap_or_default().1));
    let label = move || offered.get_clone().map(|(key, _)| word(key)).unwrap_or_default();
    view! {
        Popup(id="sharing", title="share", node=panel) {
            p { Text(of=move || note.get().map(word).unwrap_or_default()) }
            OutboxField(outbox=text, id="share-text", label="share-text", multiline=true)
            Button(id="copy-text", class="button", hidden=move || offered.with(Option::is_none), action=copy) {
                Text(of=label)
            }
            OutboxField(outbox=link, id="share-link", label="link")
        }
    }
}
