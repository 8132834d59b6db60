//! A hand on the felt, at the table and in the trainer.

use kit::cards::{Fan, total_name};
use kit::flag;
use rules::blackjack::Blackjack;
use rules::cards::Card;
use std::rc::Rc;
use sycamore::prelude::*;

/// Ten aces, a two and nine more aces.
const MOST_CARDS: usize = 20;

/// The game on show.
pub type Shown = ReadSignal<Rc<Blackjack>>;

pub fn total(game: &Blackjack, cards: &[Card]) -> String {
    let total = game.total(cards);
    total_name(total.points, total.soft)
}

/// The player's hand in that place, or with none the dealer's. The children lie below its cards.
#[component(inline_props)]
pub fn Hand(game: Shown, #[prop(!optional)] place: Option<usize>, children: Children) -> View {
    let lying = create_selector(move || {
        let game = game.get_clone();
        let cards = match place {
            Some(place) => game.hands().get(place).map_or(&[][..], |hand| &hand.cards),
            None => game.dealer(),
        };
        let face_down = (place.is_none() && game.has_face_down()).then_some(None);
        let points = if cards.is_empty() { String::new() } else { total(&game, cards) };
        let dealt =
            cards.iter().copied().map(Some).chain(face_down).map(|card| (card, game.rounds()));
        (dealt.collect::<Vec<_>>(), points)
    });
    let card = move |nth: usize| lying.with(|lying| lying.0.get(nth).copied());
    let hands = move || game.with(|game| game.hands().len());
    let is_active =
        move || hands() > 1 && place.is_some() && game.with(|game| game.active()) == place;
    let owner = if place.is_some() { "you" } else { "dealer" };
    view! {
        div(class="hand", hidden=place >= Some(hands().max(1)), data-active=flag(is_active())) {
            Fan(owner=owner, most=MOST_CARDS, card=card, total=move || lying.with(|lying| lying.1.clone()))
            (children)
        }
    }
}
