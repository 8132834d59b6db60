//! The table in words.

use crate::figures::amount;
use crate::flow::is_shuffling;
use crate::hand::total;
use crate::plays::has_natural;
use kit::browser::intl;
use kit::cards::card_name;
use kit::words::sentences;
use kit::{say, word};
use rules::blackjack::{Blackjack, Chips, Ending, Event, Hand, HandResult, Phase};

pub fn result_name(gain: Chips) -> &'static str {
    ["lost", "tied", "won"][(gain.halves.signum() + 1) as usize]
}

pub fn status(game: &Blackjack) -> String {
    let dealer = total(game, game.dealer());
    let dealer_card = game.dealer().last().map(|&card| card_name(card)).unwrap_or_default();
    let ending = match game.phase() {
        Phase::Betting if game.is_broke() => word("too-little"),
        Phase::Betting if game.hands().is_empty() => invitation(game),
        Phase::Betting if game.is_spent() => word("cut-card"),
        Phase::Dealing if is_shuffling(game) => return word("shuffling"),
        Phase::Insurance => return insurance_offer(game),
        Phase::Dealing | Phase::Player => return player_turn(game, &dealer_card),
        Phase::Dealer => {
            // The last hand's bust is news only until the dealer draws.
            let bust = if game.dealer().len() == 2 {
                split_hand(game, game.hands().len() - 1)
            } else {
                String::new()
            };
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
        [] => String::new(),
        [hand] => single_hand(game, hand),
        [_, _] if game.insurance_gain() == Chips::NONE => {
            sentences(&[split_hand(game, 0), split_hand(game, 1)])
        }
        // Each hand's own result lies beside it.
        _ => {
            let is_bust = game.total(game.dealer()).points > 21;
            let key = if is_bust { "dealer-bust" } else { "dealer-has" };
            sentences(&[say(key, &[("dealer", &dealer)]), round_result(game)])
        }
    };
    sentences(&[round, ending])
}

fn invitation(game: &Blackjack) -> String {
    let limits = game.rules().limits();
    let [least, most] = [limits.start(), limits.end()].map(|&limit| intl::number(limit));
    match game.rules().shoe() {
        Some(_) => say("place-bet-within", &[("least", &least), ("most", &most)]),
        None => word("place-bet"),
    }
}

pub fn insurance_offer(game: &Blackjack) -> String {
    match has_natural(game) {
        true => word("offer-even-money"),
        false => say("offer-insurance", &[("total", &total(game, &game.hands()[0].cards))]),
    }
}

fn insurance_result(game: &Blackjack) -> String {
    match game.insurance_gain() {
        Chips::NONE => String::new(),
        gain => say(&["insurance-", result_name(gain)].concat(), &[("amount", &amount(gain))]),
    }
}

fn round_result(game: &Blackjack) -> String {
    let (gain, insurance) = (game.round_gain(), insurance_result(game));
    let key = match gain.halves {
        ..0 => "you-lose",
        0 if game.hands().len() == 1 && insurance.is_empty() => "you-tie",
        0 => "result-even",
        1.. => "you-win",
    };
    sentences(&[insurance, say(key, &[("amount", &amount(gain))])])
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

/// Insurance on a natural is told of as one sum.
pub fn took_even_money(game: &Blackjack) -> bool {
    has_natural(game) && game.insurance_gain() != Chips::NONE
}

fn single_hand(game: &Blackjack, hand: &Hand) -> String {
    if took_even_money(game) {
        return say("took-even-money", &[("amount", &amount(game.round_gain()))]);
    }
    let key = match hand.verdict {
        Some(HandResult::Natural) => "natural",
        Some(HandResult::DealerNatural) => "dealer-natural",
        Some(HandResult::Bust) => "bust",
        Some(HandResult::DealerBust) => "dealer-bust",
        Some(HandResult::Surrendered) => "surrendered",
        _ => "compared",
    };
    sentences(&[
        bust_card(game, hand).map(|card| say("drew", &[("card", &card)])).unwrap_or_default(),
        compare(game, hand, key),
        round_result(game),
    ])
}

/// One of several hands, with its own bet and result. Until the dealer is done, only a bust has one.
fn split_hand(game: &Blackjack, place: usize) -> String {
    let Some(hand) = game.hands().get(place).filter(|_| game.hands().len() > 1) else {
        return String::new();
    };
    let (how, gain) = match (bust_card(game, hand), hand.verdict) {
        (Some(card), _) => {
            (say("hand-bust", &[("card", &card)]), Chips::NONE - Chips::new(hand.bet))
        }
        (_, Some(_)) => (compare(game, hand, "hand-compared"), hand.gain),
        _ => return String::new(),
    };
    let result = say(&["hand-", result_name(gain)].concat(), &[("amount", &amount(gain))]);
    let (number, bet) = (["1", "2", "3", "4"][place], intl::number(hand.bet));
    say("hand", &[("number", number), ("bet", &bet), ("how", &how), ("result", &result)])
}

/// Which of several hands is being played.
pub fn which_hand(game: &Blackjack) -> String {
    let keys = ["first-hand", "second-hand", "third-hand", "fourth-hand"];
    game.active()
        .filter(|_| game.hands().len() > 1)
        .map(|place| word(keys[place]))
        .unwrap_or_default()
}

fn player_turn(game: &Blackjack, dealer_card: &str) -> String {
    let place = game.active().unwrap_or(0);
    let cards = game.hands().get(place).map_or(&[][..], |hand| &hand.cards);
    let drew = match cards {
        [_, _, .., card] => say("drew", &[("card", &card_name(*card))]),
        _ => String::new(),
    };
    sentences(&[
        match (cards.len(), game.hands().len()) {
            (2, 1) => insurance_result(game),
            (2, _) => split_hand(game, place.saturating_sub(1)),
            _ => String::new(),
        },
        which_hand(game),
        drew,
        say(
            if game.allows(Event::Double) { "your-choice" } else { "your-turn" },
            &[("total", &total(game, cards)), ("card", dealer_card)],
        ),
    ])
}
