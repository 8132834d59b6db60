//! The table in words.

use kit::browser::intl;
use kit::cards::{card_name, total_name};
use kit::words::sentences;
use kit::{say, word};
use rules::blackjack::{Blackjack, Ending, Event, Hand, HandResult, Phase};
use rules::cards::Card;
use std::cmp::Ordering;

pub fn total(game: &Blackjack, cards: &[Card]) -> String {
    let total = game.total(cards);
    total_name(total.points, total.soft)
}

/// Whether a settled hand gained or lost, and how much.
pub fn hand_result(hand: &Hand) -> Option<(Ordering, u32)> {
    let returned = hand.verdict?.returns(hand.bet);
    Some((returned.cmp(&hand.bet), returned.abs_diff(hand.bet)))
}

pub fn result_name(result: Ordering) -> &'static str {
    ["lost", "tied", "won"][(result as i8 + 1) as usize]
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
        Phase::Dealer => {
            // The second hand's bust is news only until the dealer draws.
            let bust = if game.dealer().len() == 2 { split_hand(game, 1) } else { String::new() };
            let draws = say("dealer-turn", &[("card", &dealer_card), ("dealer", &dealer)]);
            return sentences(&[bust, draws]);
        }
        Phase::Ended(Ending::CashedOut) => {
            return say("cashed-out", &[("cash", &intl::number(game.cash()))]);
        }
        Phase::Ended(Ending::Broke) => word("broke"),
        Phase::Ended(Ending::DeckLow) => {
            word(if game.cards_left() == 0 { "deck-empty" } else { "deck-low" })
        }
        Phase::Betting => String::new(),
    };
    let round = match game.hands() {
        [hand] => single_hand(game, hand),
        _ => sentences(&[split_hand(game, 0), split_hand(game, 1)]),
    };
    sentences(&[round, ending])
}

/// The card that took a hand over 21.
fn bust_card(game: &Blackjack, hand: &Hand) -> Option<String> {
    hand.cards.last().filter(|_| game.total(&hand.cards).points > 21).map(|&card| card_name(card))
}

fn compare(game: &Blackjack, hand: &Hand, key: &str) -> String {
    let [total, dealer] =
        [&hand.cards, game.dealer()].map(|cards| game.total(cards).points.to_string());
    say(key, &[("total", &total), ("dealer", &dealer)])
}

fn single_hand(game: &Blackjack, hand: &Hand) -> String {
    let key = match hand.verdict {
        Some(HandResult::Natural) => "natural",
        Some(HandResult::DealerNatural) => "dealer-natural",
        Some(HandResult::Bust) => "bust",
        Some(HandResult::DealerBust) => "dealer-bust",
        _ => "compared",
    };
    let (result, amount) = round_result(game);
    let result = ["you-lose", "you-tie", "you-win"][(result as i8 + 1) as usize];
    sentences(&[
        bust_card(game, hand).map(|card| say("drew", &[("card", &card)])).unwrap_or_default(),
        compare(game, hand, key),
        say(result, &[("amount", &intl::number(amount))]),
    ])
}

/// One of two hands, with its own bet and result. Until the dealer is done, only a bust has one.
fn split_hand(game: &Blackjack, place: usize) -> String {
    let Some(hand) = game.hands().get(place).filter(|_| game.hands().len() > 1) else {
        return String::new();
    };
    let (how, (result, amount)) = match (bust_card(game, hand), hand_result(hand)) {
        (Some(card), _) => (say("hand-bust", &[("card", &card)]), (Ordering::Less, hand.bet)),
        (_, Some(result)) => (compare(game, hand, "hand-compared"), result),
        _ => return String::new(),
    };
    let result =
        say(&["hand-", result_name(result)].concat(), &[("amount", &intl::number(amount))]);
    let (number, bet) = (["1", "2"][place], intl::number(hand.bet));
    say("hand", &[("number", number), ("bet", &bet), ("how", &how), ("result", &result)])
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
        if cards.len() == 2 { split_hand(game, 0) } else { String::new() },
        which,
        drew,
        say(
            if game.allows(Event::Double) { "your-choice" } else { "your-turn" },
            &[("total", &total(game, cards)), ("card", dealer_card)],
        ),
    ])
}
