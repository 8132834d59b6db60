//! The deck.

use crate::sample::{assert_share, seeded};
use rules::cards::{Card, Deck, Suit};

#[test]
fn a_deck_has_each_card_once_under_its_own_code() {
    let codes: Vec<String> = Deck::full().cards().map(Card::code).collect();
    let expected = "SHDC"
        .chars()
        .flat_map(|suit| "A23456789TJQK".chars().map(move |rank| format!("{rank}{suit}")));
    assert_eq!(codes, expected.collect::<Vec<_>>());
    assert!(Deck::full().cards().all(|card| Card::parse(&card.code()) == Some(card)));
    assert_eq!(
        [Card::new(0, Suit::Clubs), Card::new(14, Suit::Clubs), Card::parse("1S")],
        [None; 3]
    );
}

#[test]
fn every_card_is_equally_likely_in_every_place() {
    let (mut rng, deals, mut seen) = (seeded(11), 52_000, [[0; 52]; 52]);
    for _ in 0..deals {
        let mut deck = Deck::full();
        for place in &mut seen {
            let card = deck.pick(&mut rng).unwrap();
            assert!(deck.take(card));
            place[card.suit() as usize * 13 + card.rank() as usize - 1] += 1;
        }
        assert_eq!(deck.pick(&mut rng), None);
    }
    for (index, &hits) in seen.iter().flatten().enumerate() {
        assert_share(
            &format!("card {} in place {}", index % 52, index / 52),
            hits,
            deals,
            1.0 / 52.0,
        );
    }
}
