//! One unfinished game in the list.

use super::picture::{Company, Glance, glance};
use kit::browser::intl;
use kit::device::use_store;
use kit::words::{find, seat_name};
use kit::{Action, Button, Text, Word, flag, say, word};
use play::name::isolated;
use play::store::results::Opponent;
use play::store::{Saved, Standing};
use rules::{Next, Side};
use std::cmp::Reverse;
use sycamore::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub game: String,
    pub colour: String,
    pub saved: Saved,
}

impl Listed {
    pub fn is(&self, other: &Self) -> bool {
        self.game == other.game && self.saved.id == other.saved.id
    }

    /// Those that wait for the player come first, and then the latest.
    pub fn order(&self) -> (bool, Reverse<u64>) {
        (self.saved.standing == Standing::Waiting, Reverse(self.saved.played))
    }

    fn word(&self, key: &str) -> Option<String> {
        find(&[&self.game, "/", key].concat())
    }

    fn name(&self, side: Side, glance: &Glance) -> String {
        match &*self.saved.names[side.index()] {
            "" if glance.picks_colours => seat_name(side),
            "" => self.word(&["side-", side.digit()].concat()).unwrap_or_default(),
            name => isolated(name),
        }
    }

    fn opponent(&self, glance: &Glance) -> String {
        let company = glance.company;
        let against = |name: String| say("against", &[("name", &name)]);
        match Opponent::of(&self.saved) {
            Opponent::Computer { level, .. } => against(word(&format!("computer-level-{level}"))),
            Opponent::Friend { side } if self.saved.names[side.index()].is_empty() => {
                word("with-friend")
            }
            Opponent::Friend { side } => say("by-link", &[("name", &self.name(side, glance))]),
            Opponent::Nobody if company == Company::Seats => say(
                "between",
                &[
                    ("first", &self.name(Side::One, glance)),
                    ("second", &self.name(Side::Two, glance)),
                ],
            ),
            Opponent::Nobody => {
                match (self.saved.notes.get("daily"), self.saved.notes.get("challenge")) {
                    (None, None) => word(match company {
                        Company::Dealer => "against-dealer",
                        Company::Computer => "against-computer",
                        Company::Pair => "two-people",
                        Company::Seats | Company::Nobody => "alone",
                    }),
                    (None, _) => word("friends-code"),
                    (Some(date), _) => say("daily-of", &[("date", date)]),
                }
            }
        }
    }

    fn whose_move(&self, glance @ Glance { next, company, .. }: &Glance) -> String {
        let turn = |side| say("turn", &[("name", &self.name(side, glance))]);
        match (Opponent::of(&self.saved), *next) {
            (Opponent::Friend { side }, _) if self.saved.standing == Standing::Waiting => {
                turn(side)
            }
            (Opponent::Friend { side }, next)
                if next != Next::Turn(side.other()) || self.saved.outcome.is_some() =>
            {
                word("not-sent")
            }
            (Opponent::Computer { side, .. }, Next::Turn(turn)) if turn == side => {
                word("computers-move")
            }
            (Opponent::Nobody, Next::Turn(side)) if *company == Company::Seats => turn(side),
            (Opponent::Nobody, Next::Turn(Side::Two)) if *company == Company::Computer => {
                word("computers-move")
            }
            _ => word("your-move"),
        }
    }
}

/// One button removes the game and brings it back, so the focus stays where it is.
#[component(inline_props)]
pub fn Card(listed: Listed, removed: Signal<Vec<Listed>>) -> View {
    let glance = glance(&listed.game, &listed.saved);
    let (opponent, turn) = (listed.opponent(&glance), listed.whose_move(&glance));
    let Listed { game, colour, saved } = listed.clone();
    let (title, when) = (listed.word("title").unwrap_or_default(), intl::moment(saved.played));
    let (link, colour) =
        (format!("{game}/play.html#resume={}", &saved.id), format!("--game:{colour}"));
    let (state, guest, which) =
        (saved.standing.name(), saved.guest, format!(": {title}, {opponent}"));
    // Today's puzzle has one attempt, so removing it would be a way round that.
    let fixed = saved.notes.get("daily") == Some(&intl::today());
    let gone = create_signal(removed.get_clone().contains(&listed));
    let toggle = Action::always(move || {
        let store = use_store();
        if !gone.get() {
            // Another tab may have played on since the list was drawn.
            let latest = store.game(&listed.game, &listed.saved.id).ok().flatten();
            let saved = latest.unwrap_or_else(|| listed.saved.clone());
            removed.update(|removed| removed.push(Listed { saved, ..listed.clone() }));
            store.remove_game(&listed.game, &listed.saved.id);
            gone.set(true);
        } else if removed
            .get_clone()
            .iter()
            .filter(|old| old.is(&listed))
            .all(|old| store.admit(&old.game, &old.saved))
        {
            removed.update(|removed| removed.retain(|old| !old.is(&listed)));
            gone.set(false);
        }
    });
    let Glance { picture, .. } = glance;
    view! {
        li(style=colour, data-state=state, data-removed=flag(gone.get())) {
            a(data-game=(!gone.get()).then(|| game.clone()), href=(!gone.get()).then(|| link.clone())) {
                span(class="picture", aria-hidden="true") { (picture) }
                span(class="about") {
                    strong { (title) if guest { " " small { Word(key="guest") } } }
                    span { (opponent) }
                    span(class="turn") { (turn) }
                    small { (when) }
                }
            }
            p(role="status") { Text(of=move || if gone.get() { word("removed") } else { String::new() }) }
            Button(class="button remove", hidden=fixed, action=toggle) {
                Text(of=move || word(if gone.get() { "undo" } else { "remove" }))
                span(class="spoken") { (which) }
            }
        }
    }
}
