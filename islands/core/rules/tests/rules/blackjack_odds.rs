//! The exact worth of standing and hitting under house rules, worked out through the rules.

use crate::sample::assert_figure;
use rules::blackjack::{Blackjack, Event, Phase, Rules, value};
use rules::cards::{Card, Deck};
use rules::{Game, Record};

/// The mean of `worth` over a deck, asking about one card of each value.
fn mean(deck: Deck, worth: impl Fn(Card) -> f64) -> f64 {
    let alike = (1..=10).map(|points| deck.only(|card| value(card) == points));
    let sum: f64 =
        alike.filter_map(|alike| Some(f64::from(alike.len()) * worth(alike.cards().next()?))).sum();
    sum / f64::from(deck.len())
}

fn with(game: &Blackjack, events: &[Event]) -> Blackjack {
    let mut game = game.clone();
    events.iter().for_each(|&event| game.apply(event).unwrap());
    game
}

/// The face-down card stays unseen until the player is done, so no choice can depend on it.
fn stand(game: &Blackjack) -> f64 {
    match game.phase() {
        Phase::Player => {
            mean(game.unseen(), |hole| stand(&with(game, &[Event::Card(hole), Event::Stand])))
        }
        Phase::Dealer => mean(game.unseen(), |card| stand(&with(game, &[Event::Card(card)]))),
        _ => f64::from(game.cash()) - 100.0,
    }
}

fn hit(game: &Blackjack) -> f64 {
    mean(game.unseen(), |card| match game.total(&game.hands()[0].cards).points + value(card) {
        22.. => -1.0,
        21 => {
            let last =
                |hole| stand(&with(game, &[Event::Card(hole), Event::Hit, Event::Card(card)]));
            mean(game.unseen().only(|other| other != card), last)
        }
        _ => {
            let game = with(game, &[Event::Hit, Event::Card(card)]);
            stand(&game).max(hit(&game))
        }
    })
}

#[test]
fn first_round_choices_have_their_known_worth() {
    for (deal, standing, hitting) in [
        ("s10 h10 s6", -0.544439, -0.513199),
        ("s10 h4 s2", -0.179543, -0.176487),
        ("s10 h2 s3", -0.270477, -0.285475),
        ("s1 h6 s10", -0.107228, 0.353616),
    ] {
        let record = Record::<Blackjack>::replay(Rules::House, &format!("b1 {deal} u")).unwrap();
        assert_figure(stand(record.game()), standing);
        assert_figure(hit(record.game()), hitting);
    }
}
