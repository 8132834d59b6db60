//! Blackjack's rounds and whole matches. Cards come to the player, the dealer, the player, the hole.

use crate::players::{Player, play};
use crate::sample::seeded;
use rules::blackjack::Rules::{self, Casino, House};
use rules::blackjack::{BadBet, Blackjack, Ending, Event, HandResult, Phase, read_bet};
use rules::cards::Deck;
use rules::{Game, Next, Record};

fn after(rules: Rules, moves: &str) -> Blackjack {
    Record::<Blackjack>::replay(rules, moves).expect(moves).game().clone()
}

#[test]
fn a_typed_bet_is_read_or_refused_with_its_reason() {
    for (text, expected) in [
        ("0", Err(BadBet::TooLow)),
        ("-1", Err(BadBet::TooLow)),
        ("1.5", Err(BadBet::NotWhole)),
        ("1e2", Err(BadBet::NotWhole)),
        ("101", Err(BadBet::TooHigh)),
        ("99999999999999999999", Err(BadBet::TooHigh)),
        ("", Err(BadBet::Blank)),
        (" 25 ", Ok(25)),
        ("100", Ok(100)),
    ] {
        assert_eq!(read_bet(text, 1..=100), expected, "{text:?}");
    }
}

#[test]
fn rounds_pay_by_the_rules() {
    for (rules, moves, cash, phase) in [
        (House, "b100", 0, Phase::Dealing),
        (House, "b100 s10 h10 s9 h13", 0, Phase::Player),
        (House, "b100 s10 h10 s9 h13 k", 0, Phase::Ended(Ending::Broke)),
        (House, "b100 s10 h10 s9 h9 k", 100, Phase::Betting),
        (House, "b100 s10 h10 s9 h8 k", 200, Phase::Betting),
        (House, "b10 s1 h10 s13 h7 k", 90, Phase::Betting),
        (House, "b10 s10 h10 s9 h6 t d3", 90, Phase::Betting),
        (House, "b10 s10 h10 s9 h6 t d2", 90, Phase::Dealer),
        (House, "b10 s10 h10 s2 h6 k d6", 110, Phase::Betting),
        (House, "b10 s10 h1 s9 h6 k", 90, Phase::Dealer),
        (House, "q", 100, Phase::Ended(Ending::CashedOut)),
        (Casino, "b10 s10 h1 s9 h6 k", 110, Phase::Betting),
        (Casino, "b5 s1 h10 s13 h7", 107, Phase::Betting),
        (Casino, "b10 s10 h1 s9 h13", 90, Phase::Betting),
        (Casino, "b10 s1 h1 s13 h13", 100, Phase::Betting),
        (Casino, "b10 s5 h10 s6 h7 x d9", 120, Phase::Betting),
        (Casino, "b10 s8 h10 d8 h8 p c10 k c11 t c12", 90, Phase::Betting),
        (Casino, "b10 s1 h10 d1 h8 p c13 c9", 120, Phase::Betting),
    ] {
        let game = after(rules, moves);
        assert_eq!((game.cash(), game.phase()), (cash, phase), "{rules:?} {moves}");
    }
}

#[test]
fn what_the_rules_do_not_offer_is_refused() {
    for (rules, moves) in [
        (House, "b0"),
        (House, "b101"),
        (House, "b10 s5 s5"),
        (House, "b10 s5 h10 s6 h7 q"),
        (House, "b10 s5 h10 s6 h7 x"),
        (House, "b10 s8 h10 d8 h7 p"),
        (House, "b10 s8 h10 d8 u k"),
        (Casino, "b60 s5 h10 s6 h7 x"),
        (Casino, "b10 s2 h10 s3 h7 t d2 x"),
        (Casino, "b10 s8 h10 d9 h7 p"),
        (Casino, "b10 s8 h10 d8 h7 p c8 p"),
        (Casino, "b10 s8 h10 d9 u h1"),
    ] {
        assert!(Record::<Blackjack>::replay(rules, moves).is_err(), "{rules:?} {moves}");
    }
}

#[test]
fn hands_are_compared_as_they_stand_when_the_deck_empties() {
    // Nine rounds that leave the aces, the twos and one three.
    let before = "b1 s13h13d13c13 k b1 s12h12d12c12 k b1 s11h11d11c11 k b1 s10h10d10c10 k \
        b1 s9h9d9c9 k b1 s8h8d8c8 k s7 b1 h7d7c7s6 k h6 b1 s5d6h5c6 k d5 \
        b1 s3s4h3h4 t d3 k d4 c4 c5";
    let start = after(House, before);
    assert_eq!((start.cards_left(), start.phase()), (9, Phase::Betting));
    for (round, gain) in [
        ("b10 c3 s1 s2 h1 t h2 t d2 t c2 t d1 t c1", 10),
        ("b10 s1 c3 h1 s2 k h2 d2 c2 d1 c1", -10),
    ] {
        let game = after(House, &format!("{before} {round}"));
        assert_eq!((game.cards_left(), game.phase()), (0, Phase::Ended(Ending::DeckLow)));
        assert_eq!(game.cash(), start.cash().strict_add_signed(gain), "{round}");
    }
}

