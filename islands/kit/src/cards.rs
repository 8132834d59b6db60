//! A hand of playing cards on the felt. Its strings, its styles and the cards' faces are the game's.

use crate::{Region, Text, Word, say, word};
use rules::cards::Card;
use sycamore::prelude::*;

pub fn card_name(card: Card) -> String {
    let rank = match card.rank() {
        rank @ 2..=10 => rank.to_string(),
        rank => word(&format!("rank-{rank}")),
    };
    say(["spades", "hearts", "diamonds", "clubs"][card.suit() as usize], &[("rank", &rank)])
}

/// A total is `soft` while an ace in it could count for less.
pub fn total_name(points: u32, soft: bool) -> String {
    let total = points.to_string();
    if soft && points < 21 { say("soft", &[("total", &total)]) } else { total }
}

/// A card, `None` if it lies face down, and its round, so that the same one in the next round is dealt afresh.
pub type Dealt = (Option<Card>, u32);

/// A hand's cards under its owner and its total. Each card has a place of its own, so that a new one leaves
/// the others alone. `Indexed` would do that too, for 5 KB more.
#[component(inline_props)]
pub fn Fan(
    /// The key of the owner's name.
    owner: &'static str,
    /// How many places there are.
    most: usize,
    /// What lies in a place.
    card: impl Fn(usize) -> Option<Dealt> + Copy + 'static,
    total: impl Fn() -> String + 'static,
) -> View {
    let place = move |place: usize| {
        let dealt = create_selector(move || card(place));
        view! { Region(of=move || dealt.get().map(|(card, _)| view! { Face(card=card) }).into()) }
    };
    let cards: Vec<View> = (0..most).map(place).collect();
    view! {
        p { span { Word(key=owner) } span(class="total") { Text(of=total) } }
        div(class="cards") { (cards) }
    }
}

/// A card, or the back of one.
#[component(inline_props)]
fn Face(#[prop(!optional)] card: Option<Card>) -> View {
    let (code, name, picture) = match card {
        Some(card) => (card.code(), card_name(card), format!("#rank-{}", card.rank())),
        None => ("back".to_owned(), word("face-down"), "#card-back".to_owned()),
    };
    view! {
        div(class="card", data-card=code, role="img", aria-label=name) {
            svg(viewBox="0 0 100 140") { r#use(href=picture) }
        }
    }
}
