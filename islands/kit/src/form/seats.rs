//! The two names: their fields, and how each follows its player from side to side.

use crate::sitter::Sitter;
use crate::state::{Entry, Form};
use kit::controls::bind_typed;
use kit::{Text, word};
use play::SEATS;
use sycamore::prelude::*;

impl Form {
    pub(crate) fn set_names(&self, names: [String; 2]) {
        self.seated.set(self.sitters());
        for ((id, name), sitter) in SEATS.into_iter().zip(names).zip(self.sitters()) {
            self.set(id, if name.is_empty() { sitter.unnamed() } else { name });
        }
    }

    /// Keeps each name with its player as the opponent and the starter change.
    pub(crate) fn follow_players(&self) {
        let form = self.clone();
        let sitters = create_selector(move || form.sitters());
        let form = self.clone();
        create_effect(on(sitters, move || {
            let away_first =
                |[first, _]: [Sitter; 2]| matches!(first, Sitter::Computer | Sitter::Friend);
            let (mut names, before) = (form.names(), form.seated.get());
            if before != sitters.get() {
                if away_first(before) != away_first(sitters.get()) {
                    names.reverse();
                }
                form.set_names(names);
            }
        }));
    }
}

/// A name's field, whose label says whose it is.
#[component(inline_props)]
pub(crate) fn SeatName(entry: Entry, seat: usize) -> View {
    let (form, id, error, node) = (use_context::<Form>(), SEATS[seat], entry.error(), entry.node);
    let (hidden, served) = (entry.hidden(), entry.default.clone());
    bind_typed(node, entry.text);
    let label = move || match form.sitters()[seat] {
        Sitter::Person(_) => word(id),
        Sitter::Friend => word("friend-name"),
        _ => word("your-name"),
    };
    let [message, described] = [(); 2].map(|()| format!("{id}-error"));
    let invalid = move || error.with(|error| !error.is_empty()).then_some("true");
    view! {
        div(class="field", hidden=hidden.get()) {
            label(r#for=id) { Text(of=label) }
            input(id=id, r#ref=node, value=served, dir="auto", autocomplete="off", "spellcheck"="false", aria-describedby=described, aria-invalid=invalid)
            p(id=message, class="error", aria-live="polite") { Text(of=move || error.get_clone()) }
        }
    }
}
