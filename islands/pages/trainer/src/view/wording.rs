//! The trainer's table in words.

use crate::model::{Stage, Trainer};
use blackjack::hand::total;
use blackjack::status::{insurance_offer, which_hand};
use kit::cards::card_name;
use kit::words::sentences;
use kit::{say, word};
use rules::blackjack::{Blackjack, Hand, HandResult, Phase};

pub fn status(trainer: &Trainer) -> String {
    let game = &trainer.round.game;
    match trainer.stage {
        _ if trainer.hands == 0 => String::new(),
        Stage::Checking(_) => word("count-question"),
        Stage::Choosing => {
            let is_news = trainer.is_counting() && trainer.shuffled && trainer.verdict.is_none();
            sentences(&[if is_news { word("shuffled") } else { String::new() }, turn(game)])
        }
        Stage::Between if game.is_in_round() => word("deal-next"),
        Stage::Between => ending(game),
    }
}

fn turn(game: &Blackjack) -> String {
    let Some(place) = game.active().filter(|_| game.phase() == Phase::Player) else {
        return insurance_offer(game);
    };
    let cards = &game.hands()[place].cards;
    let before = match cards[..] {
        [_, _, .., card] => say("drew", &[("card", &card_name(card))]),
        _ => which_hand(game),
    };
    let about = [("total", &*total(game, cards)), ("card", &card_name(game.dealer()[0]))];
    sentences(&[before, say("your-choice", &about)])
}

fn ending(game: &Blackjack) -> String {
    let dealer = game.total(game.dealer()).points;
    let hand = |hand: &Hand| {
        let key = match (hand.verdict, hand.gain.halves) {
            (Some(HandResult::Bust), _) => "ends-bust",
            (Some(HandResult::Surrendered), _) => "surrendered",
            (_, 1..) => "ends-won",
            (_, 0) => "ends-tied",
            _ => "ends-lost",
        };
        say(key, &[("total", &game.total(&hand.cards).points.to_string())])
    };
    let key = if dealer > 21 { "dealer-bust" } else { "dealer-has" };
    let mut parts = vec![say(key, &[("dealer", &dealer.to_string())])];
    parts.extend(game.hands().iter().map(hand));
    sentences(&parts)
}
