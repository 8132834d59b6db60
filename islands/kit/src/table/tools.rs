//! The small buttons beside a game: undo, redo, share, and Play again.

use super::keys::shortcut;
use super::state::{Island, Table, use_table};
use crate::browser::{address, element};
use crate::controls::{Action, Button, Outbox, OutboxField, Popup, Text, Word};
use crate::words::word;
use play::Match;
use sycamore::prelude::*;

const UNDO: &str = "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3";
const REDO: &str = "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3";
const SHARE: &str = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";
const SWAP: &str = "M16 3l4 4-4 4M20 7H6M8 13l-4 4 4 4M4 17h14";

#[component]
pub fn HistoryButtons<P: Island>() -> View {
    let table = use_table::<P>();
    let undo = Action::new(move || table.read(Match::can_undo), move || table.change(&Match::undo));
    let redo = Action::new(move || table.read(Match::can_redo), move || table.change(&Match::redo));
    view! {
        Button(id="undo", class="tool", action=shortcut("u", undo.repeating()), label="undo", icon=UNDO)
        Button(id="redo", class="tool", action=shortcut("r", redo.repeating()), label="redo", icon=REDO)
    }
}

/// What Share does, as a context for other buttons that offer the same.
#[derive(Clone)]
pub struct Share(pub Action);

/// Share, with the panel that it opens.
#[component]
pub fn ShareButton<P: Island>() -> View {
    let table = use_table::<P>();
    // The panel must be open before its field can be selected, so the handler opens it.
    let (panel, link, text) = (create_node_ref(), Outbox::default(), Outbox::default());
    let offered = create_signal(None::<(&str, String)>);
    let share = move || {
        let session = table.session();
        let address = format!("{}#{}", address::page(), session.link());
        offered.set(P::transcript(&session));
        text.clear();
        element::pop(panel, true);
        match offered.get_clone().filter(|_| P::LINK_SPOILS) {
            Some((_, result)) => {
                link.fill(&address);
                text.copy(&result);
            }
            None => link.share(&address),
        }
    };
    let share = Action::new(move || table.is_ready(), share);
    provide_context(Share(share.clone()));
    let copy = Action::always(move || text.copy(&offered.get_clone().unwrap_or_default().1));
    let label = move || offered.get_clone().map(|(key, _)| word(key)).unwrap_or_default();
    view! {
        div(class="sharing") {
            Button(id="share", class="tool", action=share, label="share", icon=SHARE)
            Popup(id="sharing", title="share", node=panel) {
                p { Word(key="share-note") }
                OutboxField(outbox=link, id="share-link", label="link")
                Button(id="copy-text", class="button", hidden=move || offered.with(Option::is_none), action=copy) {
                    Text(of=label)
                }
                OutboxField(outbox=text, id="share-text", label="share-text", multiline=true)
            }
        }
    }
}

fn again<P: Island>(table: Table<P>, swap: bool) -> Action {
    let again = move || {
        table.change(&|game| game.again(swap));
        table.focus_home();
    };
    Action::new(move || table.is_over(), again)
}

/// Play again, which shows once the game is over.
#[component]
pub fn AgainButton<P: Island>() -> View {
    let again = shortcut("n", again(use_table::<P>(), false));
    view! { Button(id="again", class="button primary when-over", action=again, label="again") }
}

/// Play again with the sides changed.
#[component]
pub fn SwapButton<P: Island>() -> View {
    let swap = again(use_table::<P>(), true);
    view! { Button(id="swap", class="tool when-over", action=swap, label="swap", icon=SWAP) }
}
