//! Pig's turns, and the published odds of two players who hold at 20.

use crate::sample::{assert_figure, assert_share, seeded};
use rules::pig::{Event, Pig, Settings};
use rules::{Game, Next, Outcome, Pairs, ReadError, Record, Side};
use std::collections::HashMap;

const FIRST_PLAYER_WINS: f64 = 0.534698;
const FIRST_WON: Next = Next::Over(Outcome::Won(Side::One));

#[test]
fn turns_go_by_the_rules() {
    let ninety_six = "r6".repeat(16);
    for (moves, scores, total, next) in [
        ("r2 r6", [0, 0], 8, Next::Turn(Side::One)),
        ("r2 r6 h", [8, 0], 0, Next::Turn(Side::Two)),
        ("r2 r6 r1", [0, 0], 0, Next::Turn(Side::Two)),
        ("h", [0, 0], 0, Next::Turn(Side::Two)),
        ("r5 h r3 h r6 r1", [5, 3], 0, Next::Turn(Side::Two)),
        (&format!("{ninety_six} r3"), [0, 0], 99, Next::Turn(Side::One)),
        (&format!("{ninety_six} r4"), [100, 0], 0, FIRST_WON),
        (&format!("{ninety_six} h h r5"), [101, 0], 0, FIRST_WON),
    ] {
        let game = Record::<Pig>::replay(Settings::default(), moves).unwrap().game().clone();
        let found = (Side::BOTH.map(|side| game.score(side)), game.turn_total(), game.next());
        assert_eq!(found, (scores, total, next), "{moves}");
    }
    for moves in ["r0", "r7", "r", "h1", &format!("{ninety_six} r4 h")] {
        assert!(Record::<Pig>::replay(Settings::default(), moves).is_err(), "{moves}");
    }
}

fn read(link: &str) -> Result<Pig, ReadError> {
    Ok(Record::<Pig>::read(&Pairs::parse(link)?)?.game().clone())
}

#[test]
fn the_goal_is_30_50_or_by_default_100() {
    for (link, goal, won) in [("goal=30&", 30, true), ("goal=50&", 50, false), ("", 100, false)] {
        let game = read(&format!("{link}moves=r6r6r6r6r6")).unwrap();
        assert_eq!((game.goal(), game.next() == FIRST_WON), (goal, won));
    }
    assert_eq!(read("goal=40"), Err(ReadError::key("goal")));
}

#[test]
fn a_turns_dice_lie_until_the_next_turn_begins() {
    for (moves, row) in [
        ("r2r6", &[2, 6][..]),
        ("r2r6h", &[2, 6]),
        ("r2r1", &[2, 1]),
        ("r2hr4", &[4]),
        ("r2hh", &[]),
    ] {
        assert_eq!(read(&format!("moves={moves}")).unwrap().row(), row, "{moves}");
    }
}

/// The equally likely events that follow when both hold at 20.
fn futures(game: &Pig) -> Vec<Event> {
    match game.next() {
        Next::Over(_) => Vec::new(),
        _ if game.holds_at_20() => vec![Event::Hold],
        _ => (1..=6).map(Event::Roll).collect(),
    }
}

#[test]
fn two_who_hold_at_20_have_exactly_the_published_odds() {
    let (mut games, mut places) = (vec![Pig::new(&Settings::default())], HashMap::new());
    let mut successors: Vec<Vec<usize>> = Vec::new();
    while let Some(game) = games.get(successors.len()).cloned() {
        let place = |event| {
            let mut game = game.clone();
            game.apply(event).unwrap();
            let scores = Side::BOTH.map(|side| game.score(side));
            let key = (scores, game.turn_total(), game.next() == Next::Turn(Side::One));
            *places.entry(key).or_insert_with(|| {
                games.push(game);
                games.len() - 1
            })
        };
        successors.push(futures(&game).into_iter().map(place).collect());
    }
    let mut values: Vec<f64> = games.iter().map(|game| (game.next() == FIRST_WON).into()).collect();
    let mut change = 1.0_f64;
    while change > 1e-11 {
        change = 0.0;
        for (place, next) in successors.iter().enumerate().rev().filter(|state| !state.1.is_empty())
        {
            let value = next.iter().map(|&next| values[next]).sum::<f64>() / next.len() as f64;
            change = change.max((value - values[place]).abs());
            values[place] = value;
        }
    }
    assert_figure(values[0], FIRST_PLAYER_WINS);
}

#[test]
fn a_sample_with_the_real_die_agrees() {
    let (mut rng, tries, mut faces) = (seeded(3), 200_000, [0; 6]);
    let wins = (0..tries).filter(|_| {
        let mut game = Pig::new(&Settings::default());
        while let Some(roll @ Event::Roll(face)) = game.draw(&mut rng) {
            faces[face as usize - 1] += 1;
            game.apply(if game.holds_at_20() { Event::Hold } else { roll }).unwrap();
        }
        game.next() == FIRST_WON
    });
    assert_share("wins", wins.count(), tries, FIRST_PLAYER_WINS);
    for hits in faces {
        assert_share("a face", hits, faces.iter().sum(), 1.0 / 6.0);
    }
}

#[test]
fn the_die_goes_round_the_table_from_whoever_starts() {
    let read = |link| Record::<Pig>::read(&rules::Pairs::parse(link).unwrap());
    let record = read("goal=30&players=4&starter=3&moves=r5hr6r1r2hr3hr6r6r6r6r6").unwrap();
    assert_eq!((record.game().scores(), record.game().player()), (&[2, 3, 35, 0][..], 2));
    assert!(record.game().next().is_over());
    assert_eq!(Pig::new(&record.settings().passed_on().passed_on()).player(), 0);
    assert!(read("players=7").is_err() && read("players=3&starter=4").is_err());
}
