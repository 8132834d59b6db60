//! Blackjack's six-deck table. Cards come to the player, the dealer, the player, the hole.

use rules::blackjack::{Blackjack, Event, Phase};
use rules::{Game, Next, Pairs, ReadError, Record};

fn read(link: &str) -> Result<Record<Blackjack>, ReadError> {
    Record::read(&Pairs::parse(&format!("rules=shoe&{link}")).unwrap())
}

fn after(link: &str) -> Blackjack {
    read(link).expect(link).game().clone()
}

#[test]
fn rounds_pay_to_the_half_chip() {
    for (moves, gain) in [
        ("b5 s1 h9 s13 h9", 7.5),
        ("b5 s10 h10 s6 h9 r", -2.5),
        ("b10 s10 h10 s6 h1", -10.0),
        // Insurance, won and lost, and refused.
        ("b5 s10 h1 s9 h13 i", 0.0),
        ("b5 s10 h1 s9 h7 i k", 2.5),
        ("b5 s10 h1 s9 h13 n", -5.0),
        ("b5 s10 h1 s6 h7 i r", -5.0),
        // Even money, and playing for more.
        ("b5 s1 h1 s13 h13 i", 5.0),
        ("b5 s1 h1 s13 h5 i", 5.0),
        ("b5 s1 h1 s13 h13 n", 0.0),
        ("b5 s1 h1 s13 h5 n", 7.5),
        // Four hands from one card's copies, of which the first is doubled. The dealer has 17.
        ("b10 s8 h10 s8 h7 p s8 p s8 p c3 x c10 c10 k c9 k c2 k", 20.0),
        // Split aces take one card, and make no natural.
        ("b10 s1 h10 s1 h7 p s13 s1", 0.0),
    ] {
        let game = after(&format!("moves={moves}"));
        let halves = [game.round_gain().halves, game.bankroll().halves - 2000].map(f64::from);
        assert_eq!((game.phase(), halves), (Phase::Betting, [2.0 * gain; 2]), "{moves}");
    }
}

#[test]
fn what_the_table_does_not_allow_is_refused() {
    for link in [
        "moves=b4",
        "moves=b501",
        "moves=q",
        "moves=b5 s10 h1 s6 h7 r",
        "moves=b5 s10 h10 s6 h7 i",
        "moves=b5 s2 h10 s6 h7 t s2 r",
        "moves=b5 s8 h10 s8 h7 p s7 r",
        "moves=b5 s8 h10 s8 h7 p s8 p s8 p s8 p",
        "moves=b5 s2 s2 s2 s2 t s2 t s2 t s2",
        "halves=20&moves=b10 s10 h1 s6 h7 i",
        "halves=1000000001",
        "soft17=maybe",
    ] {
        assert!(read(link).is_err(), "{link}");
    }
    assert!(
        Record::<Blackjack>::read(&Pairs::parse("rules=casino&moves=b5s10h10s6h9r").unwrap())
            .is_err()
    );
}

#[test]
fn the_dealer_stands_on_soft_17_or_hits_it() {
    let phases = ["stand", "hit"]
        .map(|rule| after(&format!("soft17={rule}&moves=b5 s10 h6 s8 h1 k")).phase());
    assert_eq!(phases, [Phase::Betting, Phase::Dealer]);
}

#[test]
fn being_broke_does_not_end_the_game() {
    let game = after("halves=19&moves=b5 s10 h10 s7 h9 k");
    assert!(game.is_broke() && !game.next().is_over() && !game.allows(Event::Bet(4)));
}

#[test]
fn a_link_hides_the_face_down_card_and_none_of_its_copies() {
    for (moves, visible) in [
        ("b5s9s9s9s9", "b5s9s9s9u"),
        ("b5s9h1s2h13", "b5s9h1s2u"),
        ("b5s2h1s3s2nts2", "b5s2h1s3unts2"),
        ("b5s2h1s3unts2s2ts2", "b5s2h1s3unts2ts2"),
    ] {
        assert_eq!(read(&format!("moves={moves}")).unwrap().visible_moves(), visible);
        assert_eq!(after(&format!("moves={visible}")).next(), Next::Chance);
    }
    // Until the dealer has checked, it may be a ten.
    assert!(read("moves=b5s9h1s2uh13").is_ok() && read("moves=b5s9h1s2unh13").is_err());
}

#[test]
fn the_count_leaves_out_the_face_down_card() {
    let counts = ["b5s2h10s3h4", "b5s2h10s3h13", "b5s2h10s3h13r"]
        .map(|it| after(&format!("moves={it}")).running_count());
    assert_eq!(counts, [1, 1, 0]);
}
