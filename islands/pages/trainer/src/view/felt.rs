//! The felt: the table's rule, the hands, and the sitting's figures.

use super::state::use_page;
use super::wording::{signed, status, true_count};
use crate::model::{Stage, Trainer};
use kit::browser::intl;
use kit::cards::Fan;
use kit::controls::{Icon, shortcut};
use kit::{Action, Button, Region, Text, Word, flag, say, word};
use rules::cards::Card;
use sycamore::prelude::*;

/// Eight aces, a four and five more aces make the longest hand that right play can reach.
const MOST_CARDS: usize = 14;

#[component]
pub fn Felt() -> View {
    let (page, label) = (use_page(), word("your-cards"));
    let rule = move || word(&["soft17-", page.trainer().rule.name()].concat());
    // The same words for the next hand are spoken again.
    let told = create_selector(move || (page.trainer().hands, status(&page.trainer())));
    view! {
        div(class="felt") {
            Button(id="soft17", class="inscription", action=page.hits_soft_17.flip(), title=word("change-rule")) {
                Text(of=rule)
                Icon(outline="M4 8h15l-4-4M20 16H5l4 4")
            }
            div(id="dealer") { Hand(place=None) }
            p(id="status", role="status") { Region(of=move || told.get_clone().1.into()) }
            div(id="player", role="group", aria-label=label, tabindex="-1", r#ref=page.home) {
                Hand(place=Some(0))
                Hand(place=Some(1))
            }
            div(class="figures") {
                Figure(id="score", value=score)
                Figure(id="run", value=|trainer| intl::number(trainer.tally.run))
                Figure(id="weak", value=|trainer| trainer.weak.len().to_string())
                Count {}
            }
        }
    }
}

fn score(trainer: &Trainer) -> String {
    [trainer.tally.right, trainer.tally.asked].map(intl::number).join("/")
}

/// `id` is also the key of its label.
#[component(inline_props)]
fn Figure(id: &'static str, value: fn(&Trainer) -> String) -> View {
    let page = use_page();
    view! { p(class="figure") { span { Word(key=id) } span(id=id) { Text(of=move || value(&page.trainer())) } } }
}

/// The count is nowhere in the page until it is asked for, and then only until the next hand.
#[component]
fn Count() -> View {
    let (page, shown_at) = (use_page(), create_signal(0));
    let may_look =
        move || page.trainer().is_counting() && !matches!(page.trainer().stage, Stage::Checking(_));
    let shown = create_selector(move || may_look() && shown_at.get() == page.trainer().hands);
    let look = move || shown_at.set(if shown.get() { 0 } else { page.trainer().hands });
    let action = shortcut("k", Action::new(may_look, look).repeating());
    let running = move || signed(page.trainer().shoe.running_count().into(), "0");
    let value = move || if shown.get() { running() } else { word("count-show") };
    let detail = move || {
        let lines = shown.get().then(|| {
            let spoken = say("count-is", &[("number", &running())]);
            let seen = true_count(&page.trainer().shoe);
            view! { span(class="spoken") { (spoken) " " } (seen) }
        });
        lines.into()
    };
    view! {
        Button(id="show-count", class="figure", action=action, hidden=move || !page.trainer().is_counting(), aria-pressed=shown.get().to_string()) {
            span { Word(key="count") }
            span(id="count") { Text(of=value) }
        }
        p(id="true-count", role="status") { Region(of=detail) }
    }
}

/// The player's hand in that place, or with none the dealer's.
#[component(inline_props)]
fn Hand(#[prop(!optional)] place: Option<usize>) -> View {
    let page = use_page();
    let face_up = move || -> Vec<Card> {
        let round = &page.trainer().round;
        place
            .map_or(Some(&round.dealer), |place| round.hands.get(place))
            .cloned()
            .unwrap_or_default()
    };
    let card = move |nth: usize| {
        let face_down = (place.is_none() && page.trainer().round.has_face_down()).then_some(None);
        Some((face_up().into_iter().map(Some).chain(face_down).nth(nth)?, page.trainer().hands))
    };
    let points = move || match &face_up()[..] {
        [] => String::new(),
        cards => super::wording::total_of(cards),
    };
    let is_active = move || {
        let round = &page.trainer().round;
        round.hands.len() > 1 && round.has_face_down() && place == Some(round.active)
    };
    let owner = if place.is_some() { "you" } else { "dealer" };
    view! {
        div(class="hand", hidden=place == Some(1) && face_up().is_empty(), data-active=flag(is_active())) {
            Fan(owner=owner, most=MOST_CARDS, card=card, total=points)
        }
    }
}
