//! The two names: their fields, and how each follows its player from side to side.

use super::player::Player;
use super::state::{Entry, Form};
use crate::controls::bind_typed;
use crate::{Text, word};
use play::SEATS;
use sycamore::prelude::*;

impl Form {
    /// Whether its names are those of two sides, and not just of players in turn.
    pub(super) fn has_seats(&self) -> bool {
        self.entries.iter().any(|entry| entry.seat().is_some())
    }

    pub(super) fn set_names(&self, names: [String; 2]) {
        self.seated.set(self.players());
        if !self.has_seats() {
            return;
        }
        for ((id, name), player) in SEATS.into_iter().zip(names).zip(self.players()) {
            self.set(id, if name.is_empty() { player.unnamed() } else { name });
        }
    }

    /// Keeps each name with its player as the opponent and the starter change.
    pub(super) fn follow_players(&self) {
        let form = self.clone();
        let players = create_selector(move || form.players());
        let form = self.clone();
        create_effect(on(players, move || {
            let away_first =
                |[first, _]: [Player; 2]| matches!(first, Player::Computer | Player::Friend);
            let (mut names, before) = (form.names(), form.seated.get());
            if before != players.get() {
                if away_first(before) != away_first(players.get()) {
                    names.reverse();
                }
                form.set_names(names);
            }
        }));
    }
}

/// A name's field, whose label says whose it is.
#[component(inline_props)]
pub(super) fn SeatName(entry: Entry) -> View {
    let (form, error, node) = (use_context::<Form>(), entry.error(), entry.node);
    let [id, label_for, key] = [(); 3].map(|()| entry.field.id.clone());
    let (hidden, served) = (entry.hidden(), entry.default.clone());
    bind_typed(node, entry.text);
    let label =
        move || match SEATS.iter().position(|&seat| seat == key).map(|seat| form.players()[seat]) {
            Some(Player::Friend) => word("friend-name"),
            Some(Player::Person(_)) | None => word(&key),
            _ => word("your-name"),
        };
    let [message, described] = [(); 2].map(|()| format!("{id}-error"));
    let invalid = move || error.with(|error| !error.is_empty()).then_some("true");
    view! {
        div(class="field", hidden=hidden.get()) {
            label(r#for=label_for) { Text(of=label) }
            input(id=id, r#ref=node, value=served, dir="auto", autocomplete="off", "spellcheck"="false", aria-describedby=described, aria-invalid=invalid)
            p(id=message, class="error", aria-live="polite") { Text(of=move || error.get_clone()) }
        }
    }
}
