//! Handing the game to someone: Share, and in a game by link, Send.

use super::state::{Island, Table, use_table};
use super::waiting::needs_link;
use crate::browser::element;
use crate::controls::{Action, Button, Outbox, OutboxField, Popup, Text, flag};
use crate::island::Whereabouts;
use crate::words::{say, sentences, word};
use play::{Match, Session, Sides};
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
            Some(_) if table.read(Match::is_live) => "send-note-live",
            Some(_) => "send-note",
            None => P::share_note(&session),
        }));
        sharing.text.clear();
        element::pop(sharing.panel, true);
        if let Some(result) = result {
            sharing.link.fill(&address);
            sharing.text.send(&result, "", || ());
        } else {
            // The player may have moved again while the share sheet was open.
            let position = table.read(Match::position);
            let gone = move || {
                table.change(&|game| _ = (game.position() == position).then(|| game.mark_sent()))
            };
            sharing.link.send(&greeting(&session), &address, gone);
        }
    };
    Action::new(move || table.is_ready(), share)
}

/// A sentence that names the rules and the clock, unless they are the usual ones.
pub(super) fn terms<P: Island>(session: &Session<P>) -> String {
    let mut terms = P::terms(session);
    terms.extend(session.time_control().map(|(minutes, seconds)| {
        let [minutes, seconds] = [minutes, seconds].map(|number| number.to_string());
        say("time-control", &[("minutes", &minutes), ("seconds", &seconds)])
    }));
    if terms.is_empty() { String::new() } else { say("terms", &[("terms", &terms.join(", "))]) }
}

/// The line that goes with a link to a friend.
fn greeting<P: Island>(session: &Session<P>) -> String {
    let last = session.record.events().last().copied();
    let key = match () {
        () if session.friend().is_none() => return String::new(),
        () if session.outcome().is_some() => "send-over",
        () if is_invitation(session) => "send-invitation",
        () if P::SIDES != Sides::Seated || !session.has_last_word() => "send-turn",
        () if last.and_then(P::aside).is_some() => "send-aside",
        () => "send-move",
    };
    let line =
        say(key, &[("game", &word("title")), ("cell", &last.map(Event::text).unwrap_or_default())]);
    if is_invitation(session) { sentences(&[line, terms(session)]) } else { line }
}

/// Nobody has accepted the game yet.
fn is_invitation<P: Island>(session: &Session<P>) -> bool {
    let is_unanswered = |friend| session.sent == 0 || !session.has_moved(friend);
    session.outcome().is_none() && session.friend().is_some_and(is_unanswered)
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
    let due = move || table.read(needs_link);
    let label = move || {
        let session = table.session();
        word(match () {
            () if !due() && table.read(Match::is_live) => "send-link",
            () if !due() => "send-again",
            () if session.outcome().is_some() => "send-result",
            () if !session.has_last_word() => "send-invite",
            () if is_invitation(&session) && table.read(Match::is_live) => "send-invite",
            () => "send",
        })
    };
    let hidden = move || {
        let session = table.session();
        // An ending needs no sending if it came from the friend, or if the relay has it.
        let may_be_missed =
            session.friend().is_some() && session.has_last_word() && !table.read(Match::is_live);
        !(session.waits_for_friend() || due() || table.is_over() && may_be_missed)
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
