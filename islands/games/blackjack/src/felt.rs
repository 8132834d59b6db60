//! The felt: both hands, the pot, the cash and the deck.

use crate::flow::BlackjackPlay;
use crate::stake::Stake;
use crate::status::{result_name, round_result, total};
use kit::cards::Fan;
use kit::table::Status;
use kit::{Text, Word, flag, use_table, word};
use rules::blackjack::Blackjack;
use rules::cards::Card;
use sycamore::prelude::*;

/// The ten lowest cards of a deck make 18, and any eleventh ends the hand.
const MOST_CARDS: usize = 11;

/// Whose cards: the dealer's, or one of the player's two hands.
#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Dealer,
    Player(usize),
}

impl Holder {
    fn face_up(self, game: &Blackjack) -> &[Card] {
        match self {
            Self::Dealer => game.dealer(),
            Self::Player(place) => game.hands().get(place).map_or(&[], |hand| &hand.cards),
        }
    }
}

#[component]
pub fn Felt() -> View {
    let (table, label) = (use_table::<BlackjackPlay>(), word("your-cards"));
    let result = move || {
        let game = table.game();
        let settled = game.hands().iter().any(|hand| hand.verdict.is_some());
        settled.then(|| result_name(round_result(&game).0))
    };
    view! {
        div(class="felt", data-result=result) {
            div(id="dealer") { Hand(holder=Holder::Dealer) }
            Status::<BlackjackPlay> {}
            // Deal takes the focus out of the bet field, where the keys would be typed, and leaves it here.
            div(id="player", role="group", aria-label=label, tabindex="-1", r#ref=table.home) {
                Hand(holder=Holder::Player(0))
                Hand(holder=Holder::Player(1))
            }
            div(class="figures") {
                Figure(id="cash", value=Blackjack::cash)
                Figure(id="pot", value=Blackjack::pot)
                Figure(id="cards-left", value=Blackjack::cards_left) {
                    span(class="deck", style=format!("--left:{}", table.game().cards_left()))
                }
            }
        }
    }
}

/// `id` is also the key of its label.
#[component(inline_props)]
fn Figure(id: &'static str, value: fn(&Blackjack) -> u32, children: Children) -> View {
    let table = use_table::<BlackjackPlay>();
    view! {
        p(class="figure") {
            span { Word(key=id) }
            span(id=id) { Text(of=move || value(&table.game()).to_string()) }
            (children)
        }
    }
}

/// A hand and its total.
#[component(inline_props)]
fn Hand(holder: Holder) -> View {
    let table = use_table::<BlackjackPlay>();
    let card = move |place: usize| {
        let game = table.game();
        let face_down = (holder == Holder::Dealer && game.has_face_down()).then_some(None);
        let mut cards = holder.face_up(&game).iter().copied().map(Some).chain(face_down);
        Some((cards.nth(place)?, game.rounds()))
    };
    let points = move || match holder.face_up(&table.game()) {
        [] => String::new(),
        cards => total(&table.game(), cards),
    };
    let split = move || table.game().hands().len() > 1;
    let active = move || table.game().active().map(Holder::Player) == Some(holder);
    let owner = if holder == Holder::Dealer { "dealer" } else { "you" };
    let stake = match holder {
        Holder::Dealer => View::new(),
        Holder::Player(place) => view! { Stake(place=place) },
    };
    view! {
        div(class="hand", hidden=holder == Holder::Player(1) && !split(), data-active=flag(split() && active())) {
            Fan(owner=owner, most=MOST_CARDS, card=card, total=points)
            (stake)
        }
    }
}
