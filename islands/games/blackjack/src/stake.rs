//! A hand's bet as it lies on the felt, and what came of it.

use crate::betting::CHIPS;
use crate::figures::amount;
use crate::hand::Shown;
use crate::status::{result_name, took_even_money};
use kit::browser::intl;
use kit::{Region, Word};
use sycamore::prelude::*;

const MOST_CHIPS: usize = 5;

/// The bet of the player's hand in that place. Winnings slide in beside it, and a lost bet slides away.
#[component(inline_props)]
pub fn Stake(game: Shown, place: usize) -> View {
    // It comes with its round, so that the same bet in the next round is laid afresh.
    let stake = create_selector(move || {
        let game = game.get_clone();
        let gain = |own| if took_even_money(&game) { game.round_gain() } else { own };
        game.hands()
            .get(place)
            .map(|hand| (hand.bet, hand.verdict.map(|_| gain(hand.gain)), game.rounds()))
    });
    let lying = move || {
        let Some((bet, result, _)) = stake.get() else {
            return View::new();
        };
        let (winnings, signed) = match result {
            Some(gain) if gain.halves > 0 => (gain.whole(), format!("+{}", amount(gain))),
            Some(gain) if gain.halves < 0 => (0, format!("−{}", amount(gain))),
            Some(_) => (0, "±0".to_owned()),
            None => (0, String::new()),
        };
        let (laid, won, bet) = (stack(bet), stack(winnings), intl::number(bet));
        view! {
            span(class="stack laid", aria-hidden="true") { (laid) }
            span(class="spoken") { Word(key="bet") " " }
            span(class="bet") { (bet) }
            " "
            span(class="gain") { (signed) }
            span(class="stack won", aria-hidden="true") { (won) }
        }
    };
    let result = move || Some(result_name(stake.get()?.1?));
    view! { div(class="stake", data-result=result) { Region(of=lying) } }
}

fn stack(mut amount: u32) -> Vec<View> {
    let mut stack = Vec::new();
    while let Some(&chip) = CHIPS.iter().rfind(|&&chip| chip <= amount && stack.len() < MOST_CHIPS)
    {
        let value = chip.to_string();
        stack.push(view! { span(class="chip", data-chip=value) });
        amount -= chip;
    }
    stack
}
