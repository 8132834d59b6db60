use crate::{assert_near, game, rng};
use engine::blackjack::advise;
use odds::{Dealer, Unseen};
use rules::blackjack::{Blackjack, Event, Phase, Rules, value};
use rules::cards::{Card, Deck};
use rules::{Game, Next, Record};

fn gain(game: &Blackjack, choice: &str) -> f64 {
    advise(game).unwrap().gains.iter().find(|gain| gain.0.name() == choice).unwrap().1.value
}

#[test]
fn house_rules_from_a_fresh_deck() {
    for (cards, stand, hit) in [
        ("s10 h10 s6", -0.544439, -0.513199),
        ("s10 h4 s2", -0.179543, -0.176487),
        ("s10 h2 s3", -0.270477, -0.285475),
        ("s1 h6 s10", -0.107228, 0.353616),
    ] {
        // The face-down card makes no difference, whatever it is.
        for hole in ["u", "c5", "c13"] {
            let game: Blackjack = game(&format!("moves=b1 {cards} {hole}"));
            assert_near(gain(&game, "stand"), stand);
            assert_near(gain(&game, "hit"), hit);
        }
    }
}

#[test]
fn the_casino_dealer_busts() {
    for (up, busts) in [("AS", 0.169815), ("5S", 0.428905), ("TS", 0.232499)] {
        let up = Card::parse(up).unwrap();
        let unseen = Unseen::of(Deck::full().cards().filter(|&card| card != up).map(value));
        assert_near(
            Dealer::showing(value(up), Rules::Casino.house())
                .finish(unseen, &|total| f64::from(total > 21)),
            busts,
        );
    }
}

#[test]
fn only_a_split_is_an_estimate() {
    let advice = advise(&game("rules=casino&moves=b10 s8 h6 d8 u")).unwrap();
    let exact: Vec<_> =
        advice.gains.iter().map(|(choice, gain)| (choice.name(), gain.exact)).collect();
    assert_eq!(exact, [("hit", true), ("stand", true), ("double", true), ("split", false)]);
    assert_near(advice.bust, 29.0 / 49.0);
}

/// The mean cash after the round, through the real rules, over worlds that differ in the face-down card.
fn worth(worlds: &[Blackjack]) -> f64 {
    let after = |game: &Blackjack, event| {
        Some(game.clone()).and_then(|mut game| game.apply(event).ok().map(|()| game))
    };
    let all_after =
        |event| worlds.iter().filter_map(|world| after(world, event)).collect::<Vec<_>>();
    let mean = |worlds: &[Blackjack], of: &dyn Fn(&Blackjack) -> f64| {
        worlds.iter().map(of).sum::<f64>() / worlds.len() as f64
    };
    match (worlds[0].active(), worlds[0].next()) {
        (Some(_), Next::Turn(_)) => {
            worth(&all_after(Event::Hit)).max(worth(&all_after(Event::Stand)))
        }
        (None, _) if worlds.len() > 1 => mean(worlds, &|world| worth(std::slice::from_ref(world))),
        (_, Next::Chance) => {
            let drawn = worlds[0]
                .unseen()
                .cards()
                .map(|card| all_after(Event::Card(card)))
                .filter(|worlds| !worlds.is_empty());
            let (sum, count) = drawn.fold((0.0, 0), |(sum, count), worlds| {
                (sum + worth(&worlds) * worlds.len() as f64, count + worlds.len())
            });
            sum / count as f64
        }
        _ => worlds[0].cash().into(),
    }
}

#[test]
fn late_in_the_deck_it_agrees_with_playing_out_every_card() {
    let mut compared = [0; 2];
    for seed in 0..60 {
        let (rules, rng) = ([Rules::House, Rules::Casino][seed as usize % 2], &mut rng(seed));
        let mut record = Record::<Blackjack>::new(rules);
        while !record.game().next().is_over() {
            let game = record.game().clone();
            if game.next() != Next::Chance
                && game.active().is_some()
                && game.cards_left() < rules.fewest_cards() - 1
            {
                let hidden = Record::<Blackjack>::replay(rules, &record.visible_moves())
                    .unwrap()
                    .game()
                    .clone();
                let world = |card| {
                    Some(hidden.clone())
                        .and_then(|mut world| world.apply(Event::Card(card)).ok().map(|()| world))
                };
                let worlds: Vec<Blackjack> = game.unseen().cards().filter_map(world).collect();
                for (choice, event) in
                    [("hit", Event::Hit), ("stand", Event::Stand), ("double", Event::Double)]
                        .into_iter()
                        .filter(|choice| game.allows(choice.1))
                {
                    let mut chosen = worlds.clone();
                    chosen.iter_mut().for_each(|world| world.apply(event).unwrap());
                    assert_near(gain(&game, choice), worth(&chosen) - f64::from(game.cash() + 1));
                }
                compared[seed as usize % 2] += 1;
            }
            let own = if game.phase() == Phase::Betting { Event::Bet(1) } else { Event::Stand };
            record.push(game.draw(rng).unwrap_or(own)).unwrap();
        }
    }
    assert!(compared.iter().all(|&count| count >= 5), "{compared:?}");
}
