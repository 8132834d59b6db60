//! The two names: whose each is, and how it follows its player from side to side.

use crate::state::{Entry, Form};
use kit::controls::bind_typed;
use kit::field::{AGAINST, FRIEND, Kind, STARTS};
use kit::words::side_name;
use kit::{Text, word};
use play::{COMPUTER, SEATS};
use rules::Side;
use sycamore::prelude::*;

/// Who has a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sitter {
    /// One of two people at this screen.
    Person(Side),
    /// The one person who plays the computer.
    Alone,
    Computer,
    /// The person who invites a friend, and must tell them a name.
    Inviter,
    /// They can give their own name, so it may be left blank.
    Friend,
}

impl Sitter {
    /// What stands in the field until a name is given.
    pub fn unnamed(self) -> String {
        match self {
            Self::Person(side) => side_name(side),
            Self::Alone => word("you"),
            _ => String::new(),
        }
    }
}

/// The place of a field among the seats, if it is one.
pub(crate) fn seat_of(entry: &Entry) -> Option<usize> {
    matches!(entry.field.kind, Kind::Seat).then(|| usize::from(entry.field.id == SEATS[1]))
}

impl Form {
    pub(crate) fn sitters(&self) -> [Sitter; 2] {
        let [here, away] = match &*self.text(AGAINST) {
            COMPUTER => [Sitter::Alone, Sitter::Computer],
            FRIEND => [Sitter::Inviter, Sitter::Friend],
            _ => return Side::BOTH.map(Sitter::Person),
        };
        if self.text(STARTS) == "1" { [away, here] } else { [here, away] }
    }

    /// The name that was given for each seat, or nothing.
    pub(crate) fn names(&self) -> [String; 2] {
        [0, 1].map(|seat| {
            let text = self.text(SEATS[seat]);
            if text == self.seated.get()[seat].unnamed() { String::new() } else { text }
        })
    }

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

    /// What is wrong with a seat's name, if anything.
    pub(crate) fn check_seat(&self, seat: usize) -> Option<String> {
        let (text, sitters) = (self.text(SEATS[seat]), self.sitters());
        if sitters[seat] == Sitter::Friend && text.trim().is_empty() {
            return None;
        }
        match (self.name(&text), self.name(&self.text(SEATS[0]))) {
            (Err(wrong), _) => Some(wrong),
            (Ok(name), Ok(first)) if seat == 1 && sitters[0] != Sitter::Computer => {
                name.is_same(&first, self.store.device()).then(|| word("name-taken"))
            }
            _ => None,
        }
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
