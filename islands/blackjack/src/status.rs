//! The table in words.

use kit::browser::intl;
use kit::words::sentences;
use kit::{say, word};
use rules::blackjack::{Blackjack, Ending, Event, Hand, Phase, Verdict};
use rules::cards::Card;
use std::cmp::Ordering;

pub fn card_name(card: Card) -> String {
    let rank = match card.rank() {
        rank @ 2..=10 => rank.to_string(),
        rank => word(&format!("rank-{rank}")),
    };
    say(["spades", "hearts", "diamonds", "clubs"][card.suit() as usize], &[("rank", &rank)])
}

pub fn total(game: &Blackjack, cards: &[Card]) -> String {
    let total = game.total(cards);
    let points = total.points.to_string();
    if total.soft && total.points < 21 { say("soft", &[("total", &points)]) } else { points }
}

/// Whether the latest round gained or lost, and how much.
pub fn round_result(game: &Blackjack) -> (Ordering, u32) {
    let settled =
        || game.hands().iter().filter_map(|hand| Some((hand.bet, hand.verdict?.returns(hand.bet))));
    let (staked, returned) = settled().fold((0, 0), |sum, hand| (sum.0 + hand.0, sum.1 + hand.1));
    (u32::cmp(&returned, &staked), returned.abs_diff(staked))
}

pub fn status(game: &Blackjack) -> String {
    let dealer = total(game, game.dealer());
    let dealer_card = game.dealer().last().map(|&card| card_name(card)).unwrap_or_default();
    let ending = match game.phase() {
        Phase::Betting if game.hands().is_empty() => return word("place-bet"),
        Phase::Dealing | Phase::Player => return player_turn(game, &dealer_card),
        Phase::Dealer => return say("dealer-turn", &[("card", &dealer_card), ("dealer", &dealer)]),
        Phase::Ended(Ending::CashedOut) => {
            return say("cashed-out", &[("cash", &intl::number(game.cash()))]);
        }
        Phase::Ended(Ending::Broke) => word("broke"),
        Phase::Ended(Ending::DeckLow) => {
            word(if game.cards_left() == 0 { "deck-empty" } else { "deck-low" })
        }
        Phase::Betting => String::new(),
    };
    let verdict = |hand: &Hand| {
        let key = match hand.verdict {
            Some(Verdict::Natural) => "natural",
            Some(Verdict::DealerNatural) => "dealer-natural",
            Some(Verdict::Bust) => "bust",
            Some(Verdict::DealerBust) => "dealer-bust",
            _ => "compared",
        };
        say(
            key,
            &[
                ("total", &game.total(&hand.cards).points.to_string()),
                ("dealer", &game.total(game.dealer()).points.to_string()),
            ],
        )
    };
    let mut parts: Vec<String> = game.hands().iter().map(verdict).collect();
    parts.dedup();
    let (result, amount) = round_result(game);
    let result = ["you-lose", "you-tie", "you-win"][(result as i8 + 1) as usize];
    parts.extend([say(result, &[("amount", &intl::number(amount))]), ending]);
    sentences(&parts)
}

fn player_turn(game: &Blackjack, dealer_card: &str) -> String {
    let place = game.active().unwrap_or(0);
    let cards = game.hands().get(place).map_or(&[][..], |hand| &hand.cards);
    let which = if game.hands().len() > 1 {
        word(["first-hand", "second-hand"][place])
    } else {
        String::new()
    };
    let drew = match cards {
        [_, _, .., card] => say("drew", &[("card", &card_name(*card))]),
        _ => String::new(),
    };
    sentences(&[
        which,
        drew,
        say(
            if game.allows(Event::Double) { "your-choice" } else { "your-turn" },
            &[("total", &total(game, cards)), ("card", dealer_card)],
        ),
    ])
}
