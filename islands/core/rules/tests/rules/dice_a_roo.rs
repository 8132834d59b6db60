//! Dice-A-Roo's table of faces, and its odds.

use crate::sample::{assert_share, seeded};
use rules::dice_a_roo::{DiceARoo, Event, Level, Level::*};
use rules::{Game, Illegal, ReadError, Record};

const POINTS: [(u32, u32); 5] = [(1, 10), (10, 20), (20, 40), (40, 80), (80, 160)];

fn after(moves: &str) -> DiceARoo {
    Record::<DiceARoo>::replay((), moves).unwrap().game().clone()
}

fn on(level: Level) -> DiceARoo {
    after(&"c".repeat(level as usize))
}

#[test]
fn each_face_has_its_effect() {
    for (moves, pot, level, over, banked) in [
        ("", 0, Red, false, None),
        ("w7 w10", 17, Red, false, None),
        ("w7 l3", 4, Red, false, None),
        ("w7 l9", 0, Red, false, None),
        ("w7 n", 7, Red, false, None),
        ("w7 c", 7, Blue, false, None),
        ("w7 c s", 7, Blue, false, None),
        ("c c", 0, Green, false, None),
        ("c c c", 0, Yellow, false, None),
        ("w7 c a", 7, Blue, false, None),
        ("w7 c d", 0, Red, true, None),
        ("w7 cccc m", 7, Silver, false, None),
        ("w7 cccc j", 0, Red, true, Some(1_000_007)),
        ("w7 c q", 0, Red, true, Some(7)),
        ("q", 0, Red, true, Some(0)),
    ] {
        let game = after(moves);
        let found = (game.pot(), game.level(), game.next().is_over(), game.banked());
        assert_eq!(found, (pot, level, over, banked), "{moves}");
    }
}

#[test]
fn the_last_roll_keeps_the_colour_of_the_die_that_was_rolled() {
    assert_eq!(after("c").last(), Some((Red, Event::Climb)));
    assert_eq!(after("c c d").last(), Some((Green, Event::Die)));
}

#[test]
fn what_no_die_can_show_is_refused() {
    for (moves, expected) in [
        ("w0", Illegal::OutOfRange),
        ("w11", Illegal::OutOfRange),
        ("c l9", Illegal::OutOfRange),
        ("j", Illegal::Impossible),
        ("ccc m", Illegal::Impossible),
        ("cccc c", Illegal::Impossible),
        ("d n", Illegal::Over),
        ("q q", Illegal::Over),
    ] {
        let error = Record::<DiceARoo>::replay((), moves).err();
        assert!(matches!(error, Some(ReadError::Move { why, .. }) if why == expected), "{moves}");
    }
}

#[test]
fn every_outcome_on_every_level_has_its_odds() {
    let (mut rng, tries) = (seeded(1), 200_000);
    for (level, (low, high)) in Level::ALL.into_iter().zip(POINTS) {
        let game = on(level);
        let rolls: Vec<Event> = (0..tries).map(|_| game.draw(&mut rng).unwrap()).collect();
        let mut odds = vec![(Event::Nothing, 1.0), (Event::Die, 0.5), (Event::Survive, 0.5)];
        odds.extend(match level {
            Silver => [(Event::Jackpot, 0.2), (Event::Miss, 0.8)],
            _ => [(Event::Climb, 1.0 / 3.0), (Event::Stay, 2.0 / 3.0)],
        });
        let each = 1.0 / f64::from(high - low + 1);
        odds.extend((low..=high).flat_map(|x| [(Event::Win(x), each), (Event::Lose(x), each)]));
        let mut listed = 0;
        for (event, given_face) in odds {
            let hits = rolls.iter().filter(|&&roll| roll == event).count();
            assert_share(&format!("{level:?} {event:?}"), hits, tries, given_face / 5.0);
            listed += hits;
        }
        assert_eq!(listed, tries, "{level:?} shows something else");
    }
}

#[test]
fn the_jackpot_comes_before_death_as_often_as_published() {
    let published = [32.0 / 4375.0, 16.0 / 875.0, 8.0 / 175.0, 4.0 / 35.0, 2.0 / 7.0];
    let (mut rng, tries) = (seeded(2), 200_000);
    for (level, chance) in Level::ALL.into_iter().zip(published) {
        let start = on(level);
        let jackpots = (0..tries).filter(|_| {
            let mut game = start.clone();
            while let Some(roll) = game.draw(&mut rng) {
                game.apply(roll).unwrap();
            }
            game.banked().is_some()
        });
        assert_share(level.name(), jackpots.count(), tries, chance);
    }
}