fn assert_sound(record: &Record<Blackjack>, wealth: &mut u32) {
    let (game, moves) = (record.game(), record.moves());
    let mut deck = Deck::full();
    for event in record.events() {
        assert!(!matches!(event, Event::Card(card) if !deck.take(*card)), "{moves}");
    }
    assert_eq!(game.cards_left(), deck.len());
    if game.pot() == 0 && record.events().last() != Some(&Event::CashOut) {
        *wealth = wealth.checked_add_signed(gain(game)).unwrap();
        let fewest = if game.rules() == House { 9 } else { 15 };
        assert_eq!(game.next().is_over(), game.cash() == 0 || deck.len() < fewest, "{moves}");
        assert!(!game.has_face_down());
    }
    assert_eq!(game.cash() + game.pot(), *wealth, "{moves}");
}

/// What a settled round is worth to the player, worked out from the cards alone.
fn gain(game: &Blackjack) -> i32 {
    let points = |cards: &[rules::cards::Card]| {
        let hard: u32 = cards.iter().map(|card| card.rank().min(10)).sum();
        let soft =
            game.rules() == Casino && hard <= 11 && cards.iter().any(|card| card.rank() == 1);
        hard + if soft { 10 } else { 0 }
    };
    let dealer = points(game.dealer());
    let dealer_natural = dealer == 21 && game.dealer().len() == 2;
    let gains = game.hands().iter().map(|hand| {
        let (mine, bet) = (points(&hand.cards), hand.bet as i32);
        match (mine == 21 && hand.cards.len() == 2 && game.hands().len() == 1, dealer_natural) {
            (true, false) => bet * 3 / 2,
            _ if mine > 21 => -bet,
            _ if dealer > 21 => bet,
            _ => bet * mine.cmp(&dealer) as i32,
        }
    });
    gains.sum()
}

#[test]
fn whole_matches_add_up_and_end() {
    let mut rng = seeded(12);
    for rules in [House, Casino] {
        let (mut endings, mut splits, mut naturals) = ([0; 3], 0, 0);
        for _ in 0..3000 {
            let mut wealth = 100;
            let record = play::<Blackjack>(rules, &mut rng, |record| {
                assert_sound(record, &mut wealth);
                let hands = record.game().hands();
                splits += usize::from(hands.len() == 2);
                naturals +=
                    hands.iter().filter(|hand| hand.verdict == Some(HandResult::Natural)).count();
            });
            let Phase::Ended(ending) = record.game().phase() else { panic!("{}", record.moves()) };
            endings[ending as usize] += 1;
        }
        assert!(!endings.contains(&0), "{endings:?}");
        assert_eq!([splits > 0, naturals > 0], [rules == Casino; 2]);
    }
}

#[test]
fn matches_dealt_from_high_to_low_empty_the_deck_and_still_add_up() {
    let mut rng = seeded(13);
    for rules in [House, Casino] {
        let mut emptied = 0;
        for _ in 0..600 {
            let (mut record, mut wealth) = (Record::<Blackjack>::new(rules), 100);
            while !record.game().next().is_over() {
                let game = record.game();
                let cards = game.unseen().cards().filter(|&card| game.allows(Event::Card(card)));
                let high = cards.max_by_key(|card| card.rank() + rules::below(&mut rng, 3));
                let event = high.map_or_else(|| game.choose(&mut rng), Event::Card);
                record.push(event).unwrap();
                assert_sound(&record, &mut wealth);
            }
            emptied += usize::from(record.game().cards_left() == 0);
        }
        assert!(emptied > 0, "{rules:?} never emptied the deck");
    }
}

#[test]
fn a_link_never_tells_the_face_down_card() {
    let (mut rng, mut concealed) = (seeded(14), 0);
    for rules in [[House; 300], [Casino; 300]].concat() {
        play::<Blackjack>(rules, &mut rng, |record| {
            let (game, link) = (record.game(), record.visible_moves());
            if !game.has_face_down() {
                return assert_eq!(link, record.moves());
            }
            // Cards that are owed are drawn at once, so nobody can share such a position.
            if game.next() == Next::Chance {
                return;
            }
            let mut guest = Record::<Blackjack>::replay(rules, &link).expect(&link);
            let told = |card| guest.events().contains(&Event::Card(card));
            assert!(!game.unseen().cards().any(told), "{link}");
            guest.push(guest.game().draw(&mut seeded(concealed)).unwrap()).unwrap();
            let view = |game: &Blackjack| {
                (
                    game.hands().to_vec(),
                    game.dealer().to_vec(),
                    game.unseen(),
                    game.cash(),
                    game.next(),
                )
            };
            assert_eq!(view(guest.game()), view(game));
            assert_eq!(guest.visible_moves(), link);
            concealed += 1;
        });
    }
    assert!(concealed > 1000);
}
