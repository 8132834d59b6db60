//! The felt: the hands, the pot, the cash and the deck.

use crate::count::CountFigure;
use crate::figures::plain_amount;
use crate::flow::{BlackjackPlay, is_shuffling};
use crate::hand::{Hand, Shown};
use crate::quiz::Quiz;
use crate::stake::Stake;
use crate::status::result_name;
use kit::table::Status;
use kit::{Text, Word, flag, use_table, word};
use rules::blackjack::{Blackjack, MOST_HANDS};
use sycamore::prelude::*;

#[component(inline_props)]
pub fn Felt(game: Shown, quiz: Quiz) -> View {
    let (table, label) = (use_table::<BlackjackPlay>(), word("your-cards"));
    let result =
        move || game.with(|game| game.is_settled().then(|| result_name(game.round_gain())));
    let hand =
        |place| view! { Hand(game=game, place=Some(place)) { Stake(game=game, place=place) } };
    let hands: Vec<View> = (0..MOST_HANDS).map(hand).collect();
    let left = move || game.with(|game| game.cards_left() * 52 / game.rules().deck().len());
    view! {
        div(class="felt", data-result=result, data-shuffling=flag(is_shuffling(&table.game())), data-spent=flag(table.game().is_spent())) {
            div(id="dealer") { Hand(game=game, place=None) div(class="shuffle") { i {} i {} i {} i {} } }
            Status::<BlackjackPlay> {}
            // Deal takes the focus out of the bet field, where the keys would be typed, and leaves it here.
            div(id="player", role="group", aria-label=label, tabindex="-1", r#ref=table.home) { (hands) }
            div(class="figures") {
                Figure(id="cash", value=|game| plain_amount(game.bankroll()))
                Figure(id="pot", value=|game| game.pot().to_string())
                Figure(id="cards-left", value=|game| game.cards_left().to_string()) {
                    span(class="deck", style=format!("--left:{}", left()))
                }
                CountFigure(game=game, is_counting=quiz.is_counting, is_asked=quiz.is_asked)
            }
        }
    }
}

/// `id` is also the key of its label.
#[component(inline_props)]
fn Figure(id: &'static str, value: fn(&Blackjack) -> String, children: Children) -> View {
    let table = use_table::<BlackjackPlay>();
    view! {
        p(class="figure") {
            span { Word(key=id) }
            span(id=id) { Text(of=move || value(&table.game())) }
            (children)
        }
    }
}
