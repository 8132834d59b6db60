//! In a live game: offering a draw, asking to take a move back, and what the friend offers.

use super::names::called;
use super::state::{Island, Table, use_table};
use crate::browser::element;
use crate::controls::{Action, Button, Region};
use crate::words::{say, word};
use play::{Match, Offer};
use sycamore::prelude::*;

pub(super) fn offer<P: Island>(table: Table<P>, offer: Offer) -> Action {
    let make = move || {
        table.change(&|game| game.offer(offer));
        table.remark(word(if offer == Offer::Draw { "draw-offered" } else { "take-back-asked" }));
    };
    Action::new(move || table.read(|game| game.can_offer(offer)), make)
}

/// The menu's items, which close it.
#[component(inline_props)]
pub(super) fn OfferItems<P: Island>(menu: NodeRef) -> View {
    let table = use_table::<P>();
    let item = |(id, kind)| {
        let (action, usable) = (offer(table, kind), offer(table, kind));
        let action = Action::always(move || {
            element::pop(menu, false);
            action.run();
        });
        view! { Button(id=id, class="item", action=action, label=id, hidden=move || !usable.is_usable()) }
    };
    Vec::from([("offer-draw", Offer::Draw), ("take-back", Offer::TakeBack)].map(item)).into()
}

/// A button's label, and its effect.
type Reply<P> = (&'static str, fn(&mut Match<P>));

/// The string of what the player is asked, if anything.
fn question<P: Island>(game: &Match<P>) -> Option<(&'static str, [Reply<P>; 2])> {
    let answers: [Reply<P>; 2] = [("accept", Match::accept), ("decline", Match::decline)];
    let go =
        |label| [(label, Match::open_other_game as _), ("not-now", Match::dismiss_other_game as _)];
    Some(match game.offered() {
        Offer::Draw => ("offers-draw", answers),
        Offer::TakeBack => ("asks-take-back", answers),
        Offer::None if game.rematch_waits() => {
            let is_swapped = game.other_game()?.friend != game.session().friend();
            (if is_swapped { "wants-swap" } else { "wants-rematch" }, go("accept"))
        }
        Offer::None => game.other_game().map(|_| ("second-waits", go("open-game")))?,
    })
}

/// `#offer`. It also tells the player that their own offer was declined.
#[component]
pub(super) fn OfferNotice<P: Island>() -> View {
    let table = use_table::<P>();
    let friend = move || {
        table.session().friend().map(|side| called(&table.session(), side)).unwrap_or_default()
    };
    let asked =
        create_selector(move || table.read(question).map(|question| (question.0, friend())));
    let answer = move |(label, change): Reply<P>| {
        let action = Action::always(move || {
            table.change(&change);
            table.focus_home();
        });
        view! { Button(id=label, class="button", action=action, label=label) }
    };
    let notice = move || {
        let (key, name) = asked.get_clone()?;
        let (text, answers) = (say(key, &[("name", &name)]), untrack(|| table.read(question))?.1);
        let buttons = Vec::from(answers.map(answer));
        Some(view! {
            div(id="offer", class="notice", data-shown="") {
                p { (text) }
                (buttons)
            }
        })
    };
    let is_declined = create_selector(move || table.session().is_declined());
    create_effect(on(is_declined, move || {
        if is_declined.get() {
            table.remark(say("declined", &[("name", &friend())]));
        }
    }));
    view! { div(role="status") { Region(of=move || notice().into()) } }
}
